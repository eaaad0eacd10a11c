// Runs the sample documents that each policy under policies/ lists as its `tests`.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { Engine } from "bylaw";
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

for (const pack of readPacks()) {
  const engine = new Engine({ packs: [pack.name] });
  for (const { definition, tests } of pack.policies) {
    describe(`${pack.name}/${definition.name}`, () => {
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
