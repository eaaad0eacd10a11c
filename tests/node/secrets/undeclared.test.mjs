import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Engine, read } from "bylaw";
import { stringify } from "yaml";
import { bylaw } from "../support/cli.mjs";
import { folderWith } from "../support/folders.mjs";
import {
  arm,
  CANARY,
  FORMATS,
  PUBLIC_PROPERTIES,
  ROUTES,
  SECRET_PROPERTIES,
  stack,
  terraform,
} from "./undeclared-cases.mjs";

// In base64 the canary has three forms, by the number of bytes before it.
const FORMS = [CANARY, ...[0, 1, 2].map((skipped) => btoa(CANARY.slice(skipped, skipped + 9)))];

function assertNoLeak(output, evidenceOfWork) {
  const leaks = output.split("\n").filter((line) => FORMS.some((form) => line.includes(form)));
  assert.deepEqual([...new Set(leaks.map((line) => line.trim().slice(0, 300)))], []);
  assert.match(output, evidenceOfWork);
}

const documents = [...Object.values(FORMATS).flatMap((make) => SECRET_PROPERTIES.map((it) => make(it))), ...ROUTES];
const files = {};
for (const [index, document] of documents.entries()) {
  const isText = typeof document === "string";
  // Terraform reads a folder as one module.
  if (!isText) files[`in/${index}/line.${document.resource ? "tf.json" : "json"}`] = JSON.stringify(document);
  if (!document.resource) files[`in/${index}/block.yaml`] = isText ? document : stringify(document);
}

const rule = (name, condition, then = { effect: "deny" }) => ({
  name,
  properties: { mode: "All", policyRule: { if: condition, then } },
});
const modify = { effect: "modify", details: { operations: [{ operation: "add", field: "tags.owner", value: "me" }] } };
const assignment = (password) => ({
  name: "given",
  type: "Microsoft.Authorization/policyAssignments",
  properties: {
    scope: "/subscriptions/a",
    policyDefinitionId: "/a/b",
    parameters: { adminPassword: { value: password } },
  },
});
const cwd = folderWith({
  ...files,
  "rules.json": [
    ...["properties", "spec", "$..*"].map((field, index) => rule(`field-${index}`, { field, notEquals: "x" })),
    rule("encoded", { value: "[base64(string(field('properties')))]", notEquals: "x" }),
  ],
  "owner.json": rule("owner", { field: "tags.owner", exists: false }, modify),
  "old.json": assignment(`${CANARY}old`),
  "new.json": assignment(CANARY),
  "flow.yaml": `Resources:\n  R: {Type: AWS::SNS::Topic, Properties: {Password: ${CANARY}, TopicName: a}}\n`,
});

const REPORTS = ["json", "sarif", "junit", "github", "markdown"];
const COMMANDS = [
  ["show in", /<secret>/],
  [`check in --policy rules.json ${REPORTS.map((it) => `--output ${it}=${it}`).join(" ")}`, /<secret>/, REPORTS],
  ["explain in --policy rules.json", /<secret>/],
  ["fix in --policy owner.json", /^\+.*<secret>/m],
  ["check flow.yaml --policy rules.json --baseline baseline --update-baseline", /<secret>/, ["baseline"]],
  ["diff old.json new.json", /<secret>/],
];
for (const [command, evidenceOfWork, written = []] of COMMANDS) {
  test(`bylaw ${command} shows no secret`, () => {
    const { stdout, stderr } = bylaw(command.split(" "), { cwd });
    const reports = written.map((name) => readFileSync(join(cwd, name), "utf8"));
    assertNoLeak([stdout, stderr, ...reports].join("\n"), evidenceOfWork);
  });
}

for (const [index, document] of documents.entries()) {
  test(`read shows no secret in case ${index}, ${JSON.stringify(document).slice(-100)}`, () => {
    assertNoLeak(JSON.stringify(read([join(cwd, "in", String(index))]), null, 1), /"location"/);
  });
}

test("read lists a parameter's default without its secret", () => {
  const Parameters = { Word: { Type: "String", Default: CANARY } };
  const value = stack({ Password: { Ref: "Word" } }, { Parameters });
  assertNoLeak(JSON.stringify(read([{ name: "a.json", value }])), /"default"/);
});

test("a supplied parameter is masked by its name, and by where it goes", () => {
  const Parameters = { ApiToken: { Type: "String" }, Word: { Type: "String" } };
  const value = stack({ Note: { Ref: "ApiToken" }, Password: { Ref: "Word" }, Copy: { Ref: "Word" } }, { Parameters });
  const listing = read([{ name: "a.json", value }], { parameters: { ApiToken: `${CANARY}a`, Word: CANARY } });
  assertNoLeak(JSON.stringify(listing), /\$secret/);
});

test("a diff shows the rest of a line, and says that it is no patch", () => {
  const { stdout, stderr } = bylaw(["fix", "flow.yaml", "--policy", "owner.json"], { cwd });
  assert.match(stdout, /^\+.*\{Password: <secret>, TopicName: a, Tags: .*owner/m);
  assert.match(stderr, /cannot be applied/);
});

for (const [format, make] of Object.entries(FORMATS)) {
  test(`what is no secret stays in view: ${format}`, () => {
    const [{ value }] = read([{ name: "a.json", value: make(PUBLIC_PROPERTIES) }]).resources;
    assert.deepEqual(value.properties ?? value.spec, PUBLIC_PROPERTIES);
  });
}

test("a version 1 baseline that spells out a secret still accepts its finding, and no other", () => {
  const entry = { file: "a.json", resource: "R", type: "AWS::SNS::Topic", policy: "p", verdict: "fail" };
  const evidence = [`properties.Login is {'Password': '${CANARY}', 'User': 'app'}`];
  const statusWith = (User) => {
    const folder = folderWith({
      "a.json": stack({ Login: { User, Password: CANARY } }),
      "p.json": rule("p", { field: "properties.Login", exists: true }),
      "bylaw.baseline.json": { version: 1, findings: [{ ...entry, evidence }] },
    });
    return bylaw(["check", "a.json", "--policy", "p.json"], { cwd: folder }).status;
  };
  assert.deepEqual([statusWith("app"), statusWith("root")], [0, 1]);
});

test("a masked value is still judged", () => {
  const engine = new Engine({
    policies: [{ name: "p.json", value: rule("p", { field: "properties.Password", equals: CANARY }) }],
  });
  const { summary } = engine.check(
    [CANARY, "other"].map((Password) => ({ name: Password, value: stack({ Password }) })),
  );
  assert.deepEqual([summary.fail, summary.pass], [1, 1]);
});

test("what stands beside a secret, or is chosen by a test of one, stays known and in view", () => {
  const variables = { login: { user: "app", password: CANARY } };
  const keys = {
    "[if(empty(variables('login').password), 'a', 'b')]": 1,
    "[union(variables('login'), createObject()).user]": 2,
  };
  const body = { size: '${local.login.password == "" ? "a" : "b"}', user: "${merge(local.login, {}).user}" };
  const { resources } = read([
    { name: "a.json", value: arm(keys, { variables }) },
    { name: "b.tf.json", value: terraform(body, { locals: variables }) },
  ]);
  assert.deepEqual(
    resources.map(({ value }) => value.properties),
    [
      { b: 1, app: 2 },
      { size: "b", user: "app" },
    ],
  );
});
