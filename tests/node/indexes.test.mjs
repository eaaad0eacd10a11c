// The shapes of bench/limits.mjs, just large enough for the indexes that keep them linear to be used.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as bylaw from "bylaw";
import { shapes } from "../../bench/growth-inputs.mjs";

const SIZE = 40;
const run = (name) => shapes[name](bylaw, SIZE)();

test("each of many assignments reaches its own resource", () => {
  const { results } = run("assignments, a resource each");
  assert.equal(results.length, SIZE);
  for (const { assignment, resource } of results) assert.equal(assignment, resource.name);
});

test("each of many exemptions covers its own resource", () => {
  const { results, problems } = run("exemptions, a resource each");
  assert.deepEqual([results.length, problems], [SIZE, []]);
  for (const { exemption, resource } of results) assert.equal(exemption.name.slice(1), resource.name.slice(1));
});

test("names that differ in their known endings link as references do", () => {
  const verdicts = ({ results }) => results.map(({ policy, resource, verdict }) => [policy, resource.name, verdict]);
  assert.deepEqual(verdicts(run("resources linked by a partly known name")), verdicts(run("resources linked by Ref")));
});

for (const [cloud, holders] of Object.entries({
  AWS: 1,
  Azure: SIZE,
  "Google Cloud, one project": SIZE,
  "Google Cloud, many projects": 1,
})) {
  test(`who-can and diff find each principal: ${cloud}`, () => {
    assert.equal(run(`who-can: ${cloud}`).length, holders);
    const { gained, lost } = run(`diff: ${cloud}`);
    assert.deepEqual([gained.length, lost], [SIZE / 2, []]);
  });
}
