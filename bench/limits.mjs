// node bench/limits.mjs [limits|growth|leaks] [NAME]: prints CPU time and memory, each row from a process of its own.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { setImmediate } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import * as bylaw from "bylaw";
import { shapes } from "./growth-inputs.mjs";
import { bucket, excesses, json, linearPatterns, policyOf, sourcesOf, times } from "./limit-inputs.mjs";

const TIME_CAP_MS = 120_000;
const [SMALL, LARGE] = [500, 5000];

/** @typedef {Record<string, () => object | Promise<object>>} Rows */

/** @param {() => unknown} work */
function cpuMs(work) {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return Math.round((user + system) / 1000);
}

const peakMb = () => Math.round(process.resourceUsage().maxRSS / 1024);

/** @param {Partial<import("./limit-inputs.mjs").Excess>} excess */
function refusalTimes(excess) {
  const [policies, sources, { question }] = [policyOf(excess), sourcesOf(excess), excess];
  if (question) return { "check ms": cpuMs(() => new bylaw.Access(sources).can(question)) };
  if (excess.isInvalid) return { "check ms": cpuMs(() => assert.throws(() => new bylaw.Engine({ policies }))) };
  const engine = new bylaw.Engine({ policies });
  return {
    "check ms": cpuMs(() => engine.check(sources)),
    "explain ms": cpuMs(() => engine.explain(sources)),
    "fix ms": cpuMs(() => engine.fix(sources)),
  };
}

/** @param {import("./growth-inputs.mjs").Shape} shape */
function growth(shape) {
  const work = shape(bylaw, SMALL);
  // The first runs pay for compiling the module.
  const [small, smallMb] = [Math.min(cpuMs(work), cpuMs(work), cpuMs(work)), peakMb()];
  const large = cpuMs(shape(bylaw, LARGE));
  const ratio = Math.round((10 * large) / small) / 10;
  return {
    [`${SMALL}: ms`]: small,
    [`${LARGE}: ms`]: large,
    ratio,
    [`${SMALL}: MB`]: smallMb,
    [`${LARGE}: MB`]: peakMb(),
  };
}

/**
 * Resident memory after each of three rounds. A leak adds the same amount in each.
 * @param {number} count
 * @param {(index: number) => unknown} work
 */
async function memoryAfterRounds(count, work) {
  /** @type {Record<string, number>} */
  const row = {};
  for (let round = 0; round < 3; round++) {
    for (let index = 0; index < count; index++) {
      work(round * count + index);
      if (index % Math.ceil(count / 20) > 0) continue;
      // A dropped object is freed by a finalizer, which runs between turns of the event loop.
      globalThis.gc?.();
      await setImmediate();
    }
    globalThis.gc?.();
    row[`round ${round + 1}: MB`] = Math.round(process.memoryUsage.rss() / 2 ** 20);
  }
  return row;
}

/** @param {number} index */
const distinctStack = (index) => {
  const Resources = { [`Logs${index}`]: bucket({ BucketName: `logs-${index}` }), Own: { Type: `Custom::T${index}` } };
  return json({ Resources }, `${index}.json`);
};

/** @type {(rows: Record<string, any>, measure: (input: any) => object) => Rows} */
const each = (rows, measure) => Object.fromEntries(Object.entries(rows).map(([name, it]) => [name, () => measure(it)]));

/** @type {Record<string, Rows>} */
const tables = {
  limits: each({ ...excesses, ...linearPatterns }, (it) => ({ ...refusalTimes(it), "peak MB": peakMb() })),
  growth: each(shapes, growth),
  leaks: {
    "10,000 checks on one Engine": () => {
      const engine = new bylaw.Engine({ packs: ["aws"] });
      return memoryAfterRounds(10_000, (index) => engine.check(distinctStack(index)));
    },
    "1,000 Engines": () => {
      const policies = policyOf({ condition: () => ({ field: "name", in: times(1000, String) }) });
      return memoryAfterRounds(1000, (index) => new bylaw.Engine({ policies }).check(distinctStack(index)));
    },
    "1,000 Accesses": () => {
      const work = shapes["who-can: AWS"]?.(bylaw, 10);
      return memoryAfterRounds(1000, () => work?.());
    },
  },
};

const [wanted, part = "", isChild] = process.argv.slice(2);
if (isChild) {
  // Compiling the module is not part of any row.
  new bylaw.Engine({ policies: policyOf({}) }).check(sourcesOf({}));
  console.log(JSON.stringify(await tables[wanted ?? ""]?.[part]?.()));
} else {
  for (const [table, rows] of Object.entries(tables).filter(([table]) => !wanted || table === wanted)) {
    const names = Object.keys(rows).filter((name) => name.includes(part));
    console.table(Object.fromEntries(names.map((name) => [name, inChild(table, name)])));
  }
}

/**
 * @param {string} table
 * @param {string} name
 */
function inChild(table, name) {
  const args = ["--expose-gc", fileURLToPath(import.meta.url), table, name, "child"];
  const { status, signal, stdout, stderr } = spawnSync(process.execPath, args, {
    encoding: "utf8",
    timeout: TIME_CAP_MS,
  });
  if (status === 0) return JSON.parse(stdout);
  process.stderr.write(stderr);
  process.exitCode = 1;
  return { failed: signal ?? status };
}
