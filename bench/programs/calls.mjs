// usage: calls.mjs TEMPLATE CALLS
import { readFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { residentMb } from "./memory.cjs";
import { loadBylaw } from "./packages.mjs";

const WARM_UP_CALLS = 5000;
const CALLS_PER_COLLECTION = 500;

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

const [path = "", calls] = process.argv.slice(2);
const text = readFileSync(path, "utf8");
const engine = new (loadBylaw().Engine)({ packs: ["aws"] });
let serial = 0;

/** @param {number} count */
function call(count) {
  let failing = 0;
  for (let index = 0; index < count; index++, serial++) {
    // No two calls have the same names, so a cache that never forgets shows as growth.
    const source = { name: `${serial}.json`, text: text.replaceAll('"Resource0', `"Call${serial}`) };
    if (engine.check([source]).summary.fail > 0) failing++;
    // Garbage that piles up would grow the heap, and look like a leak.
    if ((index + 1) % CALLS_PER_COLLECTION === 0) collectGarbage();
  }
  return { failing, residentMb: residentMb() };
}

console.log(JSON.stringify({ warm: call(WARM_UP_CALLS), after: call(Number(calls)) }));
