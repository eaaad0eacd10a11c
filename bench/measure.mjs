import { ScriptError } from "../scripts/lib/commands.mjs";

/** @typedef {import("./tools.mjs").Tool} Tool */
/** @typedef {import("./workloads.mjs").Workload} Workload */

/**
 * Whole-process wall times. The tools take turns, so that other load on the machine falls on both.
 * @param {Tool[]} tools
 * @param {Workload} workload
 * @param {number} runs
 */
export function measure(tools, workload, runs) {
  const trials = tools.map((tool) => ({ tool, work: verify(tool, workload), times: /** @type {number[]} */ ([]) }));
  for (let run = 0; run < runs; run++) {
    for (const { tool, work, times } of trials) {
      times.push(timeOnce(tool, workload, work.failingFiles > 0 ? tool.failureStatus : 0));
    }
  }
  return trials.map(({ tool, work, times }) => ({ tool: tool.name, ...work, medianMs: median(times) }));
}

/**
 * Also warms the file cache.
 * @param {Tool} tool
 * @param {Workload} workload
 */
function verify(tool, workload) {
  const work = tool.countWork(workload.path);
  if (work.files !== workload.files || work.judgedFiles === 0) {
    throw new ScriptError(`${tool.name} read ${work.files} of ${workload.files} files and judged ${work.judgedFiles}`);
  }
  return work;
}

/**
 * @param {Tool} tool
 * @param {Workload} workload
 * @param {number} expectedStatus
 */
function timeOnce(tool, workload, expectedStatus) {
  const start = performance.now();
  const { status, stderr } = tool.check(workload.path);
  const elapsed = performance.now() - start;
  if (status !== expectedStatus) {
    throw new ScriptError(`${tool.name} exited with ${status}, not ${expectedStatus}, on ${workload.name}\n${stderr}`);
  }
  return elapsed;
}

/** @param {number[]} values an odd number of them */
export function median(values) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}
