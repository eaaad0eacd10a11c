// A rule that tests `written` finds a secret while the run goes on. No result may show it, whichever was judged first.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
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

const topic = (properties) => `Resources:\n  Topic:\n    Type: AWS::SNS::Topic\n    Properties: ${properties}\n`;

for (const operator of ["equals", "notEquals"]) {
  test(`a trace of ${operator} does not show what a change made from a secret`, () => {
    const operations = [{ operation: "add", field: "properties.Copy", value: `[concat('x-', ${SETTING})]` }];
    const always = { field: "name", exists: true };
    const copier = policy("copier", "AWS::SNS::Topic", always, { effect: "modify", details: { operations } });
    const copyReader = policy("reader", "AWS::SNS::Topic", { field: "properties.Copy", [operator]: "ok" });
    const sources = [{ name: "stack.yaml", text: topic(`{Setting: ${SECRET}}`) }];
    const explain = (...policies) => JSON.stringify(engineOf(...policies).explain(sources, { policy: "reader" }));
    assert.match(explain(copier, copyReader), /x-hunter2/);
    assert.doesNotMatch(explain(copier, copyReader, finder), SHOWN);
  });
}

test("a baseline notices a change in a computed value beside a secret", () => {
  const rule = policy("size", "AWS::SNS::Topic", {
    allOf: [
      { value: `[empty(${SETTING})]`, equals: false },
      { value: "[toLower(field('properties.Size'))]", notEquals: "small" },
    ],
  });
  const cwd = folderWith({
    "stack.yaml": topic(`{Setting: ${SECRET}, Size: Medium}`),
    "policies.json": JSON.stringify([rule, finder]),
  });
  const check = (...flags) =>
    bylaw(["check", "stack.yaml", "--policy", "policies.json", "--baseline", "baseline.json", ...flags], { cwd });
  check("--update-baseline");
  assert.equal(check().status, 0);
  writeFileSync(join(cwd, "stack.yaml"), topic(`{Setting: ${SECRET}, Size: Huge}`));
  assert.equal(check().status, 1);
});

test("a range does not tell how long a secret is", () => {
  const { results } = engineOf(finder).check([{ name: "stack.yaml", text: topic(`{Setting: ${SECRET}}`) }]);
  const { line, column, endLine, endColumn } = results[0].reasons[0].location;
  assert.deepEqual([line, column, endLine, endColumn], [4, 27, 4, 27]);
});

test("a run in parts masks a resource group's tag that another part finds to be a secret", () => {
  const group = "/subscriptions/s/resourceGroups/g";
  const member = (type, name) => ({ id: `${group}/providers/${type}/${name}`, name, type, location: "x" });
  const inventory = [
    { id: group, name: "g", type: "Microsoft.Resources/subscriptions/resourceGroups", tags: { note: SECRET } },
    member("Microsoft.Sql/servers", "a"),
    ...["b", "c", "d"].map((name) => member("Microsoft.Web/sites", name)),
  ];
  const value = "[resourceGroup().tags.note]";
  const cwd = folderWith({
    "inventory.jsonl": inventory.map((entry) => JSON.stringify(entry)).join("\n"),
    "reader.json": JSON.stringify(policy("reader", "Microsoft.Web/sites", { value, notEquals: "ok" })),
    "finder.json": JSON.stringify(policy("finder", "Microsoft.Sql/servers", { value, written: true })),
  });
  const env = { BYLAW_PART_BYTES: "100" };
  const check = (...flags) => bylaw(["check", "inventory.jsonl", "--policy", "reader.json", ...flags], { cwd, env });
  assert.match(check().stdout, SHOWN);
  const { status, stdout } = check("--policy", "finder.json");
  assert.equal(status, 1);
  assert.doesNotMatch(stdout, SHOWN);
});
