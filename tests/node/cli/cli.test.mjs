import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { describe, test } from "node:test";
import { readJson } from "../../../scripts/lib/node-modules.mjs";
import { cli, root } from "../../../scripts/lib/paths.mjs";
import { bylaw, checkVersioning, versioningPolicyFile } from "../support/cli.mjs";
import { folderWith } from "../support/folders.mjs";
import {
  bucketPolicy,
  bucketTemplate,
  failingTemplate,
  parameterisedTemplate,
  passingTemplate,
  STATUS_FIELD,
} from "../support/samples.mjs";

const BUCKETS_TO_FILL_A_PIPE = 500;
const buckets = Array.from({ length: BUCKETS_TO_FILL_A_PIPE }, (_, n) => [`B${n}`, { Type: "AWS::S3::Bucket" }]);

const cwd = folderWith({
  "pass.yaml": passingTemplate,
  "fail.yaml": failingTemplate,
  "open.yaml": parameterisedTemplate,
  "where.yaml": bucketTemplate('!Sub "${AWS::Region} ${AWS::AccountId} ${AWS::StackName}"'),
  "many.json": { Resources: Object.fromEntries(buckets) },
  "broken.json": "{",
  "empty/notes.txt": "",
  "dev.json": [{ ParameterKey: "Status", ParameterValue: "Suspended" }],
  "context.yaml": "region: eu-west-1\nstackName: shop\n",
  "list.json": [],
  "audit.json": bucketPolicy({ field: STATUS_FIELD, notEquals: "Enabled" }, { effect: "audit" }),
  "allowed.json": bucketPolicy(
    { field: STATUS_FIELD, notIn: "[parameters('allowed')]" },
    { parameters: { allowed: { type: "Array", defaultValue: ["Enabled"] } } },
  ),
});
const check = ["check", "--policy", versioningPolicyFile];

for (const [situation, args, status] of [
  ["a pass", [...check, "pass.yaml"], 0],
  ["a failed deny", [...check, "fail.yaml"], 1],
  ["a failed audit", ["check", "fail.yaml", "--policy", "audit.json"], 0],
  ["a failed audit under --fail-on", ["check", "fail.yaml", "--policy", "audit.json", "--fail-on", "deny,audit"], 1],
  ["a broken document beside a failure", [...check, "broken.json", "fail.yaml"], 2],
  ["a missing document", [...check, "missing.yaml", "pass.yaml"], 2],
  ["a default that passes", [...check, "open.yaml"], 0],
  ["--param", [...check, "open.yaml", "--param", "Status=Suspended"], 1],
  ["--parameters", [...check, "open.yaml", "--parameters", "dev.json"], 1],
  ["--any-parameters", [...check, "open.yaml", "--any-parameters"], 1],
  ["--policy-param", ["check", "pass.yaml", "--policy", "allowed.json", "--policy-param", 'allowed=["Other"]'], 1],
  ["show", ["show", "fail.yaml"], 0],
  ["show with a broken document", ["show", "broken.json"], 2],
  ["--help", ["--help"], 0],
]) {
  test(`exit status ${status} for ${situation}`, () => {
    const run = bylaw(args, { cwd });
    assert.equal(run.status, status, run.stdout + run.stderr);
    // A crash would exit with 1 too.
    assert.equal(run.stderr, "");
  });
}

for (const [mistake, args, message] of [
  ["no command", [], /Usage: bylaw/],
  ["a misspelt command", ["chek"], /Did you mean check/],
  ["a misspelt option", ["check", "--polcy", "x"], /Did you mean --policy/],
  ["an unknown format", ["check", "--format", "xml"], /`text`, `json`/],
  ["an unknown pack", ["check", "--pack", "recomended"], /recommended/],
  ["a parameter with no value", ["check", "--param", "Status"], /NAME=VALUE/],
  ["a policy parameter with bad JSON", ["check", "--policy-param", "allowed=[a"], /must be JSON/],
  ["a missing policy", ["check", "pass.yaml", "--policy", "missing.json"], /missing\.json/],
  ["a broken policy", ["check", "pass.yaml", "--policy", "broken.json"], /broken\.json:1/],
  ["a folder with no policies", ["check", "pass.yaml", "--policy", "empty"], /no policies/],
  ["a missing context", [...check, "pass.yaml", "--context", "missing.json"], /missing\.json/],
  ["a context that is a list", [...check, "pass.yaml", "--context", "list.json"], /must be an object/],
  ["nothing to check", [...check, "empty"], /nothing to check/],
]) {
  test(`exit status 2 and an explanation for ${mistake}`, () => {
    const { status, stderr } = bylaw(args, { cwd });
    assert.equal(status, 2);
    assert.match(stderr, message);
    assert.doesNotMatch(stderr, /^\s+at /m);
  });
}

test("--version prints the package's version", () => {
  assert.equal(bylaw(["--version"]).stdout.trim(), readJson(join(root, "package.json")).version);
});

test("with no policy it uses the recommended pack and says so", () => {
  const { stdout, stderr } = bylaw(["check", "pass.yaml", "--format", "json"], { cwd });
  assert.match(stderr, /recommended pack/);
  assert.ok(JSON.parse(stdout).summary.policies > 0);
  assert.equal(bylaw(["check", "pass.yaml", "--pack", "recommended"], { cwd }).stderr, "");
});

test("the report says so when no policy applies, and only then", () => {
  const input = "Resources: {Queue: {Type: AWS::SQS::Queue}}";
  const none = /^No policy applies to any of these resources: AWS::SQS::Queue \(1\)\n0 failed/m;
  assert.match(bylaw(["check", "-", "--policy", versioningPolicyFile], { cwd, input }).stdout, none);
  assert.doesNotMatch(bylaw(["check", "pass.yaml", "--policy", versioningPolicyFile], { cwd }).stdout, none);
});

test("--all lists passes", () => {
  assert.equal(checkVersioning(["pass.yaml", "--all"], { cwd }).results[0].verdict, "pass");
});

test("- reads standard input", () => {
  const { status, results } = checkVersioning(["-"], { input: failingTemplate });
  assert.equal(status, 1);
  assert.equal(results[0].location.file, "<stdin>");
});

test("--region and --account-id override the context file", () => {
  const flags = ["--context", "context.yaml", "--region", "us-east-2", "--account-id", "012345678901"];
  assert.match(bylaw(["show", "where.yaml", ...flags], { cwd }).stdout, /us-east-2 012345678901 shop/);
});

test("a long report reaches a pipe whole", () => {
  assert.equal(checkVersioning(["many.json"], { cwd }).results.length, BUCKETS_TO_FILL_A_PIPE);
});

test("a reader that leaves early changes neither the status nor standard error", async () => {
  const child = spawn(process.execPath, [cli, ...check, "many.json"], { cwd });
  child.stdout.destroy();
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, "close")]);
  assert.deepEqual({ status, stderr }, { status: 1, stderr: "" });
});

describe("no control character reaches a pipe, whether colour or the user's own", () => {
  const controls = "\u001b[2J\u009b";
  const bucket = { Type: "AWS::S3::Bucket", Properties: { VersioningConfiguration: { Status: controls } } };
  const folder = folderWith({ [`${controls}.json`]: { Resources: { [`Logs${controls}`]: bucket } } });
  for (const [name, args] of Object.entries({
    "the text report": check,
    "the JSON report": [...check, "--format", "json"],
    "a missing document": [...check, `missing${controls}`],
    show: ["show"],
    "a missing policy": ["check", "--policy", controls],
    "an unknown flag": ["check", `--${controls}`],
  })) {
    test(name, () => {
      const { stdout, stderr } = bylaw(args, { cwd: folder });
      assert.match(stdout + stderr, /\[2J/);
      assert.doesNotMatch(stdout + stderr, /[^\P{Cc}\n]/u);
    });
  }
});
