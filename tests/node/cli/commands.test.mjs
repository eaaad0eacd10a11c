// Where the commands meet each other, the config and the rest of a repository.
import assert from "node:assert/strict";
import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { bylaw } from "../support/cli.mjs";
import { folderWith } from "../support/folders.mjs";

const STATUS = "properties.VersioningConfiguration.Status";
const BUCKET = "Resources:\n  Logs:\n    Type: AWS::S3::Bucket\n";
const rule = (name, type, field, metadata) => ({
  name,
  properties: {
    mode: "All",
    metadata,
    policyRule: {
      if: {
        allOf: [
          { field: "type", equals: type },
          { field, notEquals: "Enabled" },
        ],
      },
      then: { effect: "deny" },
    },
  },
});
const PROJECT = {
  "infra/a.yaml": BUCKET,
  "none/.keep": "",
  "rules/versioning.json": rule("versioning", "AWS::S3::Bucket", STATUS, {
    fixOperations: [{ operation: "addOrReplace", field: STATUS, value: "Enabled" }],
  }),
  "rules/versioning.test.yaml": "version: 1\ntests: [{name: bare, expect: fail, files: [samples/bare.yaml]}]",
  "rules/samples/bare.yaml": BUCKET,
};

function project(files = {}, config = undefined) {
  const cwd = folderWith({ ...PROJECT, ...files, ...(config && { "bylaw.config.yaml": { version: 1, ...config } }) });
  const run = (line) => bylaw(line.split(" "), { cwd });
  return { cwd, run, read: (file) => readFileSync(join(cwd, file), "utf8") };
}

const CLUTTER = {
  "chart/pod.yaml": "a: {{ .Values.a }}: [",
  "app/cases.test.json": { tests: ["a"] },
  "package.json": { name: "shop" },
};

for (const [command, summary, brokenStatus] of [
  ["test", /^1 test: 1 passed, 0 failed$/m, 2],
  ["lint", /^1 policy linted: 0 errors, 0 warnings$/m, 1],
]) {
  test(`${command} with no path passes over other files, but not over a broken policy`, () => {
    const { status, stdout } = project(CLUTTER).run(command);
    assert.match(stdout, summary);
    assert.equal(status, 0);
    assert.equal(project({ "broken.yaml": "policyRule: [" }).run(command).status, brokenStatus);
  });
}

test("test and diff use the config's aliases", () => {
  const [type, alias] = ["Microsoft.Storage/storageAccounts", "Microsoft.Storage/storageAccounts/guard"];
  const aliases = [{ name: alias, defaultPath: "properties.deep.state", paths: [] }];
  const account = { type, name: "a", apiVersion: "2023-01-01", properties: { deep: { state: "Enabled" } } };
  const template = {
    $schema: "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#",
    resources: [account],
  };
  const files = {
    "aliases.json": [{ namespace: "Microsoft.Storage", resourceTypes: [{ resourceType: "storageAccounts", aliases }] }],
    "azure/guard.json": { ...rule("guard", type, alias), tests: [{ name: "on", expect: "pass", document: template }] },
    "main.json": template,
  };
  const statuses = ({ run }) => [run("test azure").status, run("diff none azure main.json").status];
  assert.deepEqual(statuses(project(files)), [1, 1]);
  assert.deepEqual(statuses(project(files, { aliases: ["aliases.json"] })), [0, 0]);
});

test("diff uses the config's effects and ignores, and test judges the policy as it is written", () => {
  const config = { policies: ["rules"], effects: { versioning: "audit", gone: "audit" }, ignore: ["b.yaml"] };
  const { run } = project({ "infra/b.yaml": BUCKET }, config);
  const { status, stdout } = run("diff none rules infra --format json");
  const { flips, problems } = JSON.parse(stdout);
  assert.deepEqual([status, flips.map((flip) => flip.new.effect), problems], [0, ["audit"], []]);
  assert.equal(project({}, { effects: { versioning: "disabled" } }).run("test").status, 0);
});

for (const line of ["diff infra infra infra", "lint assignment.json"]) {
  test(`\`${line}\` has no policy to judge, and is an error`, () => {
    const { status, stderr } = project({ "assignment.json": { name: "a", policyDefinitionId: "b" } }).run(line);
    assert.match(stderr, /no policies were found/);
    assert.equal(status, 2);
  });
}

for (const file of ["infra/a.yaml", "rules/versioning.json", "old.json", "values.json", "link.txt"]) {
  test(`--output does not overwrite ${file}`, () => {
    const files = { "old.json": { version: 1, findings: [] }, "values.json": {} };
    const { cwd, run, read } = project(files, { paths: ["infra"], policies: ["rules"], baseline: "old.json" });
    symlinkSync("infra/a.yaml", join(cwd, "link.txt"));
    const before = read(file);
    const { status, stderr } = run(`check --parameters values.json --output json=${file}`);
    assert.match(stderr, /would overwrite/);
    assert.deepEqual([status, read(file)], [2, before]);
  });
}

test("--output replaces its own earlier reports among the documents", () => {
  const { run } = project();
  const line = "check infra --policy rules --output json=infra/r.json --output sarif=infra/s.json";
  assert.deepEqual([run(line).status, run(line).status], [1, 1]);
});

test("fix leaves a test's sample unless it is named", () => {
  const { run, read } = project({}, { policies: ["rules"] });
  assert.match(run("fix --write").stderr, /^left rules.samples.bare\.yaml.* a test's sample.*\nMade 1 fix in 1 file/m);
  assert.equal(read("rules/samples/bare.yaml"), BUCKET);
  run("fix rules/samples/bare.yaml --write");
  assert.match(read("rules/samples/bare.yaml"), /Status: Enabled/);
});

test("fix writes a file that it also finds through a link", () => {
  const { cwd, run, read } = project();
  symlinkSync("a.yaml", join(cwd, "infra/link.yaml"));
  assert.equal(run("fix infra --policy rules --write").status, 0);
  assert.match(read("infra/link.yaml"), /Status: Enabled/);
});

for (const [line, meant] of [
  ["chek", "check"],
  ["help chek", "check"],
  ["iam whocan", "who-can"],
  ["fix --wirte", "--write"],
  ["check --format sariff", "sarif"],
  ["check --output junt=a.xml", "junit"],
  ["test --format jsno", "json"],
  ["diff a b --format markdwn", "markdown"],
  ["iam list --format txt", "text"],
  ["lint --pack awss", "aws"],
]) {
  test(`\`${line}\` suggests ${meant}`, () => {
    const { status, stderr } = project().run(line);
    assert.match(stderr, new RegExp(`did you mean \`?${meant}\`?\\?`, "i"));
    assert.equal(status, 2);
  });
}

for (const command of ["check", "explain", "fix", "show", "test", "lint", "diff", "iam", "iam can"]) {
  test(`the help of ${command} has examples and the exit status`, () => {
    const { stdout } = bylaw([...command.split(" "), "--help"]);
    assert.match(stdout, new RegExp(`^Examples:\\n(  .*\\n)*  bylaw ${command} `, "m"));
    assert.match(stdout, /^Exit status:\n {2}0 /m);
  });
}

test("the general help gives a start", () => {
  assert.match(bylaw(["--help"]).stdout, /^To start:\n {2}bylaw check /m);
});
