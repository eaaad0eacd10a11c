import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { deflateRawSync } from "node:zlib";
import axe from "axe-core";
import sirv from "sirv";
import { dist } from "../../../scripts/lib/paths.mjs";
import { launchChromium } from "./chromium.mjs";

export { needsChromium } from "./chromium.mjs";

/** @typedef {import("playwright-core").Page} Page */

export const siteFolder = process.env.BYLAW_PLAYGROUND_FOLDER ?? join(dist, "playground");

/** Serves the built site on loopback and starts Chromium. */
export async function startPlayground() {
  // First, so that a browser that does not start leaves no server to keep the process alive.
  const browser = await launchChromium();
  const server = createServer(sirv(siteFolder, { dev: true })).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const url = `http://127.0.0.1:${port}/`;
  return {
    url,
    /**
     * Opens the site in a new profile, and records its requests, its policy violations and its uncaught errors.
     * @param {{ workspace?: object, fragment?: string } & import("playwright-core").BrowserContextOptions} options
     */
    async open({ workspace, fragment = workspace ? fragmentFor(workspace) : "", ...options } = {}) {
      const context = await browser.newContext({ viewport: { width: 1440, height: 900 }, ...options });
      /** @type {Record<"requests" | "violations" | "errors", string[]>} */
      const { requests, violations, errors } = { requests: [], violations: [], errors: [] };
      context.on("request", (request) => requests.push(request.url()));
      context.on("weberror", (event) => errors.push(String(event.error())));
      await context.exposeFunction("recordViolation", (/** @type {string} */ violation) => violations.push(violation));
      await context.addInitScript(() =>
        addEventListener("securitypolicyviolation", (event) =>
          Reflect.get(window, "recordViolation")(`${event.violatedDirective}: ${event.blockedURI}`),
        ),
      );
      const page = await context.newPage();
      await page.goto(url + fragment);
      return { page, context, requests, violations, errors };
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}

/**
 * The fragment of a share link.
 * @param {unknown} workspace what it leaves out is empty
 */
export function fragmentFor(workspace) {
  return `#v1.${deflateRawSync(JSON.stringify(workspace)).toString("base64url")}`;
}

/**
 * Waits until the Check view shows the results of the current text, and its editors.
 * @param {Page} page
 */
export async function settled(page) {
  await page.locator('.outcome[aria-busy="false"]').waitFor({ state: "attached" });
  await page.locator(".cm-content").first().waitFor({ state: "attached" });
}

/**
 * What axe finds serious or critical, a line for each element.
 * @param {Page} page
 */
export async function seriousAxeFindings(page) {
  await page.evaluate(axe.source);
  /** @type {axe.AxeResults} */
  const { violations } = await page.evaluate(() =>
    Reflect.get(window, "axe").run({ preload: false, resultTypes: ["violations"] }),
  );
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`));
}
