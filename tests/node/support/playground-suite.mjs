import assert from "node:assert/strict";
import { after, before } from "node:test";
import { startPlayground } from "./playground.mjs";

/** Serves the site to one suite. A page that it opens fails its test on a policy violation or an uncaught error. */
export function playgroundForSuite() {
  let site;
  before(async () => {
    site = await startPlayground();
  });
  after(() => site.close());

  return async (t, workspace, options) => {
    const { page, context, violations, errors } = await site.open({ workspace, ...options });
    t.after(async () => {
      await context.close();
      assert.deepEqual([...violations, ...errors], []);
    });
    return page;
  };
}
