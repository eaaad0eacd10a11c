import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { ScriptError } from "./commands.mjs";
import { root } from "./paths.mjs";

const policiesFolder = join(root, "policies");

/** Every pack under `policies/`, with each file's definition set apart from its sample documents. */
export function readPacks() {
  return readdirSync(policiesFolder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => ({ name, policies: readPolicies(join(policiesFolder, name)) }));
}

/** @param {string} folder */
function readPolicies(folder) {
  return readdirSync(folder)
    .filter((file) => /\.ya?ml$/.test(file))
    .sort()
    .map((file) => readPolicy(join(folder, file)));
}

/** @param {string} path */
function readPolicy(path) {
  try {
    const { tests = [], ...definition } = parse(readFileSync(path, "utf8"), { merge: true });
    return { definition, tests };
  } catch (error) {
    throw new ScriptError(`${path}: ${error instanceof Error ? error.message : error}`);
  }
}
