import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { announce, run } from "./commands.mjs";
import { root } from "./paths.mjs";

/** @param {string} path */
export const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

export function ensureNodeModules() {
  if (matchesLockFile()) return;
  announce("Installing the npm packages");
  // Without --ignore-scripts, npm would run `prepare` and start a second build.
  runNpm(["ci", "--ignore-scripts", "--include=dev", "--global=false", "--dry-run=false"]);
}

/** npm records what it installed. A package's own manifest will not do: some spell their version with a `v`. */
function matchesLockFile() {
  const record = join(root, "node_modules", ".package-lock.json");
  if (!existsSync(record)) return false;
  const installed = readJson(record).packages;
  /** @type {Record<string, { version: string, optional?: boolean }>} */
  const locked = readJson(join(root, "package-lock.json")).packages;
  return Object.entries(locked).every(
    ([folder, { version, optional }]) => folder === "" || optional || installed[folder]?.version === version,
  );
}

/**
 * @param {string[]} args
 * @param {import("./commands.mjs").SpawnOptions} [options]
 */
export function runNpm(args, options) {
  const quiet = ["--no-audit", "--no-fund", "--no-update-notifier"];
  run("npm", [...args, ...quiet], { shell: process.platform === "win32", ...options });
}

/**
 * Runs the command that an installed package provides.
 * @param {string} packageName
 * @param {string} command
 * @param {string[]} args
 */
export function runPackageCommand(packageName, command, args) {
  const folder = join(root, "node_modules", packageName);
  run(process.execPath, [join(folder, readJson(join(folder, "package.json")).bin[command]), ...args]);
}
