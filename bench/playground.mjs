// usage: node bench/playground.mjs [TEMPLATE], after npm run build
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { settled, siteFolder, startPlayground } from "../tests/node/support/playground.mjs";
import { template } from "./inputs/cloudformation.mjs";
import { median } from "./measure.mjs";

/** @typedef {Awaited<ReturnType<typeof startPlayground>>} Site */

const TYPED = "the quick brown fox jumps over the lazy dog again and again";
const KEY_INTERVAL_MS = 90;
const WORD_INTERVAL_MS = 450;

/** @param {Site} site */
async function firstLoad(site) {
  const { page, context, requests } = await site.open();
  await context.addInitScript(markFirstVerdict);
  await page.reload();
  await settled(page);
  const later = await page.evaluate(() => {
    const verdict = performance.getEntriesByName("verdict")[0]?.startTime ?? Number.POSITIVE_INFINITY;
    return performance.getEntriesByType("resource").flatMap((it) => (it.startTime > verdict ? it.name : []));
  });
  await context.close();
  return [...new Set(requests)].map((url) => {
    const file = new URL(url).pathname.slice(1) || "index.html";
    const gzipped = gzipSync(readFileSync(join(siteFolder, file)), { level: 9 }).length;
    return { file, gzipped, beforeVerdict: !later.includes(url) };
  });
}

/** Runs in the page. */
function markFirstVerdict() {
  new MutationObserver((_, observer) => {
    if (!document.querySelector("[role=listbox] [role=option]")) return;
    performance.mark("verdict");
    observer.disconnect();
  }).observe(document, { childList: true, subtree: true });
}

/** Runs in the page. A key's latency lasts until the frame after it has been drawn. */
function record() {
  /** @type {{ latencies: number[], longTasks: number[] }} */
  const recorded = { latencies: [], longTasks: [] };
  addEventListener("keydown", ({ timeStamp }) =>
    requestAnimationFrame(() => setTimeout(() => recorded.latencies.push(performance.now() - timeStamp))),
  );
  new PerformanceObserver((list) => recorded.longTasks.push(...list.getEntries().map((it) => it.duration))).observe({
    type: "longtask",
  });
  return recorded;
}

/**
 * Types into the first logical id, pausing between words so that results arrive during the typing.
 * @param {Site} site
 * @param {{ name: string, text: string }} document
 */
async function typing(site, document) {
  const { page, context } = await site.open({ workspace: { documents: [document], packs: ["aws"] } });
  await settled(page);
  await page.getByRole("listbox").press("Enter");
  await page.locator(".cm-focused").waitFor();
  await page.keyboard.press("ArrowRight");
  const recorded = await page.evaluateHandle(record);
  const session = await context.newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  for (const word of TYPED.split(" ")) {
    await page.waitForTimeout(WORD_INTERVAL_MS);
    await page.keyboard.type(word, { delay: KEY_INTERVAL_MS });
  }
  const lastKey = performance.now() - KEY_INTERVAL_MS;
  await settled(page);
  const resultsAfter = performance.now() - lastKey;
  const { latencies, longTasks } = await recorded.jsonValue();
  const { metrics } = await session.send("Performance.getMetrics");
  const busySeconds = metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN;
  return {
    results: Number(await page.getByRole("listbox").getByRole("option").first().getAttribute("aria-setsize")),
    keys: latencies.length,
    "page's CPU time per key, ms": Math.round((busySeconds * 1000) / latencies.length),
    "median key to frame, ms": Math.round(median(latencies)),
    "slowest key to frame, ms": Math.round(Math.max(...latencies)),
    "tasks over 50 ms": longTasks.length,
    "longest of them, ms": Math.round(Math.max(0, ...longTasks)),
    "last key to results, ms": Math.round(resultsAfter),
  };
}

const [path] = process.argv.slice(2);
const typed = path
  ? { name: basename(path), text: readFileSync(path, "utf8") }
  : { name: "generated-500.json", text: JSON.stringify(template(500), null, 2) };

const site = await startPlayground();
try {
  const files = await firstLoad(site);
  const sum = (/** @type {typeof files} */ some) => some.reduce((sum, { gzipped }) => sum + gzipped, 0);
  const total = sum(files.filter(({ beforeVerdict }) => beforeVerdict));
  console.table(files);
  console.log(`${total} bytes gzipped before the first verdict; ${sum(files)} with the editors`);
  console.log(`Typing in ${typed.name}, with the aws pack:`);
  console.table(await typing(site, typed));
} finally {
  await site.close();
}
