import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Engine } from "bylaw";
import { bylaw, checkVersioning, versioningPolicyFile } from "../support/cli.mjs";
import { folderWith } from "../support/folders.mjs";
import {
  bucketPolicy,
  failingTemplate,
  parameterisedTemplate,
  STATUS_FIELD,
  versioningPolicy,
} from "../support/samples.mjs";

const project = folderWith({
  "bylaw.config.yaml": readFileSync(new URL("../fixtures/config-v1.yaml", import.meta.url)),
  "rules/versioning.json": bucketPolicy(
    { field: STATUS_FIELD, notEquals: "[parameters('wanted')]" },
    { effect: "audit", parameters: { wanted: { type: "String" } } },
  ),
  "infra/new.yaml": parameterisedTemplate,
  "infra/old.yaml": failingTemplate,
  "elsewhere.yaml": failingTemplate,
  "enabled.json": { Status: "Enabled" },
});

function check(args, cwd = project) {
  const { status, stdout } = bylaw(["check", "--format", "json", ...args], { cwd });
  const { results, problems } = JSON.parse(stdout);
  const verdicts = results.filter(({ policy }) => policy === "versioning").map(({ verdict }) => verdict);
  return { status, verdicts, problems };
}

test("a version 1 file is found in the current folder", () => {
  assert.deepEqual(check([]), { status: 1, verdicts: ["fail", "exempt"], problems: [] });
  assert.match(bylaw(["show"], { cwd: project }).stdout, /new\.yaml/);
});

test("paths are relative to the file, however they are spelt", () => {
  assert.deepEqual(check(["--config", "../bylaw.config.yaml"], join(project, "infra")).verdicts, ["fail", "exempt"]);
  assert.deepEqual(check(["--config", join(project, "bylaw.config.yaml")], folderWith({})).verdicts, [
    "fail",
    "exempt",
  ]);
  assert.deepEqual(check(["old.yaml", "--config", "../bylaw.config.yaml"], join(project, "infra")).verdicts, [
    "exempt",
  ]);
});

test("flags win", () => {
  assert.deepEqual(check(["--param", "Status=Enabled"]).verdicts, ["exempt"]);
  assert.deepEqual(check(["--parameters", "enabled.json"]).verdicts, ["exempt"]);
  assert.deepEqual(check(["--policy-param", "wanted=Suspended"]).verdicts, []);
  assert.deepEqual(check(["elsewhere.yaml"]).verdicts, ["fail"]);
  assert.equal(check(["--fail-on", "modify"]).status, 0);
});

test("an idle suppression is reported at its line", () => {
  const [{ message, location }] = check(["--policy-param", "wanted=Suspended"]).problems;
  assert.match(message, /suppresses nothing/);
  assert.deepEqual([location.file, location.line], ["bylaw.config.yaml", 11]);
});

test("the file is neither a document nor a policy", () => {
  const cwd = folderWith({ "own.yaml": "version: 1", "sub/bylaw.config.yaml": "{", "a.yaml": failingTemplate });
  const { problems, summary } = checkVersioning([".", "own.yaml", "--config", "own.yaml", "--policy", "own.yaml"], {
    cwd,
  });
  assert.deepEqual([problems, summary.files, summary.ignored], [[], 1, 0]);
});

for (const [name, text, message] of [
  ["no version", "packs: [aws]", /has no `version`/],
  ["an unknown version", "novelty: 1\nversion: 2", /^error: bylaw.config.yaml:2:10: unknown `version`.*\n$/],
  ["an unknown key", "version: 1\npolices: []", /:2:1: unknown key `polices`.*did you mean `policies`/],
  ["a value of the wrong kind", "version: 1\npaths: infra", /:2:8: `paths` must be an array/],
  ["a suppression with no reason", "version: 1\nsuppressions:\n  - {policy: a, file: b}", /:3:5: .*no `reason`/],
]) {
  test(`a config with ${name} is refused`, () => {
    const { status, stderr } = bylaw(["check"], { cwd: folderWith({ "bylaw.config.yaml": text }) });
    assert.match(stderr, message);
    assert.equal(status, 2);
  });
}

test("a config that is named must exist", () => {
  assert.match(bylaw(["check", "--config", "missing.yaml"], { cwd: project }).stderr, /missing.yaml: cannot be read/);
});

test("the API takes the same suppressions, and is silent about a bundled policy that it has not loaded", () => {
  const policies = [versioningPolicy, { ...bucketPolicy({ field: "name", equals: "x" }), name: "rds-not-publik" }];
  const engine = new Engine({ policies: [{ name: "policies.json", value: policies }] });
  const suppressions = ["versioning", "rds-not-public"].map((policy) => ({ policy, file: "a.yaml", reason: "old" }));
  const { results, problems } = engine.check([{ name: "a.yaml", text: failingTemplate }], { suppressions });
  assert.deepEqual([results[0].exemption, problems], [{ name: "bylaw suppression", reason: "old" }, []]);
});

const versioningStatus = (effects, policy = versioningPolicy) => {
  const config = { version: 1, policies: ["rule.json"], effects };
  const cwd = folderWith({ "bylaw.config.yaml": config, "rule.json": policy, "a.yaml": failingTemplate });
  const { status, stdout, stderr } = bylaw(["check", "a.yaml"], { cwd });
  return { status, output: stdout + stderr };
};
const auditPolicy = bucketPolicy({ field: STATUS_FIELD, notEquals: "Enabled" }, { effect: "audit" });
const existencePolicy = structuredClone(versioningPolicy);
existencePolicy.properties.policyRule.then = { effect: "auditIfNotExists", details: { type: "AWS::S3::BucketPolicy" } };

for (const [effects, policy, status, output] of [
  [{ versioning: "audit" }, undefined, 0, /✗ audit/],
  [{ Versioning: "Deny" }, auditPolicy, 1, /✗ deny/],
  [{ versioning: "disabled" }, undefined, 2, /every policy is disabled.*0 failed/s],
  [{ versionin: "audit" }, undefined, 1, /names `versionin`.*did you mean `versioning`/],
  [{ "s3-versioning": "audit" }, undefined, 1, /1 resource in 1 file\n/],
  [{ versioning: "warn" }, undefined, 2, /bylaw\.config\.yaml:\d+:\d+: the effect chosen for `versioning` must be/],
  [{ versioning: "deny" }, existencePolicy, 2, /can only be `disabled`/],
]) {
  test(`effects ${JSON.stringify(effects)}`, () => {
    const found = versioningStatus(effects, policy);
    assert.match(found.output, output);
    assert.equal(found.status, status);
  });
}

function repository(files) {
  return folderWith({ ".git/HEAD": "", "rules/versioning.json": versioningPolicy, ...files });
}

test("a run in any subfolder agrees with a run from the top, and names the config", () => {
  const top = repository({
    "bylaw.config.yaml": {
      version: 1,
      paths: ["infra"],
      policies: ["rules"],
      ignore: ["/infra/deep/draft.yaml"],
      suppressions: [{ policy: "versioning", file: "infra/deep/old.yaml", reason: "Soon gone" }],
    },
    "infra/a.yaml": failingTemplate,
    "infra/deep/draft.yaml": failingTemplate,
    "infra/deep/old.yaml": failingTemplate,
    "other/b.yaml": failingTemplate,
  });
  for (const folder of [".", "infra", "infra/deep", "other"]) {
    assert.deepEqual(check([], join(top, folder)), { status: 1, verdicts: ["fail", "exempt"], problems: [] }, folder);
  }
  assert.deepEqual(check(["."], join(top, "infra/deep")), { status: 0, verdicts: ["exempt"], problems: [] });
  assert.equal(bylaw(["check"], { cwd: top }).stderr, "");
  const { stderr } = bylaw(["check"], { cwd: join(top, "infra") });
  assert.equal(stderr, `Using the config ${join("..", "bylaw.config.yaml")}.\n`);
});

test("the default baseline lies beside the config, wherever it is updated or used", () => {
  const top = repository({
    "bylaw.config.yaml": { version: 1, policies: ["rules"], ignore: ["rules"] },
    "a/a.yaml": failingTemplate,
    "b/b.yaml": failingTemplate,
  });
  const statuses = () => [".", "a", "b"].map((folder) => check([], join(top, folder)).status);
  check(["--update-baseline"], join(top, "a"));
  assert.deepEqual(statuses(), [1, 0, 1]);
  check(["--update-baseline"], join(top, "b"));
  assert.deepEqual(statuses(), [0, 0, 0]);
  assert.match(readFileSync(join(top, "bylaw.baseline.json"), "utf8"), /"a\/a\.yaml".*"b\/b\.yaml"/s);
  const overwriting = bylaw(["check", "--output", "json=../bylaw.config.yaml"], { cwd: join(top, "a") });
  assert.match(overwriting.stderr, /would overwrite/);
});

test("with no config, a baseline is found up to the root of the repository", () => {
  const top = repository({ "a/a.yaml": failingTemplate });
  checkVersioning(["a", "--update-baseline"], { cwd: top });
  const { status, stderr } = checkVersioning([], { cwd: join(top, "a") });
  assert.deepEqual([status, stderr], [0, `Using the baseline ${join("..", "bylaw.baseline.json")}.\n`]);
});

for (const [where, files, status] of [
  ["is used inside a repository", { ".git": "gitdir: elsewhere" }, 2],
  ["is not used outside a repository", {}, 1],
  ["is not used past the root of the repository", { ".git/HEAD": "", "sub/.git/HEAD": "" }, 1],
  ["yields to a nearer one", { ".git/HEAD": "", "sub/bylaw.config.yml": "version: 1" }, 1],
]) {
  test(`a config above the current folder ${where}`, () => {
    const top = folderWith({ "bylaw.config.yaml": "version: 0", "sub/a.yaml": failingTemplate, ...files });
    const args = ["check", "--policy", versioningPolicyFile];
    assert.equal(bylaw(args, { cwd: join(top, "sub") }).status, status);
  });
}
