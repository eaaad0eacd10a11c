// To accept a change in the output, run with UPDATE_SNAPSHOTS=1 and read the diff.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { root } from "../../../scripts/lib/paths.mjs";
import { bylaw } from "../support/cli.mjs";

const READ_LOGS = ["--role", "roles/storage.objectViewer", "--resource", "StorageBucket/logs"];

for (const [snapshot, args, status] of [
  ["check.txt", ["check", "examples"], 1],
  ["check-any-parameters.txt", ["check", "examples", "--any-parameters"], 1],
  ["show.txt", ["show", "examples/cloudformation", "examples/config-connector"], 0],
  [
    "azure.txt",
    "check examples/azure --policy examples/azure/policy --context examples/azure/context.yaml".split(" "),
    1,
  ],
  ["explain.txt", ["explain", "examples/cloudformation", "--policy", "examples/policies", "--resource", "Images"], 1],
  [
    "explain-count.txt",
    ["explain", "examples/cloudformation", "--rule", "ec2-admin-ports-closed", "--resource", "Web"],
    1,
  ],
  [
    "explain-azure.txt",
    "explain examples/azure --policy examples/azure/policy --context examples/azure/context.yaml".split(" "),
    1,
  ],
  ["test.txt", ["test", "tests/node/fixtures/failing-tests", "--coverage"], 2],
  ["test-json.txt", ["test", "tests/node/fixtures/failing-tests", "--filter", "suspended", "--format", "json"], 2],
  ["iam-list.txt", ["iam", "list", "examples/iam/after"], 0],
  ["iam-can.txt", ["iam", "can", "examples/iam/after", "--principal", "user:ben@example.com", ...READ_LOGS], 0],
  ["iam-who-can.txt", ["iam", "who-can", "examples/iam/after", ...READ_LOGS], 0],
  ["iam-diff.txt", ["iam", "diff", "examples/iam/before", "examples/iam/after", "--fail-on", "gain"], 1],
  ["iam-diff.md", ["iam", "diff", "examples/iam/before", "examples/iam/after", "--format", "markdown"], 0],
]) {
  test(`bylaw ${args.join(" ")} prints ${snapshot}`, () => {
    const file = new URL(`../snapshots/${snapshot}`, import.meta.url);
    const run = bylaw(args, { cwd: root });
    assert.equal(run.status, status, run.stdout + run.stderr);
    if (process.env.UPDATE_SNAPSHOTS === "1") writeFileSync(file, run.stdout);
    assert.equal(run.stdout, readFileSync(file, "utf8"));
  });
}
