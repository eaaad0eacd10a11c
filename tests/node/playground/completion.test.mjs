import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Engine, read } from "bylaw";
import { readExamples } from "../../../scripts/lib/gallery.mjs";
import { root } from "../../../scripts/lib/paths.mjs";
import { importFromWww } from "../support/www-module.mjs";

const { complete, CompletionContext, EditorState } = await importFromWww(`
  export { complete } from "./www/src/completion/source";
  export { CompletionContext } from "@codemirror/autocomplete";
  export { EditorState } from "@codemirror/state";
`);

const stack = `
Parameters: {Key: {Type: String, NoEcho: true, Default: hush}}
Resources:
  Db:
    Type: AWS::RDS::DBInstance
    Properties: {Port: 5432, Domain: !Ref Key, MasterUserPassword: hunter2, Rules: [{Cidr: 10.0.0.0/8}]}
`;
const manifest = "{apiVersion: v1, kind: Secret, type: Opaque, metadata: {name: s, labels: {a.io/b: c}}}";
const { resources } = read([
  { name: "stack.yaml", text: stack },
  { name: "secret.yaml", text: manifest },
]);

/** `|` marks the cursor. */
function offered(marked, explicit = true) {
  const state = EditorState.create({ doc: marked.replace("|", "") });
  return complete(new CompletionContext(state, marked.indexOf("|"), explicit), resources)?.options ?? [];
}
const labels = (marked) => offered(marked).map(({ label }) => label);

function accept(marked, label) {
  const option = offered(marked).find((it) => it.label === label);
  assert.ok(option, `${label} is not offered`);
  let state;
  option.apply(
    { dispatch: (spec) => (state = EditorState.create({ doc: marked.replace("|", "") }).update(spec).state) },
    option,
  );
  return `${state.sliceDoc(0, state.selection.main.head)}|${state.sliceDoc(state.selection.main.head)}`;
}

const declared = "parameters:\n  days: {type: Integer}\n";
for (const [before, label, after] of [
  ["na|", "name", "name: |"],
  ["properties:\n  pol|\n  mode: All", "policyRule", "properties:\n  policyRule: |\n  mode: All"],
  [
    "if:\n  allOf:\n  - field: a\n    eq|\n  - not: {}",
    "equals",
    "if:\n  allOf:\n  - field: a\n    equals: |\n  - not: {}",
  ],
  ["if:\n  anyOf:\n    - |", "count", "if:\n  anyOf:\n    - count: |"],
  ["if:\n  no|t: x\n  field: a", "notIn", "if:\n  notIn|: x\n  field: a"],
  ["if:\n  count:\n    field: a\n  gr|", "greater", "if:\n  count:\n    field: a\n  greater: |"],
  ["then: {effect: |}", "audit", "then: {effect: audit|}"],
  ["if:\n  field: prop|", "properties.Rules[*].Cidr", "if:\n  field: properties.Rules[*].Cidr|"],
  ["if: {field: prop|}", "properties.Rules[*].Cidr", 'if: {field: "properties.Rules[*].Cidr"|}'],
  ["if:\n  field: |", "metadata.labels['a.io/b']", "if:\n  field: metadata.labels['a.io/b']|"],
  ["if:\n  field: |", "['type']", `if:\n  field: "['type']"|`],
  [
    "if:\n  equals: AWS::|\n  field: type",
    "AWS::RDS::DBInstance",
    "if:\n  equals: AWS::RDS::DBInstance|\n  field: type",
  ],
  [
    "if:\n  field: type\n  in:\n    - a\n    - |",
    "core/Secret",
    "if:\n  field: type\n  in:\n    - a\n    - core/Secret|",
  ],
  ["if: {field: type, in: [a, |]}", "core/Secret", "if: {field: type, in: [a, core/Secret|]}"],
  ['{"if": {"field": "a", "|"}}', "exists", '{"if": {"field": "a", "exists": |}}'],
  ['{"if": {"fi| }}', "field", '{"if": {"field": | }}'],
  ['// {\n{"if": {/* } */ "field":|', "name", '// {\n{"if": {/* } */ "field":"name"|'],
  [
    '[{"if": {"field": "properties.Port", "equals": "|"',
    "5432",
    '[{"if": {"field": "properties.Port", "equals": 5432|',
  ],
  ['if:\n  value: "[concat(toL|)]"', "toLower", 'if:\n  value: "[concat(toLower(|))]"'],
  ['if:\n  value: "[to|Upper(1)]"', "toLower", 'if:\n  value: "[toLower|(1)]"'],
  ["if:\n  value: '[par|]'", "parameters", "if:\n  value: '[parameters(''|'')]'"],
  [`if:\n  value: "[field('|')]"`, "['type']", `if:\n  value: "[field('[''type'']|')]"`],
  [
    `policyRule:\n  if: {value: "[parameters('|')]"}\n${declared}`,
    "days",
    `policyRule:\n  if: {value: "[parameters('days|')]"}\n${declared}`,
  ],
]) {
  test(`${JSON.stringify(before)} takes ${label}`, () => assert.equal(accept(before, label), after));
}

for (const text of [
  "# fi|",
  "description: >\n  if:\n    fi|\n",
  "displayName: a|",
  "if:\n  field: a\n  equals: b\n  |",
  `if:\n  value: "[concat('a|')]"`,
  'if:\n  value: "[resourceGroup().|]"',
  'if:\n  value: "[[co|"',
  '{"if": {"field": "a"|}}',
  `${declared}policyRule: {}\n---\npolicyRule:\n  if: {value: "[parameters('|')]"}`,
]) {
  test(`nothing fits in ${JSON.stringify(text)}`, () => assert.deepEqual(labels(text), []));
}

test("nothing is offered on an empty line unless it is asked for", () => {
  assert.deepEqual(offered("if:\n  |", false), []);
});

test("a count is offered only arrays", () => {
  assert.deepEqual(labels("if:\n  count:\n    field: |"), ["properties.Rules[*]"]);
});

test("a path has its type and a sample, but never a secret", () => {
  const details = Object.fromEntries(offered("if:\n  field: |").map(({ label, detail }) => [label, detail]));
  assert.equal(details["properties.Port"], "number 5432");
  for (const path of ["properties.Domain", "properties.MasterUserPassword"]) {
    assert.equal(details[path], "secret");
    assert.deepEqual(labels(`if:\n  field: ${path}\n  equals: |`), []);
  }
});

test("in every example, each key that is half typed is offered", () => {
  let tried = 0;
  for (const { text } of readExamples().flatMap(({ workspace }) => workspace.policies)) {
    for (const { 0: key, index } of text.matchAll(
      /\b(field|equals|notIn|count|where|effect|then|from|greater)(?="?:)/g,
    )) {
      if (text.slice(0, index).includes("|")) continue;
      const marked = `${text.slice(0, index + 2)}|${text.slice(index + 2).replaceAll("|", "/")}`;
      assert.ok(labels(marked).includes(key), marked);
      tried++;
    }
  }
  assert.ok(tried > 0);
});

const rust = (path) => readFileSync(join(root, "src", path), "utf8");
const namesIn = (source, pattern) => [...source.matchAll(pattern)].map(([, name]) => name).sort();
const load = (condition, effect = "deny") =>
  new Engine({ policies: [{ name: "p.json", value: { if: condition, then: { effect } } }] }).policies();

test("the operators are the engine's", () => {
  const operators = labels("if:\n  field: a\n  |");
  assert.deepEqual(
    operators.toSorted(),
    namesIn(/const NAMES[^=]*=[^;]*/.exec(rust("policy/operator.rs"))[0], /"(\w+)"/g),
  );
  const operandOf = (operator) => {
    if (/appliesWhen$/i.test(operator)) return {};
    return /(^in|notIn|Range|Port|protocol|Action|Resource|Everyone)$/i.test(operator) ? [] : "true";
  };
  for (const operator of operators) {
    assert.equal(load({ field: "name", [operator]: operandOf(operator) }).length, 1);
  }
});

test("the functions are the engine's, with its numbers of arguments", () => {
  const table = rust("expression/table.rs");
  const forRules = table.slice(table.indexOf("static COMMON"), table.indexOf("static TEMPLATE"));
  const signatures = offered('if:\n  value: "[|]"').map(({ label, detail }) => {
    const names = detail.match(/\w+\??/g) ?? [];
    const least = names.filter((name) => !name.endsWith("?")).length;
    return `"${label}", ${least}..=${detail.includes("…") ? "MANY" : names.length}`;
  });
  assert.deepEqual(signatures.sort(), namesIn(forRules, /function\(\s*("\w+", \d+\.\.=\w+)/g));
});

test("the effects are the engine's", () => {
  const known = namesIn(rust("policy/effect.rs"), /\("(\w+)", Effect::/g);
  const effects = labels("then:\n  effect: |");
  assert.ok(effects.includes("deny"));
  for (const effect of effects) assert.ok(known.includes(effect.toLowerCase()), effect);
});
