import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { ScriptError } from "../scripts/lib/commands.mjs";
import { cli, root } from "../scripts/lib/paths.mjs";

/** @typedef {{ env?: Record<string, string>, statuses?: number[] }} ProcessOptions `statuses` are those of success */

const programs = join(root, "bench", "programs");

/**
 * The sides take turns, so that other load on the machine falls on all of them.
 * @template {string} Side
 * @template Sample
 * @param {number} runs
 * @param {Record<Side, () => Sample>} sides
 */
export function takeTurns(runs, sides) {
  const names = /** @type {Side[]} */ (Object.keys(sides));
  const samples = /** @type {Record<Side, [Sample, ...Sample[]]>} */ (
    Object.fromEntries(names.map((name) => [name, [sides[name]()]]))
  );
  for (let run = 1; run < runs; run++) for (const name of names) samples[name].push(sides[name]());
  return samples;
}

/**
 * Runs a command that prints JSON.
 * @param {string} command
 * @param {string[]} args
 * @param {ProcessOptions} [options]
 */
export function timeProcess(command, args, { env = {}, statuses = [0] } = {}) {
  const start = performance.now();
  // An empty environment makes runs comparable: NODE_EXTRA_CA_CERTS alone can double Node's start.
  const child = spawnSync(command, args, { env, maxBuffer: Infinity, stdio: ["ignore", "pipe", "pipe", "pipe"] });
  const ms = performance.now() - start;
  if (child.status === null || !statuses.includes(child.status) || child.stdout.length === 0) {
    const end = child.error?.message ?? child.signal ?? `status ${child.status}`;
    throw new ScriptError(`${[command, ...args].join(" ")} ended with ${end}\n${String(child.stderr).slice(-2000)}`);
  }
  return { ms, peakMb: Number.parseFloat(String(child.output[3])), output: JSON.parse(String(child.stdout)) };
}

/** @param {string[]} args @param {ProcessOptions} [options] */
function timeNode(args, options) {
  return timeProcess(process.execPath, ["--require", join(programs, "report-peak.cjs"), ...args], options);
}

/** @param {string} name a file in bench/programs @param {string[]} args @param {ProcessOptions} [options] */
export function timeProgram(name, args, options) {
  return timeNode([join(programs, name), ...args], options);
}

/** `bylaw check` with a JSON report. @param {string[]} args */
export function timeCheck(...args) {
  return timeNode([cli, "check", ...args, "--format", "json"], { statuses: [0, 1] });
}

/** A time means nothing unless the work was done. @param {unknown} holds @param {string} otherwise */
export function verify(holds, otherwise) {
  if (!holds) throw new ScriptError(otherwise);
}

/** @param {number[]} values */
export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? Number.NaN) + (sorted[Math.ceil(middle)] ?? Number.NaN)) / 2;
}

/**
 * @template Sample
 * @param {Sample[]} samples
 * @param {(sample: Sample) => number} figure
 */
export const medianOf = (samples, figure) => median(samples.map(figure));
