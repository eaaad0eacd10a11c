import assert from "node:assert/strict";
import { after, before } from "node:test";
import { settled, startPlayground } from "./playground.mjs";
import { accessText, showView } from "./playground-actions.mjs";

/**
 * Serves the site to one suite. A page that it opens fails its test on a request to another origin, a policy violation
 * or an uncaught error.
 */
export function playgroundForSuite() {
  let site;
  before(async () => {
    site = await startPlayground();
  });
  after(() => site?.close());

  /** Opens the site in a new profile, and waits for its first results. */
  async function visit(t, options) {
    const { page, context, requests, violations, errors } = await site.open(options);
    t.after(async () => {
      await context.close();
      const outside = requests.filter((url) => !url.startsWith(site.url));
      assert.deepEqual({ outside, violations, errors }, { outside: [], violations: [], errors: [] });
    });
    await settled(page);
    return { page, context, requests };
  }

  async function open(t, workspace, options) {
    const { page } = await visit(t, { workspace, ...options });
    return page;
  }

  async function openAccess(t, workspace, options) {
    const page = await open(t, workspace, options);
    await showView(page, "Access");
    await accessText(page);
    return page;
  }

  return { visit, open, openAccess, siteUrl: () => site.url };
}
