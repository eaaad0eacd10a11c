// To accept a change in the output, run with UPDATE_SNAPSHOTS=1 and read the diff.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { root } from "../../scripts/lib/paths.mjs";
import { bylaw } from "./support/cli.mjs";

for (const [snapshot, args, status] of [
  ["check.txt", ["check", "examples"], 1],
  ["check-any-parameters.txt", ["check", "examples", "--any-parameters"], 1],
  ["show.txt", ["show", "examples"], 0],
]) {
  test(`bylaw ${args.join(" ")} prints ${snapshot}`, () => {
    const file = new URL(`snapshots/${snapshot}`, import.meta.url);
    const run = bylaw(args, { cwd: root });
    assert.equal(run.status, status, run.stdout + run.stderr);
    if (process.env.UPDATE_SNAPSHOTS === "1") writeFileSync(file, run.stdout);
    assert.equal(run.stdout, readFileSync(file, "utf8"));
  });
}
