import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { Ajv } from "ajv";
import { parse, parseAllDocuments } from "yaml";
import { root } from "../../../scripts/lib/paths.mjs";

const ajv = new Ajv({ allowUnionTypes: true, strictTypes: false });
for (const name of ["policy", "test", "config"]) {
  ajv.addSchema(createRequire(import.meta.url)(`bylaw/schemas/${name}.json`), `${name}.json`);
}
const mistakesIn = (schema, value) => (ajv.validate(`${schema}.json`, value) ? "" : ajv.errorsText());

for (const folder of ["policies", "examples/policies", "examples/azure/policy", "examples/pulumi/policies"]) {
  test(`the policies in ${folder} fit their schema`, () => {
    const files = readdirSync(join(root, folder), { recursive: true }).filter((file) => file.endsWith(".yaml"));
    assert.ok(files.length > 0);
    for (const file of files) {
      for (const document of parseAllDocuments(readFileSync(join(root, folder, file), "utf8"), { merge: true })) {
        assert.equal(mistakesIn(file.endsWith(".test.yaml") ? "test" : "policy", document.toJS()), "", file);
      }
    }
  });
}

test("the stored config file fits its schema", () => {
  const config = parse(readFileSync(join(root, "tests/node/fixtures/config-v1.yaml"), "utf8"));
  assert.equal(mistakesIn("config", config), "");
});

const rule = (condition, rest = "") => `{if: ${condition}, then: {effect: Deny}, ${rest}}`;
const named = "{field: name, equals: a}";
const cases = (members) => `{version: 1, tests: [{name: a, ${members}}]}`;

// Each row is a sound text, and the replacement that makes a typical mistake of it.
const ROWS = [
  ["policy", rule(named), "equals", "equal"],
  ["policy", rule(named), ", equals: a", ""],
  ["policy", rule(named), "equals: a", "equals: a, like: b"],
  ["policy", rule(named), "equals: a", "in: a"],
  ["policy", rule(named), "equals: a", "exists: maybe"],
  ["policy", rule(named), "Deny", "block"],
  ["policy", rule(named), "then", "than"],
  ["policy", rule(`{allOf: [${named}]}`), `[${named}]`, named],
  ["policy", rule("{count: {linked: A, from: b}, equals: 0}"), ", from: b", ""],
  ["policy", `[{properties: {policyRule: ${rule(named)}}}]`, "policyRule", "rule"],
  ["policy", rule(named, "parameters: {a: {type: string, defaultValue: b}}"), "defaultValue", "default"],
  ["policy", rule(named, "metadata: {lintIgnore: [empty-array]}"), "empty-array", "empty"],
  ["policy", rule(named, "metadata: {fixOperations: [{operation: add, field: a, value: 1}]}"), "add", "set"],
  ["policy", rule(named, "testsVersion: 1, tests: [{name: a, document: {}, expect: fail}]"), "fail", "deny"],
  ["test", cases("document: {}, expect: {Logs: not-applicable}"), "not-applicable", "skipped"],
  ["test", cases("files: [a.yaml], expect: pass"), "expect", "document: {}, expect"],
  ["test", cases("document: text, expect: pass, complete: true"), "version: 1,", ""],
  ["config", "{version: 1, effects: {a: audit}}", "audit", "warn"],
  ["config", "{version: 1, aliases: [a.json], baseline: b.json, ignore: ['*.tmp']}", "ignore", "ignores"],
  ["config", "{version: 1, paths: [a], packs: null}", "[a]", "a"],
  ["config", "{version: 1, suppressions: [{policy: a, file: b, reason: c}]}", ", reason: c", ""],
];

for (const [schema, text, right, wrong] of ROWS) {
  test(`${schema}.json refuses \`${wrong}\` for \`${right}\``, () => {
    assert.equal(mistakesIn(schema, parse(text)), "");
    assert.notEqual(mistakesIn(schema, parse(text.replace(right, wrong))), "");
  });
}
