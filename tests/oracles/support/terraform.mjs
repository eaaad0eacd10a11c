import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { condaProgram } from "../../../scripts/lib/conda.mjs";
import { folderWith } from "../../node/support/folders.mjs";

export const TERRAFORM = { name: "terraform", version: "1.15.5", program: "terraform" };
export const OPENTOFU = { name: "opentofu", version: "1.11.5", program: "tofu" };

const home = folderWith({ terraformrc: "disable_checkpoint = true\n" });
// None of the caller's settings or variables, and no check for updates.
const env = { HOME: home, TF_CLI_CONFIG_FILE: join(home, "terraformrc"), CHECKPOINT_DISABLE: "1" };

/** Runs Terraform or OpenTofu in a folder. The tests use only the built-in provider, so nothing is downloaded. */
export function attempt(tool, folder, args, input = "") {
  return spawnSync(condaProgram(tool), args, { cwd: folder, env, input, encoding: "utf8", maxBuffer: Infinity });
}

/** What a command that must succeed prints. */
export function output(tool, folder, args, input) {
  const { status, stdout, stderr } = attempt(tool, folder, args, input);
  assert.equal(status, 0, stderr);
  return stdout;
}

/** The plan of a folder, as `show -json` prints it. */
export function planOf(tool, folder, flags = []) {
  output(tool, folder, ["init", "-no-color"]);
  output(tool, folder, ["plan", "-no-color", "-out", "plan.bin", ...flags]);
  return JSON.parse(output(tool, folder, ["show", "-json", "plan.bin"]));
}
