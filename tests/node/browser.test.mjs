import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { build, preview } from "vite";
import { consumerProject, MAIN_JOB, MAIN_JOB_ANSWER } from "./support/consumer.mjs";

const BROWSER_NAMES = ["chromium", "chromium-browser", "google-chrome"];
const OFFLINE_FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-quic",
  "--disable-sync",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];

const executablePath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => BROWSER_NAMES.map((name) => join(folder, name)))
  .find(existsSync);

const pageScript = `
import { Engine, init, read } from "bylaw";

function refusal(call) {
  try {
    call();
  } catch (error) {
    return String(error);
  }
}

window.outcome = (async () => {
  const beforeInit = refusal(() => read([]));
  await Promise.all([init(), init()]);
  return { beforeInit, answer: ${MAIN_JOB}, withPath: refusal(() => read(["stack.yaml"])) };
})();
`;

test("a Vite build runs in Chromium", { skip: !executablePath && "no chromium on PATH" }, async (t) => {
  const root = consumerProject({
    "index.html": '<!doctype html><script type="module" src="./main.js"></script>',
    "main.js": pageScript,
  });
  const config = { root, configFile: false, logLevel: "warn", preview: { host: "127.0.0.1", port: 0 } };
  await build(config);
  const server = await preview(config);
  t.after(() => server.close());
  const browser = await chromium.launch({ executablePath, args: OFFLINE_FLAGS });
  t.after(() => browser.close());

  const page = await browser.newPage();
  await page.goto(server.resolvedUrls.local[0]);
  const { beforeInit, answer, withPath } = await page.evaluate(() => window.outcome);

  assert.deepEqual(JSON.parse(answer), MAIN_JOB_ANSWER);
  assert.match(beforeInit, /^BylawError: .*await init\(\)/);
  assert.match(withPath, /^BylawError: only Node can read/);
});
