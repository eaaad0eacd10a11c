// Runs the sample documents that each policy under policies/ lists as its `tests`.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { Engine } from "bylaw";
import { catalogueFile, catalogueText } from "../../scripts/lib/catalogue.mjs";
import { readPacks } from "../../scripts/lib/packs.mjs";

const WORST_FIRST = ["fail", "unknown", "exempt", "pass"];

function worstVerdict(engine, policy, document) {
  const content = typeof document === "string" ? { text: document } : { value: document };
  const { results, problems } = engine.check([{ name: "sample", ...content }], { all: true });
  const errors = problems.filter(({ severity }) => severity === "error");
  assert.deepEqual(errors, []);
  const verdicts = results.filter((result) => result.policy === policy).map((result) => result.verdict);
  return WORST_FIRST.find((verdict) => verdicts.includes(verdict)) ?? "not-applicable";
}

const packs = readPacks();
const definitions = packs.flatMap((pack) => pack.policies.map(({ definition }) => definition));
const namesIn = (...names) =>
  new Engine({ packs: names })
    .policies()
    .map(({ name }) => name)
    .sort();

test("no two policies have one name", () => {
  const names = definitions.map(({ name }) => name.toLowerCase());
  assert.deepEqual(
    names.filter((name, index) => names.indexOf(name) !== index),
    [],
  );
});

test("recommended holds the policies that are marked so", () => {
  const marked = definitions.filter(({ properties }) => properties.metadata?.recommended === true);
  assert.deepEqual(namesIn("recommended"), marked.map(({ name }) => name).sort());
});

test("a policy that two packs share is loaded once", () => {
  const folders = packs.map(({ name }) => name);
  const all = definitions.map(({ name }) => name).sort();
  assert.deepEqual(namesIn("recommended", ...folders), all);
  assert.deepEqual(namesIn(...folders, "recommended"), all);
  assert.deepEqual(namesIn("aws", "recommended"), [...new Set([...namesIn("aws"), ...namesIn("recommended")])].sort());
});

test("docs/catalogue.md is up to date", () => {
  const written = readFileSync(catalogueFile, "utf8").replaceAll("\r\n", "\n");
  assert.ok(written === catalogueText(), "run `npm run catalogue`");
});

for (const pack of packs) {
  for (const { definition, tests } of pack.policies) {
    describe(`${pack.name}/${definition.name}`, () => {
      const engine = new Engine({ policies: [{ name: definition.name, value: definition }] });
      test("has a sample that fails and one that passes", () => {
        const expected = tests.map(({ expect }) => expect);
        assert.ok(expected.includes("fail") && expected.includes("pass"));
      });
      for (const { name, expect, document, parameters } of tests) {
        const judge = () => (parameters ? new Engine({ packs: [pack.name], policyParameters: parameters }) : engine);
        test(name, () => assert.equal(worstVerdict(judge(), definition.name, document), expect));
      }
    });
  }
}
