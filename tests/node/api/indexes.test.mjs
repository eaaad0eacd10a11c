// The shapes of bench/limits.mjs, just large enough for the indexes that keep them linear to be used.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as bylaw from "bylaw";
import { shapes } from "../../../bench/growth-inputs.mjs";
import { randomFrom } from "../support/random.mjs";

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

for (const name of ["ARM children of partly known parents", "manifests with one name in many namespaces"]) {
  test(`${name}: every other resource has what it needs`, () => {
    const { results, summary } = run(name);
    assert.deepEqual([summary.pass, results.length], [SIZE / 2, SIZE / 2]);
  });
}

test("a loop's source is worked out once, and each copy gets its own item", () => {
  const { results, problems } = shapes["ARM copies of a computed list"](bylaw, 6400)();
  const names = Array.from({ length: 800 }, (_, n) => `a${n}`);
  assert.deepEqual([results.map(({ resource }) => resource.name), problems], [names, []]);
});

test("a verdict on partly known names holds for any values of their parameters", () => {
  const count = { linked: "AWS::S3::BucketPolicy", from: "properties.Bucket" };
  const allOf = [
    { field: "type", equals: "AWS::S3::Bucket" },
    { count, equals: 0 },
  ];
  const engine = new bylaw.Engine({
    policies: [{ name: "p.json", value: { if: { allOf }, then: { effect: "deny" } } }],
  });
  const seen = new Set();
  for (let seed = 0; seed < 300; seed++) {
    const { pick, list } = randomFrom(seed);
    const piece = () => pick("a", "b", "/", "${P}", "${Q}");
    const name = () => ({ "Fn::Sub": piece() + list(3, piece).join("") });
    const Resources = Object.fromEntries([
      ...list(5, (n) => [`B${n}`, { Type: "AWS::S3::Bucket", Properties: { BucketName: name() } }]),
      ...list(5, (n) => [`P${n}`, { Type: count.linked, Properties: { Bucket: name() } }]),
    ]);
    const value = { Parameters: { P: { Type: "String" }, Q: { Type: "String" } }, Resources };
    const verdicts = (parameters) =>
      engine.check([{ name: "t.json", value }], { parameters, all: true }).results.map(({ verdict }) => verdict);
    const open = verdicts({});
    for (const verdict of open) seen.add(verdict);
    for (const P of ["a", "b", "ab"]) {
      for (const Q of ["a", "b", "b/a"]) {
        const settled = verdicts({ P, Q }).map((verdict, at) => (open[at] === "unknown" ? "unknown" : verdict));
        assert.deepEqual(open, settled, `seed ${seed}, P=${P}, Q=${Q}`);
      }
    }
  }
  assert.deepEqual([...seen].sort(), ["fail", "pass", "unknown"]);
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
