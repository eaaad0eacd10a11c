import { existsSync } from "node:fs";
import { join } from "node:path";
import { announce, probe, run, ScriptError } from "./commands.mjs";
import { toolCache } from "./paths.mjs";

/**
 * The path of a program from conda-forge, which is installed into the tool cache on first use.
 * @param {{ name: string, version: string, program: string }} wanted The package, and a program in its `bin` folder.
 */
export function condaProgram({ name, version, program }) {
  const prefix = join(toolCache, `${name}-${version}`);
  const path = join(prefix, "bin", program);
  if (existsSync(path)) return path;
  if (!probe("micromamba", ["--version"])) {
    throw new ScriptError(`put micromamba on PATH, so that ${name} ${version} can be installed`);
  }
  announce(`Installing ${name} ${version} into ${prefix} (once)`);
  run("micromamba", ["create", "-y", "-p", prefix, "--override-channels", "-c", "conda-forge", `${name}=${version}`]);
  return path;
}
