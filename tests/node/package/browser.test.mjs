import assert from "node:assert/strict";
import { test } from "node:test";
import { build, preview } from "vite";
import { launchChromium, needsChromium } from "../support/chromium.mjs";
import { consumerProject, MAIN_JOB, MAIN_JOB_ANSWER } from "../support/consumer.mjs";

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

test("a Vite build runs in Chromium", needsChromium, async (t) => {
  const root = consumerProject({
    "index.html": '<!doctype html><script type="module" src="./main.js"></script>',
    "main.js": pageScript,
  });
  const config = { root, configFile: false, logLevel: "warn", preview: { host: "127.0.0.1", port: 0 } };
  await build(config);
  const server = await preview(config);
  t.after(() => server.close());
  const browser = await launchChromium();
  t.after(() => browser.close());

  const page = await browser.newPage();
  await page.goto(server.resolvedUrls.local[0]);
  const { beforeInit, answer, withPath } = await page.evaluate(() => window.outcome);

  assert.deepEqual(JSON.parse(answer), MAIN_JOB_ANSWER);
  assert.match(beforeInit, /^BylawError: .*await init\(\)/);
  assert.match(withPath, /^BylawError: only Node can read/);
});
