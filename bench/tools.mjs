// The two commands under comparison. Each asks that every S3 bucket have versioning enabled.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { announce, outputOf, probe, run } from "../scripts/lib/commands.mjs";
import { cli, root, toolCache } from "../scripts/lib/paths.mjs";

/**
 * @typedef {object} Tool
 * @property {string} name
 * @property {string} version
 * @property {(path: string) => ReturnType<typeof capture>} check what is timed: a run with the default output
 * @property {number} failureStatus the exit status that means a rule failed
 * @property {(path: string) => Work} countWork from the JSON output
 */

/** @typedef {{ files: number, judgedFiles: number, failingFiles: number }} Work a judged file has a bucket */

const GUARD_VERSION = "3.2.1";

/**
 * @param {string} command
 * @param {string[]} args
 */
function capture(command, args) {
  // An empty environment makes runs comparable: NODE_EXTRA_CA_CERTS alone can double Node's start.
  return spawnSync(command, args, { encoding: "utf8", maxBuffer: Infinity, env: {} });
}

/** @returns {Tool} */
export function bylaw() {
  const policy = join(root, "bench", "versioning.yaml");
  /** @type {(path: string, ...flags: string[]) => ReturnType<typeof capture>} */
  const check = (path, ...flags) => capture(process.execPath, [cli, "check", path, "--policy", policy, ...flags]);
  return {
    name: "bylaw",
    version: outputOf(process.execPath, [cli, "--version"]).trim(),
    check,
    failureStatus: 1,
    countWork(path) {
      /** @type {import("../pkg/src/types").CheckReport} */
      const { results, summary } = JSON.parse(check(path, "--all", "--format", "json").stdout);
      /** @param {typeof results} some */
      const countFiles = (some) => new Set(some.map(({ location }) => location.file)).size;
      return {
        files: summary.files - summary.ignored,
        judgedFiles: countFiles(results),
        failingFiles: countFiles(results.filter(({ verdict }) => verdict === "fail")),
      };
    },
  };
}

/** @returns {Tool} */
export function cfnGuard() {
  const command = ensureGuard();
  const rules = join(root, "bench", "versioning.guard");
  /** @type {(path: string, ...flags: string[]) => ReturnType<typeof capture>} */
  const check = (path, ...flags) => capture(command, ["validate", "--rules", rules, "--data", path, ...flags]);
  return {
    name: "cfn-guard",
    version: GUARD_VERSION,
    check,
    failureStatus: 19,
    countWork(path) {
      /** @type {{ status: string }[]} */
      const files = JSON.parse(check(path, "--structured", "--output-format=json", "--show-summary=none").stdout);
      return {
        files: files.length,
        judgedFiles: files.filter(({ status }) => status !== "SKIP").length,
        failingFiles: files.filter(({ status }) => status === "FAIL").length,
      };
    },
  };
}

function ensureGuard() {
  const prefix = join(toolCache, "peers");
  const command = join(prefix, "bin", "cfn-guard");
  if (probe(command, ["--version"]) !== `cfn-guard ${GUARD_VERSION}`) {
    announce(`Installing cfn-guard ${GUARD_VERSION} into ${prefix} (once; a few minutes)`);
    run("cargo", ["install", "cfn-guard", "--version", GUARD_VERSION, "--force", "--root", prefix]);
  }
  return command;
}
