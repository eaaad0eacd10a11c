import assert from "node:assert/strict";
import { test } from "node:test";
import { Engine, read } from "bylaw";
import { readPacks } from "../../../scripts/lib/packs.mjs";
import { bylaw, versioningPolicyFile } from "../support/cli.mjs";
import { folderWith } from "../support/folders.mjs";
import {
  bucketPolicy,
  failingTemplate,
  parameterisedTemplate,
  passingTemplate,
  STATUS_FIELD,
  versioningPolicy,
} from "../support/samples.mjs";

const engineFor = (...values) => new Engine({ policies: values.map((value, at) => ({ name: `${at}.json`, value })) });
const named = (name, policy) => ({ ...policy, name });
const stack = (text) => [{ name: "stack.yaml", text }];
const bucket = (Properties, rest) =>
  stack(JSON.stringify({ Resources: { Logs: { Type: "AWS::S3::Bucket", Properties } }, ...rest }, null, 1));
const nodes = (node) => [node, ...(node.children ?? []).flatMap(nodes)];
const lines = (node) => nodes(node).map(({ truth, text, seen }) => `${truth} ${text}${seen ? ` ← ${seen}` : ""}`);
const traceOf = (condition, sources, options) =>
  engineFor(bucketPolicy(condition)).explain(sources, options).explanations[0].trace.children.at(-1);

const ENV = {
  Parameters: { Env: { Type: "String", AllowedValues: ["dev", "prod"] } },
  Conditions: { IsProd: { "Fn::Equals": [{ Ref: "Env" }, "prod"] } },
};
const ifProd = (then, otherwise) => ({ "Fn::If": ["IsProd", then, otherwise] });
const ROOTS = { fail: ["true", "error"], pass: ["false"], unknown: ["unknown"], "not-applicable": ["false"] };

for (const { definition, tests } of readPacks().flatMap(({ policies }) => policies)) {
  test(`explain agrees with check on the samples of ${definition.name}`, () => {
    for (const { name, document, parameters } of tests) {
      const engine = new Engine({ policies: [{ name: "policy", value: definition }], policyParameters: parameters });
      const sources = [
        { name: "sample", ...(typeof document === "string" ? { text: document } : { value: document }) },
      ];
      const { results, problems } = engine.check(sources, { all: true });
      const report = engine.explain(sources, { policy: definition.name });
      const verdictOf = ({ resource, verdict, effect, blocking }) => ({ resource, verdict, effect, blocking });
      const applying = report.explanations.filter(({ verdict }) => verdict !== "not-applicable");
      const sample = `${definition.name}: ${name}`;
      assert.deepEqual([applying.map(verdictOf), report.problems], [results.map(verdictOf), problems], sample);
      for (const { verdict, trace } of report.explanations.filter(({ verdict }) => verdict !== "exempt")) {
        assert.ok(ROOTS[verdict].includes(trace.truth), `${sample}: ${verdict}, but ${trace.truth}`);
      }
    }
  });
}

test("a condition gives its value and both of its places", () => {
  const text = `if:\n  allOf:\n    - field: type\n      equals: AWS::S3::Bucket\n    - field: ${STATUS_FIELD}\n      notEquals: Enabled\nthen: {effect: deny}\n`;
  const [{ trace }] = new Engine({ policies: [{ name: "rule.yaml", text }] }).explain(
    stack(passingTemplate),
  ).explanations;
  assert.deepEqual(trace.ruleLocation, { file: "rule.yaml", line: 2, column: 3, endLine: 6, endColumn: 25 });
  assert.deepEqual(trace.children[1], {
    kind: "condition",
    truth: "false",
    text: `${STATUS_FIELD} notEquals "Enabled"`,
    field: STATUS_FIELD,
    operator: "notEquals",
    expected: "Enabled",
    actual: "Enabled",
    seen: '"Enabled"',
    location: { file: "stack.yaml", line: 6, column: 17, endLine: 6, endColumn: 24 },
    ruleLocation: { file: "rule.yaml", line: 5, column: 7, endLine: 6, endColumn: 25 },
  });
});

test("a bundled pack's conditions have no place", () => {
  const { explanations } = new Engine({ packs: ["recommended"] }).explain(stack(failingTemplate));
  assert.deepEqual(
    [...new Set(explanations.flatMap(({ trace }) => nodes(trace)).map((it) => it.ruleLocation))],
    [undefined],
  );
});

const is = (field, equals) => ({ field: `properties.${field}`, equals });

for (const [name, condition, properties, expected] of [
  ["a missing value", is("A", 1), {}, ["false properties.A equals 1 ← not set"]],
  [
    "choices that exclude each other",
    { allOf: [is("A", "x"), is("B", "x")] },
    { A: ifProd("x", "y"), B: ifProd("y", "x") },
    [
      "false all of ← they are never all true in one deployment",
      'unknown properties.A equals "x" ← "y" or "x", depending on Env',
      'unknown properties.B equals "x" ← "x" or "y", depending on Env',
    ],
  ],
  [
    "each member",
    is("L[*].N", "a"),
    { L: [{ N: "a" }, ifProd({ N: "b" }, { Ref: "AWS::NoValue" })] },
    ['unknown properties.L[*].N equals "a"', 'true [0] ← "a"', 'false [1] when Env is "prod" ← "b"'],
  ],
  ["no members", is("L[*]", "a"), {}, ['true properties.L[*] equals "a" ← no members']],
  [
    "a count",
    { count: { field: "properties.L[*]", where: is("L[*].N", "a") }, greater: 1 },
    { L: [{ N: "a" }, { N: "b" }] },
    [
      "false count(properties.L[*]) greater 1 ← 1",
      "true [0]",
      'true properties.L[*].N equals "a" ← "a"',
      "false [1]",
      'false properties.L[*].N equals "a" ← "b"',
    ],
  ],
]) {
  test(`the trace of ${name}`, () => assert.deepEqual(lines(traceOf(condition, bucket(properties, ENV))), expected));
}

test("an error says what went wrong", () => {
  const { truth, seen } = traceOf({ value: "[int(field('name'))]", equals: 1 }, bucket({}));
  assert.equal(truth, "error");
  assert.match(seen, /int/);
});

test("a condition that was not needed is still evaluated", () => {
  const { children } = traceOf({ anyOf: [is("A", "x"), is("B", "x")] }, bucket({ A: "x", B: "y" }));
  assert.deepEqual(
    children.map(({ skipped, seen }) => [skipped, seen]),
    [
      [undefined, '"x"'],
      [true, '"y"'],
    ],
  );
});

test("of many members, the one that decides is listed", () => {
  const L = Array.from({ length: 3000 }, (_, at) => (at === 2500 ? "b" : "a"));
  const { children, omitted } = traceOf(is("L[*]", "a"), bucket({ L }));
  assert.deepEqual([children.length, children.at(-1).text, omitted], [11, "[2500]", 2989]);
});

test("a resource that may not be deployed says so", () => {
  const Resources = { Logs: { Type: "AWS::S3::Bucket", Condition: "IsProd" } };
  const [{ trace, settledBy }] = engineFor(versioningPolicy).explain(bucket({}, { ...ENV, Resources })).explanations;
  assert.deepEqual(lines(trace).slice(0, 3), [
    "unknown all of",
    "unknown the resource is deployed ← false or true, depending on Env",
    "true all of",
  ]);
  assert.deepEqual(settledBy, ["Env"]);
});

const SERVER = "Microsoft.Sql/servers";
const arm = (resources, parameters) => [
  {
    name: "main.json",
    value: {
      $schema: "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#",
      parameters,
      resources: resources.map((resource) => ({ apiVersion: "2023-01-01", ...resource })),
    },
  },
];
const server = { type: SERVER, name: "db", location: "westeurope" };
const serverPolicy = (name, conditions, then) => ({
  name,
  properties: { mode: "All", policyRule: { if: { allOf: [{ field: "type", equals: SERVER }, ...conditions] }, then } },
});

test("an existence effect shows each candidate", () => {
  const details = { type: `${SERVER}/auditingSettings`, existenceCondition: is("state", "Enabled") };
  const settings = { type: details.type, name: "db/default", properties: { state: "Disabled" } };
  const engine = engineFor(serverPolicy("audited", [], { effect: "auditIfNotExists", details }));
  const [{ trace }] = engine.explain(arm([server, settings])).explanations;
  assert.deepEqual(
    nodes(trace.children[1]).map(({ kind, truth }) => `${kind} ${truth}`),
    ["not true", "related false", "member false", "condition false"],
  );
});

test("a rule that is explained alone sees what another has changed", () => {
  const operations = [{ operation: "add", field: "tags.team", value: "data" }];
  const untagged = [{ field: "tags.team", exists: false }];
  const engine = engineFor(
    serverPolicy("tag", untagged, { effect: "modify", details: { operations } }),
    serverPolicy("tagged", untagged, { effect: "deny" }),
  );
  const seenBy = (policy) =>
    engine.explain(arm([server]), { policy }).explanations.map((it) => it.trace.children[1].seen);
  assert.deepEqual([seenBy("tag"), seenBy("tagged")], [["not set"], ['"data"']]);
});

const anyServer = (effect) => serverPolicy("p", [], { effect });
const elsewhere = {
  type: "Microsoft.Authorization/policyAssignments",
  name: "elsewhere",
  properties: {
    policyDefinitionId: "/providers/Microsoft.Authorization/policyDefinitions/p",
    scope: "/subscriptions/b",
  },
};

for (const [why, policies] of [
  [/other types/, [versioningPolicy]],
  [/disabled/, [anyServer("disabled")]],
  [/only deletions/, [anyServer("denyAction")]],
  [/scope/, [anyServer("deny"), elsewhere]],
]) {
  test(`a policy that does not apply says why: ${why.source}`, () => {
    const explain = (options) =>
      engineFor(...policies).explain(arm([server]), { context: { subscription: { subscriptionId: "a" } }, ...options });
    const [{ verdict, message, trace }] = explain({ resource: "db" }).explanations;
    assert.deepEqual([verdict, trace.truth], ["not-applicable", "false"]);
    assert.match(message, why);
    assert.deepEqual(explain().explanations, []);
  });
}

test("file tells resources of one name apart", () => {
  const sources = [...stack(failingTemplate), { name: "other.yaml", text: passingTemplate }];
  const { explanations } = engineFor(versioningPolicy).explain(sources, { resource: "Logs", file: "other.yaml" });
  assert.deepEqual(
    explanations.map(({ verdict }) => verdict),
    ["pass"],
  );
});

const WRITTEN = { field: "properties.Key", written: true };
const NO_ECHO = { Parameters: { Key: { Type: "String", NoEcho: true, Default: "hunter2" } } };
const READERS = [
  is("Key", "x"),
  { field: "properties", exists: true },
  { value: "[concat(toUpper(field('properties.Key')), field('name'))]", equals: "x" },
  { value: "[int(field('properties.Key'))]", equals: 1 },
  { field: "name", equals: "[field('properties.Key')]" },
  {
    count: { value: "[split(field('properties.Key'), '-')]", where: { value: "[current()]", equals: "x" } },
    equals: 5,
  },
];
const afterAll = (...conditions) => bucketPolicy({ allOf: [is("Missing", 1), ...conditions] });

for (const [name, policies, sources] of [
  ["a parameter", [afterAll(...READERS)], bucket({ Key: { Ref: "Key" } }, NO_ECHO)],
  ["a `written` that was not needed", [afterAll(...READERS, WRITTEN)], bucket({ Key: "hunter2" })],
  ["another policy", [afterAll(...READERS), named("other", bucketPolicy(WRITTEN))], bucket({ Key: "hunter2" })],
]) {
  test(`a trace masks the secret of ${name}`, () => {
    const report = JSON.stringify(engineFor(...policies).explain(sources, { policy: "versioning" }));
    assert.match(report, /<secret>/);
    assert.doesNotMatch(report, /hunter2/i);
  });
}

test("settledBy names keys of the context", () => {
  const [region] = engineFor(bucketPolicy(is("A", "eu-west-1"))).check(bucket({ A: { Ref: "AWS::Region" } })).results;
  const policy = serverPolicy("p", [{ field: "location", equals: "westus" }], { effect: "deny" });
  const [group] = engineFor(policy).check(arm([{ ...server, location: "[resourceGroup().location]" }])).results;
  assert.deepEqual([region.settledBy, group.settledBy], [["context.region"], ["context.resourceGroup.location"]]);
});

const SECRET = { $secret: true };

for (const [format, sources, expected] of [
  [
    "CloudFormation",
    stack(
      `${parameterisedTemplate}  Key: {Type: String, NoEcho: true, Default: a, AllowedValues: [a], Description: d}`,
    ),
    [
      { name: "Status", type: "String", default: "Enabled", allowedValues: ["Enabled", "Suspended"] },
      { name: "Key", type: "String", default: SECRET, secret: true, description: "d" },
    ],
  ],
  [
    "ARM",
    arm([server], {
      size: { type: "int", defaultValue: 1, allowedValues: [1, 2], metadata: { description: "d" } },
      key: { type: "secureString", defaultValue: "a" },
    }),
    [
      { name: "size", type: "int", default: 1, allowedValues: [1, 2], description: "d" },
      { name: "key", type: "secureString", default: SECRET, secret: true },
    ],
  ],
  [
    "Terraform",
    [
      {
        name: "main.tf.json",
        value: {
          variable: { env: { type: "string", description: "d" }, key: { sensitive: true, default: "a" } },
          resource: { aws_s3_bucket: { logs: {} } },
        },
      },
    ],
    [
      { name: "env", type: "string", description: "d" },
      { name: "key", default: SECRET, secret: true },
    ],
  ],
]) {
  test(`read lists the parameters of ${format}`, () => {
    const location = sources[0].name;
    assert.deepEqual(
      read(sources).parameters.map((it) => ({ ...it, location: it.location.file })),
      expected.map((it) => ({ ...it, location })),
    );
  });
}

test("policies() lists a policy's parameters", () => {
  const days = { type: "Integer", defaultValue: 0, allowedValues: [0, 7], metadata: { description: "d" } };
  assert.deepEqual(engineFor(bucketPolicy(is("A", 1), { parameters: { days } })).policies()[0].parameters, [
    { name: "days", type: "Integer", default: 0, allowedValues: [0, 7], description: "d" },
  ]);
});

const cwd = folderWith({
  "stack.yaml": failingTemplate.replace("Logs", '"Logs\\e[2J\\n"'),
  "ok.yaml": passingTemplate,
});
const explain = (...args) => bylaw(["explain", "--policy", versioningPolicyFile, ...args], { cwd });

for (const [flag, name, nearest] of [
  ["--rule", "versoning", "versioning"],
  ["--resource", "Log", "Logs"],
]) {
  test(`bylaw explain suggests the nearest name to a misspelt ${flag}`, () => {
    const { status, stderr } = explain("ok.yaml", flag, name);
    assert.equal(status, 2);
    assert.ok(stderr.includes(`did you mean \`${nearest}\`?`), stderr);
  });
}

test("bylaw explain prints the report as JSON", () => {
  const { status, stdout } = explain("ok.yaml", "--format", "json");
  const expected = new Engine({ policies: [versioningPolicyFile] }).explain([
    { name: "ok.yaml", text: passingTemplate },
  ]);
  assert.deepEqual([status, JSON.parse(stdout)], [0, expected]);
});

test("bylaw explain keeps a resource's name as text", () => {
  assert.ok(explain("stack.yaml").stdout.includes("Logs\\u001b[2J\\u000a (AWS::S3::Bucket)"));
});

test("a result's whole location can be spread into the options", () => {
  const engine = engineFor(versioningPolicy);
  const [{ location }] = engine.check(stack(failingTemplate)).results;
  assert.ok(location.endColumn > location.column);
  assert.equal(engine.explain(stack(failingTemplate), { ...location }).explanations.length, 1);
  assert.deepEqual(engine.fix(stack(failingTemplate), { ...location }).problems, []);
});
