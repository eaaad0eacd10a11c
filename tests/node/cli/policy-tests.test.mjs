import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { on } from "node:events";
import { renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { describe, test } from "node:test";
import { cli, root } from "../../../scripts/lib/paths.mjs";
import { bylaw } from "../support/cli.mjs";
import { folderWith, writeFiles } from "../support/folders.mjs";

const VERSION_1 = join(root, "tests/node/fixtures/tests-v1");
const IS_BUCKET = { field: "type", equals: "AWS::S3::Bucket" };
const has = (name) => ({ field: `properties.${name}`, exists: true });
const bucket = (Properties = {}) => ({ Resources: { Logs: { Type: "AWS::S3::Bucket", Properties } } });
const QUEUE = { Resources: { Jobs: { Type: "AWS::SQS::Queue" } } };
const FAILS = { name: "a", expect: "fail", document: bucket() };

function policy(rest = {}, condition = IS_BUCKET) {
  const parameters = { size: { type: "Integer", defaultValue: 1 } };
  const policyRule = JSON.parse(`{"if": ${JSON.stringify(condition)}, "then": {"effect": "deny"}}`);
  return { name: "buckets", properties: { mode: "All", parameters, policyRule }, ...rest };
}

function run(cwd, ...args) {
  const { status, stdout, stderr } = bylaw(["test", "--format", "json", ...args], { cwd });
  return { status, stderr, ...JSON.parse(stdout) };
}

test("version 1 of the format keeps working", () => {
  const { status, summary, problems, untested } = run(VERSION_1);
  assert.deepEqual([status, problems, untested], [0, [], []]);
  assert.deepEqual(summary, { tests: 11, passed: 11, failed: 0, errors: 0 });
});

describe("finding tests", () => {
  for (const [args, count] of [
    [["auditing.json"], 2],
    [["auditing.test.yaml"], 2],
    [["more.test.json"], 1],
    [[".", "retention.yaml"], 11],
    [["--filter", "AUDIT"], 2],
    [["--filter", "short tags"], 1],
  ]) {
    test(`${args.join(" ")} runs ${count}`, () => {
      const { status, summary } = run(VERSION_1, ...args);
      assert.deepEqual([status, summary.passed], [0, count]);
    });
  }

  const tests = { version: 1, tests: [FAILS] };
  for (const [name, files] of Object.entries({
    "the config's policies": {
      "bylaw.config.yaml": "{version: 1, policies: [p]}",
      "p/a.json": policy({ tests: [FAILS] }),
      "broken.json": "{",
    },
    "a list of definitions": { "all.json": [policy({ name: "other" }), policy({ tests: [FAILS] })] },
    "a template that is named like a test file": { "a.json": policy({ tests: [FAILS] }), "app.test.json": QUEUE },
    "UTF-16, comments and CRLF": {
      "a.json": policy(),
      "a.test.json": Buffer.from(`\ufeff// note\r\n${JSON.stringify(tests)}\r\n`, "utf16le"),
    },
  })) {
    test(name, () => {
      const { status, summary } = run(folderWith(files));
      assert.deepEqual([status, summary.passed], [0, 1]);
    });
  }

  test("none is an error, and the policy is named", () => {
    const { status, stderr, untested } = run(folderWith({ "a.json": policy({ tests: [] }) }));
    assert.deepEqual([status, untested.map((it) => it.policy)], [2, ["buckets"]]);
    assert.match(stderr, /no tests were found/);
  });

  test("`check` takes a test file for neither a policy nor a document", () => {
    const cwd = folderWith({ "a.json": policy(), "a.test.json": { ...tests, policy: "buckets" }, "q.json": QUEUE });
    const { summary } = JSON.parse(bylaw(["check", "--policy", ".", "--format", "json"], { cwd }).stdout);
    assert.deepEqual([summary.policies, summary.resources, summary.errors, summary.warnings], [1, 1, 0, 0]);
  });
});

test("a policy that does not apply has not passed", () => {
  const files = { "a.json": policy({ tests: [{ name: "a", expect: "pass", document: QUEUE }] }) };
  const { status, tests } = run(folderWith(files));
  assert.deepEqual([status, tests[0].mismatches[0].actual], [1, "not-applicable"]);
});

test("a failure shows no secret", () => {
  const Parameters = { Key: { Type: "String", NoEcho: true } };
  const document = { Parameters, ...bucket({ Key: { Ref: "Key" }, Word: "hunter2" }) };
  const condition = {
    allOf: [IS_BUCKET, { field: "properties.Key", notEquals: "" }, { field: "properties.Word", written: true }],
  };
  const tests = [{ name: "a", expect: "pass", document, documentParameters: { Key: "hunter3" } }];
  const cwd = folderWith({ "a.json": policy({ tests }, condition) });
  for (const format of ["text", "json"]) {
    const { status, stdout } = bylaw(["test", "--format", format], { cwd });
    assert.equal(status, 1, stdout);
    assert.match(stdout, /<secret>|\$secret/);
    assert.doesNotMatch(stdout, /hunter/);
  }
});

describe("mistakes", () => {
  const inline = (changes) => ({ "a.json": policy({ tests: [{ ...FAILS, ...changes }] }) });
  const separate = (file) => ({ "a.json": policy(), "a.test.json": { tests: [FAILS], ...file } });
  for (const [files, message, code] of [
    [inline({ contxt: {} }), /unknown key `contxt` in a test; did you mean `context`/, "unknown-key"],
    [inline({ expect: "notApplicable" }), /did you mean `not-applicable`/, "invalid-test"],
    [inline({ expect: {} }), /names no resource/, "invalid-test"],
    [inline({ expect: { Log: "not-applicable" } }), /no resource `Log`; did you mean `Logs`/, "resource-not-in-sample"],
    [
      inline({ expect: { Absent: "not-applicable" } }),
      /no resource `Absent`; its first is `Logs`/,
      "resource-not-in-sample",
    ],
    [inline({ context: { utcNow: 3 } }), /`utcNow` in the context must be a time/, "test-not-run"],
    [inline({ files: ["x.json"] }), /either `document` or `files`/, "invalid-test"],
    [inline({ complete: "yes" }), /must be true or false/, "invalid-test"],
    [inline({ parameters: { sise: 2 } }), /no parameter `sise`; did you mean `size`/, "unknown-test-parameter"],
    [inline({ expect: "not-applicable", document: { Resources: {} } }), /has no resource/, "resource-not-in-sample"],
    [inline({ expect: "not-applicable", document: { Resorces: 1 } }), /format/],
    [inline({ expect: "not-applicable", document: "a: [" }), /invalid YAML/],
    [{ "a.json": policy({ test: [FAILS] }) }, /did you mean `tests`/, "unknown-key"],
    [{ "a.json": policy({ testsVersion: 2, tests: [FAILS] }) }, /unknown version `2`/, "test-version"],
    [separate({}), /needs `version: 1`/, "test-version"],
    [separate({ version: 2 }), /unknown version `2`/, "test-version"],
    [separate({ version: 1, policy: "bucket" }), /no policy `bucket`; did you mean `buckets`/, "test-policy-not-found"],
    [{ "a.test.json": { version: 1, tests: [FAILS] } }, /name one with `policy`/, "test-policy-not-found"],
  ]) {
    test(message.source, () => {
      const { status, problems, summary } = run(folderWith(files));
      assert.deepEqual([status, summary.passed, problems.length], [2, 0, 1]);
      assert.match(problems[0].message, message);
      if (code) assert.equal(problems[0].code, code);
      assert.match(`${problems[0].location.file}:${problems[0].location.line}`, /^a(\.test)?\.json:1$/);
    });
  }
});

describe("coverage", () => {
  const [a, b] = ["properties.A exists true", "properties.B exists true"];
  const type = 'type equals "AWS::S3::Bucket"';
  const count = { count: { field: "properties.L[*]", where: has("L[*].A") }, greater: 0 };
  const where = "properties.L[*].A exists true";
  for (const [name, conditions, documents, gaps] of [
    ["all", [IS_BUCKET, has("A")], [bucket(), bucket({ A: 1 }), QUEUE], {}],
    ["the type", [IS_BUCKET, has("A")], [bucket(), bucket({ A: 1 })], { [type]: "false" }],
    ["another type covers only the type", [has("A"), IS_BUCKET], [bucket({ A: 1 }), QUEUE], { [a]: "false" }],
    [
      "a condition that was not needed",
      [IS_BUCKET, { anyOf: [has("A"), has("B")] }],
      [bucket(), bucket({ A: 1, B: 1 }), QUEUE],
      { [b]: "true" },
    ],
    [
      "no members",
      [IS_BUCKET, count],
      [bucket({ L: [] }), QUEUE],
      { "count(properties.L[*]) greater 0": "true", [where]: "true,false" },
    ],
    ["members", [IS_BUCKET, count], [bucket({ L: [{ A: 1 }] }), bucket({ L: [{}] }), QUEUE], {}],
  ]) {
    test(name, () => {
      const tests = documents.map((document) => ({ ...FAILS, document }));
      const { coverage } = run(folderWith({ "a.json": policy({ tests }, { allOf: conditions }) }), "--coverage");
      assert.deepEqual(Object.fromEntries(coverage.uncovered.map((it) => [it.text, it.missing.join()])), gaps);
      assert.equal(coverage.conditions - coverage.covered, Object.keys(gaps).length);
    });
  }
});

test("--watch outlives saves by renaming, a broken file and a missing sample", { timeout: 120_000 }, async (t) => {
  const good = policy({ tests: [{ name: "a", expect: "fail", files: ["../samples/s.json"] }] });
  const cwd = folderWith({ "p/a.json": good, "samples/s.json": bucket() });
  const child = spawn(process.execPath, [cli, "test", "p/a.json", "--watch"], { cwd });
  t.after(() => child.kill());
  const lines = on(createInterface({ input: child.stdout }), "line");
  const printed = async (summary) => {
    while ((await lines.next()).value[0] !== summary);
  };
  const save = (name, content) => {
    writeFiles(cwd, { [`${name}.new`]: content });
    renameSync(join(cwd, `${name}.new`), join(cwd, name));
  };
  await printed("1 test: 1 passed, 0 failed");
  save("p/a.json", "{");
  await printed("0 tests: 0 passed, 0 failed; 1 error");
  save("p/a.json", good);
  await printed("1 test: 1 passed, 0 failed");
  rmSync(join(cwd, "samples"), { recursive: true });
  await printed("1 test: 0 passed, 0 failed; 1 error");
  save("samples/s.json", QUEUE);
  await printed("1 test: 0 passed, 1 failed");
  assert.equal(child.exitCode, null);
});
