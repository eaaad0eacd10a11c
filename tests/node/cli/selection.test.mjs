import assert from "node:assert/strict";
import { test } from "node:test";
import { Engine } from "bylaw";
import { fixing, setting } from "../support/fixes.mjs";

const deployment = (namespace, spec) => ({
  apiVersion: "apps/v1",
  kind: "Deployment",
  metadata: { name: "web", namespace },
  spec,
});
const subjectOf = ({ resource, location }) => ({ resource: resource.name, ...location });

for (const [layout, indent] of [
  ["on one line", 0],
  ["on many lines", 2],
]) {
  test(`a result's location selects its resource among those of one name: ${layout}`, () => {
    const paused = {
      allOf: [
        { field: "spec.replicas", equals: 2 },
        { field: "spec.paused", exists: false },
      ],
    };
    const followUp = fixing("follow-up", paused, [{ operation: "add", field: "spec.paused", value: false }]);
    const engine = new Engine({ policies: [setting("spec.replicas", 2), followUp] });
    const items = ["a", "b", "c"].map((namespace) => deployment(namespace, { replicas: 1 }));
    const sources = [
      { name: "list.json", text: JSON.stringify({ apiVersion: "v1", kind: "List", items }, null, indent) },
    ];
    const { results } = engine.check(sources);
    assert.equal(results.length, 3);

    for (const [chosen, result] of results.entries()) {
      const { files } = engine.fix(sources, subjectOf(result));
      assert.deepEqual(
        JSON.parse(files[0].text).items.map(({ spec }) => spec),
        items.map(({ spec }, at) => (at === chosen ? { replicas: 2, paused: false } : spec)),
      );
      const { explanations } = engine.explain(sources, { policy: "set", ...subjectOf(result) });
      assert.deepEqual(
        explanations.map(({ location }) => location),
        [result.location],
      );
    }
  });
}

test("a line must be a whole number", () => {
  const engine = new Engine({ policies: [setting("spec.replicas", 2)] });
  assert.throws(() => engine.fix([], { line: "3" }), /`line` must be a whole number/);
});
