import { spawnSync } from "node:child_process";
import { delimiter } from "node:path";
import { root } from "./paths.mjs";

/** @typedef {import("node:child_process").SpawnSyncOptions} SpawnOptions */

/** A failure that its message explains, so no stack trace is shown. */
export class ScriptError extends Error {}

/** @param {() => void | Promise<void>} script */
export async function runScript(script) {
  try {
    await script();
  } catch (error) {
    const isUsageError = error instanceof Error && "code" in error && String(error.code).startsWith("ERR_PARSE_ARGS");
    if (!(error instanceof ScriptError || isUsageError)) throw error;
    console.error(`error: ${error.message}`);
    process.exitCode = 2;
  }
}

/** @param {string} step */
export function announce(step) {
  console.error(`> ${step}`);
}

/**
 * Runs a command that must succeed. Its output goes to standard error, which keeps standard output for results.
 * @param {string} command
 * @param {string[]} args
 * @param {SpawnOptions} [options]
 */
export function run(command, args, options = {}) {
  const result = spawnSync(command, args, { cwd: root, stdio: ["ignore", 2, 2], ...options });
  if (result.error) throw new ScriptError(`cannot run ${command}: ${result.error.message}`);
  if (result.status !== 0) throw new ScriptError(`failed: ${[command, ...args].join(" ")}`);
  return result;
}

/**
 * What a command that must succeed prints.
 * @param {string} command
 * @param {string[]} args
 */
export function outputOf(command, args) {
  return String(run(command, args, { stdio: ["ignore", "pipe", 2], maxBuffer: Infinity }).stdout);
}

/**
 * What a command prints, or undefined if it is missing or fails.
 * @param {string} command
 * @param {string[]} args
 */
export function probe(command, args) {
  const { status, stdout } = spawnSync(command, args, { cwd: root, encoding: "utf8" });
  return status === 0 ? stdout.trim() : undefined;
}

/** @param {string} folder */
export function prependToPath(folder) {
  process.env.PATH = `${folder}${delimiter}${process.env.PATH}`;
}
