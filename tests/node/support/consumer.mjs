import { execFileSync } from "node:child_process";
import { root } from "../../../scripts/lib/paths.mjs";
import { folderWith } from "./folders.mjs";
import { failingTemplate, versioningPolicy } from "./samples.mjs";

function npm(args, cwd) {
  const flags = ["--offline", "--no-audit", "--no-fund", "--no-update-notifier", "--loglevel=error"];
  return execFileSync("npm", [...args, ...flags], { cwd, encoding: "utf8" });
}

/** A project outside the checkout that has installed the packed tarball. */
export function consumerProject(files = {}) {
  const project = folderWith({ "package.json": { private: true }, ...files });
  // Packs the build under test as it is.
  const [{ filename }] = JSON.parse(npm(["pack", "--json", "--ignore-scripts", "--pack-destination", project], root));
  npm(["install", `./${filename}`], project);
  return project;
}

/** An expression that uses `Engine` with a policy and with a pack, and gives `MAIN_JOB_ANSWER`. */
export const MAIN_JOB = `JSON.stringify({
  verdict: new Engine({ policies: [{ name: "policy.json", value: ${JSON.stringify(versioningPolicy)} }] })
    .check([{ name: "stack.yaml", text: new TextEncoder().encode(${JSON.stringify(failingTemplate)}) }])
    .results[0].verdict,
  hasPack: new Engine({ packs: ["recommended"] }).policies().length > 0,
})`;

export const MAIN_JOB_ANSWER = { verdict: "fail", hasPack: true };
