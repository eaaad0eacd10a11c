// A rule that tests `written` finds a secret while the run goes on. No result may show it, whichever was judged first.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Engine } from "bylaw";
import { bylaw } from "../support/cli.mjs";
import { folderWith } from "../support/folders.mjs";

const SECRET = "hunter2";
const SETTING = "field('properties.Setting')";

const policy = (name, type, condition, then = { effect: "deny" }) => ({
  name,
  if: { allOf: [{ field: "type", equals: type }, condition] },
  then,
});
const finder = policy("finder", "AWS::SNS::Topic", { field: "properties.Setting", written: true });
const reader = (condition, then) => policy("reader", "AWS::SQS::Queue", condition, then);
const copying = (value) =>
  reader(
    { field: "properties.Other", equals: "x" },
    { effect: "modify", details: { operations: [{ operation: "add", field: "properties.Copy", value }] } },
  );

const READERS = {
  "the value found": reader({ field: "properties.Setting", notEquals: "x" }),
  "the object around it": reader({ field: "properties", exists: true }),
  "the value wanted": reader({ field: "properties.Other", notEquals: `[${SETTING}]` }),
  "text that is made from it": reader({ value: `[concat(toUpper(${SETTING}), field('name'))]`, notEquals: "x" }),
  "a piece of it": reader({
    count: { value: `[split(${SETTING}, '-')]`, where: { value: "[current()]", notEquals: "x" } },
    greater: 0,
  }),
  "a change that copies it": copying(`[${SETTING}]`),
  "a change that is made from it": copying(`[concat(${SETTING}, '!')]`),
};

/** Two resources that share one written value. Only the topic's rule finds that it is a secret. */
function template(order) {
  const properties = (at) => `Properties: {Other: x, Setting: ${at === 0 ? `&shared ${SECRET}` : "*shared"}}`;
  const resources = order.map((type, at) => `  R${at}: {Type: "${type}", ${properties(at)}}\n`);
  return `Resources:\n${resources.join("")}`;
}

const ORDERS = {
  "found last": ["AWS::SQS::Queue", "AWS::SNS::Topic"],
  "found first": ["AWS::SNS::Topic", "AWS::SQS::Queue"],
};
const SHOWN = new RegExp(SECRET, "i");
const engineOf = (...policies) => new Engine({ policies: [{ name: "policies.json", value: policies }] });

for (const [when, order] of Object.entries(ORDERS)) {
  const sources = [{ name: "stack.yaml", text: template(order) }];

  for (const [what, rule] of Object.entries(READERS)) {
    test(`a secret that is ${when} is masked in ${what}`, () => {
      assert.match(JSON.stringify(engineOf(rule).check(sources)), SHOWN, "without the finder, it is no secret");
      const engine = engineOf(rule, finder);
      for (const report of [engine.check(sources), engine.explain(sources, { policy: "reader" })]) {
        assert.match(JSON.stringify(report), /"\$secret"/);
        assert.doesNotMatch(JSON.stringify(report), SHOWN);
      }
    });
  }

  test(`what a policy itself says stays in view beside a secret that is ${when}`, () => {
    const { results } = engineOf(READERS["text that is made from it"], finder).check(sources);
    assert.match(results.find((it) => it.policy === "reader").reasons[0].text, / is <secret>; wanted "x"$/);
  });

  test(`fix does not copy a secret that is ${when}`, () => {
    const { fixed, left } = engineOf(READERS["a change that copies it"], finder).fix(sources, { policy: "reader" });
    assert.deepEqual(fixed, []);
    assert.deepEqual(
      left.map(({ reason }) => reason),
      ["the new value would be copied from a secret"],
    );
  });

  test(`a baseline does not store a secret that is ${when}`, () => {
    const rules = Object.values(READERS).map((rule, at) => ({ ...rule, name: `reader-${at}` }));
    const cwd = folderWith({ "stack.yaml": template(order), "policies.json": JSON.stringify([...rules, finder]) });
    const flags = ["--policy", "policies.json", "--baseline", "baseline.json", "--update-baseline"];
    const { stdout } = bylaw(["check", "stack.yaml", ...flags], { cwd });
    const baseline = readFileSync(join(cwd, "baseline.json"), "utf8");
    assert.match(baseline, /reader-3/);
    assert.doesNotMatch(stdout + baseline, SHOWN);
  });
}
