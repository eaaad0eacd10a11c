import assert from "node:assert/strict";
import { test } from "node:test";
import { Access, BylawError, Engine } from "bylaw";
import { excesses, linearPatterns, policyOf, sourcesOf } from "../../../bench/limit-inputs.mjs";
import { bylaw } from "../support/cli.mjs";
import { folderWith } from "../support/folders.mjs";

const ordinary = sourcesOf({});
const ordinaryText = ordinary[0].text;
const failing = [{ name: "input.json", text: ordinaryText.replace("right", "wrong") }];
const entries = Object.entries(excesses);
const verdictsOf = (results) => results.map(({ verdict }) => verdict);
const wordsOf = (results, problems) =>
  [...problems, ...results].flatMap(({ message, unknowns = [] }) => [message, ...unknowns]).join("\n");
const textsOf = (files) => files.map(({ text }) => text);

/** A rule that errs on a long text denies, and its fix replaces that text. */
const FIXABLE = ["slow regex", "slow regex in a JSONPath"];

for (const [name, excess] of entries.filter(([, it]) => !it.isInvalid && !it.question)) {
  test(`${name}: check and explain refuse it, and the engine works afterwards`, () => {
    const [engine, sources] = [new Engine({ policies: policyOf(excess) }), sourcesOf(excess)];
    const { results } = engine.check(ordinary, { all: true });

    const checked = engine.check(sources, { all: true });
    const explained = engine.explain(sources);
    assert.match(wordsOf(checked.results, checked.problems), excess.refusal);
    assert.match(wordsOf(explained.explanations, explained.problems), excess.refusal);
    assert.deepEqual(verdictsOf(explained.explanations), verdictsOf(checked.results));
    assert.ok(excess.leavesOthers ? checked.summary.errors > 0 : checked.summary.pass === 0);

    assert.deepEqual(engine.check(ordinary, { all: true }).results, results);
  });

  const isFixable = FIXABLE.includes(name);
  test(`${name}: fix ${isFixable ? "replaces the text" : "changes nothing, and says so"}`, () => {
    const engine = new Engine({ policies: policyOf(excess) });
    const { files, left, problems } = engine.fix(sourcesOf(excess));
    if (isFixable) {
      assert.deepEqual({ texts: textsOf(files), left, problems }, { texts: [ordinaryText], left: [], problems: [] });
    } else if (excess.condition) {
      assert.deepEqual({ files, left: left.map(({ policy }) => policy) }, { files: [], left: ["excess"] });
    } else {
      assert.deepEqual(files, []);
      assert.match(JSON.stringify([left, problems]), excess.refusal);
      assert.deepEqual(textsOf(engine.fix(failing).files), [ordinaryText], "the engine still fixes other documents");
    }
  });
}

const invalid = entries.filter(([, it]) => it.isInvalid);

for (const [name, excess] of invalid) {
  test(`${name}: the policy is refused, by lint too`, () => {
    const policies = policyOf(excess);
    assert.throws(
      () => new Engine({ policies }),
      (error) => error instanceof BylawError && excess.refusal.test(error.message),
    );
    assert.equal(new Engine({ policies: policyOf({}) }).check(ordinary).summary.pass, 1);

    const { status, stdout } = bylaw(["lint", "."], { cwd: folderWith({ "policy.json": policies[0].text }) });
    assert.equal(status, 1);
    assert.match(stdout, excess.refusal);
  });
}

test("lint ends on the rules that only a resource takes past a limit", () => {
  const valid = entries.filter(([, it]) => it.condition && !it.isInvalid);
  const cwd = folderWith(Object.fromEntries(valid.map(([name, it]) => [`${name}.json`, policyOf(it)[0].text])));
  const { stdout } = bylaw(["lint", ".", "--format", "json"], { cwd });
  assert.equal(JSON.parse(stdout).summary.policies, valid.length);
});

for (const [name, excess] of entries.filter(([, it]) => it.question)) {
  test(`${name}: the access is unknown`, () => {
    const access = new Access(sourcesOf(excess));
    const answer = access.can(excess.question);
    assert.equal(answer.decision, "unknown");
    assert.match(answer.needs.join("\n"), excess.refusal);
    assert.deepEqual(access.can(excess.question), answer);
  });
}

for (const [name, pattern] of Object.entries(linearPatterns)) {
  test(`${name} needs no limit on a long text`, () => {
    assert.equal(new Engine({ policies: policyOf(pattern) }).check(sourcesOf(pattern)).summary.pass, 1);
  });
}
