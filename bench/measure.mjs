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
  const trials = tools.map((tool) => ({ tool, ...verify(tool, workload), times: /** @type {number[]} */ ([]) }));
  for (let run = 0; run < runs; run++) {
    for (const { tool, times } of trials) times.push(timeOnce(tool, workload));
  }
  return trials.map(({ tool, failingFiles, times }) => ({ tool: tool.name, failingFiles, medianMs: median(times) }));
}

/**
 * Also warms the file cache.
 * @param {Tool} tool
 * @param {Workload} workload
 */
function verify(tool, workload) {
  timeOnce(tool, workload);
  const { files, failingFiles } = tool.countWork(workload.path);
  if (files !== workload.files || failingFiles === 0) {
    throw new ScriptError(`${tool.name} read ${files} of ${workload.files} files and failed ${failingFiles}`);
  }
  return { failingFiles };
}

/**
 * @param {Tool} tool
 * @param {Workload} workload
 */
function timeOnce(tool, workload) {
  const start = performance.now();
  const { status, stderr } = tool.check(workload.path);
  const elapsed = performance.now() - start;
  if (status !== tool.failureStatus) {
    throw new ScriptError(
      `${tool.name} exited with ${status}, not ${tool.failureStatus}, on ${workload.name}\n${stderr}`,
    );
  }
  return elapsed;
}

/** @param {number[]} values an odd number of them */
function median(values) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}
