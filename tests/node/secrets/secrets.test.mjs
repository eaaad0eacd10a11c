import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Access, Engine, read } from "bylaw";
import { bylaw } from "../support/cli.mjs";
import { folderWith } from "../support/folders.mjs";
import { awaitingFiles, secretCases, secretFiles } from "./cases.mjs";

const CANARY = "kanarienvogel";
// In base64 the canary has three forms, by the number of bytes before it.
const FORMS = [CANARY, ...[0, 1, 2].map((skipped) => btoa(CANARY.slice(skipped, skipped + 9)))];
const LEAK = new RegExp(`.{0,70}(${FORMS.join("|")}).{0,30}`, "gi");

function assertNoLeak(output, evidenceOfWork) {
  const lines = output.split("\n").filter((line) => FORMS.some((it) => line.toLowerCase().includes(it.toLowerCase())));
  assert.equal([...new Set(lines.flatMap((line) => line.trim().match(LEAK)))].join("\n"), "");
  assert.match(output, evidenceOfWork);
}

const rule = (condition, then = { effect: "deny" }) => ({ mode: "All", policyRule: { if: condition, then } });
const modify = (field, value) => ({
  effect: "modify",
  details: { operations: [{ operation: "addOrReplace", field, value }] },
});
const has = (field) => ({ field, exists: true });
const probe = "field('properties.probe')";
const FIELDS = [
  "name",
  "fullName",
  "id",
  "type",
  "location",
  "tags",
  "properties",
  "metadata",
  "data",
  "stringData",
  "before",
  "$..probe",
  "$.properties.*.*",
];
const EXPRESSIONS = [
  `base64(string(${probe}))`,
  `concat('a', string(field('tags')), field('name'))`,
  `format('{0}', ${probe})`,
  `int(${probe})`,
  `field(${probe})`,
  `createObject('a', 1)[${probe}]`,
  `field('tags').missing`,
  `items(field('tags'))`,
  "string(field('stringData'))",
  "base64ToString(field('data.probe'))",
  "resourceGroup()",
  "subscription()",
  "requestContext()",
];
const policies = [
  ...FIELDS.map((field) => rule({ field, notEquals: "x" })),
  ...EXPRESSIONS.map((expression) => rule({ value: `[${expression}]`, notEquals: "x" })),
  ...[
    { field: "type", notEquals: `[${probe}]` },
    { field: "properties.probe", greater: 1 },
    { field: "type", notRegex: `[concat('(', ${probe})]` },
    { field: "tags", notContainsKey: "x" },
    { count: { field: "properties.Tags[*]", where: { field: "properties.Tags[*].Key", notEquals: "x" } }, greater: 0 },
    {
      count: { value: `[createArray(${probe})]`, name: "it", where: { value: "[current('it')]", notEquals: "x" } },
      greater: 0,
    },
  ].map((condition) => rule({ allOf: [has("properties.probe"), condition] })),
  rule(has("properties.probe"), modify("tags['copy']", `[${probe}]`)),
  rule(has("properties.probe"), modify(`[concat('tags[', ${probe}, ']')]`, "a")),
  rule(has("type"), modify("tags['owner']", "me")),
  rule(has("properties.probe"), {
    effect: "auditIfNotExists",
    details: { type: "A.B/c", name: `[${probe}]`, resourceGroupName: `[${probe}]` },
  }),
].map((properties, index) => ({ name: `rule-${index}`, properties }));

const canary = (index) => `${CANARY}${index}`;
const within = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, it]) => [`${folder}/${name}`, it]));
/** Commands that write or compare refuse to work beside a document with an error. */
function withoutFaulty(files) {
  const caseOf = (name) => name.split("/")[0];
  const { problems } = read(Object.entries(files).map(([name, text]) => ({ name, text })));
  const faulty = new Set(problems.filter((it) => it.severity === "error").map((it) => caseOf(it.location.file)));
  return Object.fromEntries(Object.entries(files).filter(([name]) => !faulty.has(caseOf(name))));
}

const cwd = folderWith({
  ...within("sound", withoutFaulty(secretFiles(canary, 1))),
  ...within("lines", secretFiles(canary, 1)),
  ...within("minified", secretFiles(canary)),
  ...within("earlier", withoutFaulty(secretFiles((index) => canary(`${index}old`), 1))),
  ...within(
    "open",
    Object.fromEntries(Object.entries(secretFiles(canary)).filter(([, text]) => /allowedValues/i.test(text))),
  ),
  ...within("awaiting", awaitingFiles),
  "policies.json": policies,
  "few.json": policies.slice(5, 7),
  "owner.json": rule({ field: "tags.owner", exists: false }, modify("tags.owner", "me")),
  "values.json": { Secret: CANARY, secret: CANARY },
  "config.yaml": `{version: 1, parameters: {Secret: ${CANARY}, secret: ${CANARY}}}`,
  "few.test.json": {
    version: 1,
    policy: "rule-6",
    tests: [
      { name: "inline", expect: "pass", document: awaitingFiles["stack.json"], documentParameters: { Secret: CANARY } },
      ...Object.keys(secretFiles(canary)).map((name) => ({ name, expect: "pass", files: [`lines/${name}`] })),
    ],
  },
});

const engine = new Engine({ policies: [join(cwd, "policies.json")] });
const CALLS = {
  check: (sources, options) => engine.check(sources, { ...options, all: true }),
  explain: (sources, options) => engine.explain(sources, options),
  fix: (sources, options) => ({ ...engine.fix(sources, options), files: undefined }),
  read,
  Access: (sources, options) => {
    const access = new Access(sources, options);
    return [access.problems(), access.bindings()];
  },
};

for (const [index, { name }] of secretCases.entries()) {
  test(`no call shows the secret of case ${index}, ${name}`, () => {
    const answers = Object.values(CALLS).map((call) => call([join(cwd, "lines", String(index))], {}));
    assertNoLeak(JSON.stringify(answers, null, 1), /"location"/);
  });
}

const RUNS = {
  "any parameters": ["open", { anyParameters: true }],
  "supplied secrets": ["awaiting", { parameters: { Secret: CANARY, secret: CANARY } }],
};
for (const [name, call] of Object.entries(CALLS)) {
  for (const [run, [folder, options]] of Object.entries(RUNS)) {
    test(`${name} shows no secret: ${run}`, () => {
      assertNoLeak(JSON.stringify(call([join(cwd, folder)], options), null, 1), /"location"/);
    });
  }
}

const REPORTS = ["sarif", "junit", "github", "markdown"];
const COMMANDS = [
  ["check minified --policy few.json", /<secret>/],
  [
    `check lines --policy policies.json ${REPORTS.map((it) => `--output ${it}=${it}.out`).join(" ")}`,
    /<secret>/,
    REPORTS.map((it) => `${it}.out`),
  ],
  ["check sound --policy policies.json --baseline baseline.json --update-baseline", /baseline/, ["baseline.json"]],
  [`check awaiting --policy policies.json --param Secret=${CANARY} --param secret=${CANARY}`, /<secret>/],
  ["check awaiting --policy policies.json --parameters values.json", /<secret>/],
  ["check awaiting --policy policies.json --config config.yaml", /<secret>/],
  [`check awaiting --param ${CANARY}`, /NAME=VALUE/],
  ["explain lines --policy few.json", /<secret>/],
  ["show lines", /<secret>/],
  ["fix sound --policy owner.json", /^\+.*"me"/m],
  ["test few.test.json", /<secret>/],
  ["diff few.json policies.json sound", /rule-0/],
  ["iam list lines", /<secret>/],
  ["iam who-can lines --action s3:GetObject --resource arn:aws:s3:::logs/a", /secret/],
  ["iam diff earlier sound", /<secret>/],
];
for (const [command, evidenceOfWork, written = []] of COMMANDS) {
  test(`bylaw ${command} shows no secret`, () => {
    const { stdout, stderr } = bylaw(command.split(" "), { cwd });
    assertNoLeak(
      [stdout, stderr, ...written.map((name) => readFileSync(join(cwd, name), "utf8"))].join("\n"),
      evidenceOfWork,
    );
  });
}
