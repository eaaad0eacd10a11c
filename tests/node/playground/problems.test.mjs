import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { Engine } from "bylaw";
import { needsChromium, seriousAxeFindings } from "../support/playground.mjs";
import { editor } from "../support/playground-actions.mjs";
import { playgroundForSuite } from "../support/playground-suite.mjs";

const policy = (condition) => [{ name: "policy.yaml", text: `if: ${condition}\nthen: {effect: deny}\n` }];
const queue = (properties) => [
  { name: "stack.yaml", text: `Resources:\n  Jobs:\n    Type: AWS::SQS::Queue\n    Properties:\n${properties}\n` },
];
const NAMED = policy("{field: properties.QueueName, notEquals: jobs}");

/** The underlined text of each line of an editor. */
async function underlined(page, name) {
  await editor(page, name).locator(".cm-lintRange").first().waitFor();
  const lines = await editor(page, name)
    .locator(".cm-line")
    .evaluateAll((all) => all.map((line) => [...line.querySelectorAll(".cm-lintRange")].map((it) => it.textContent)));
  return lines.map((pieces) => pieces.join("").trim()).filter(Boolean);
}

describe("problems and reasons in the playground", needsChromium, () => {
  const { open, openAccess } = playgroundForSuite();

  for (const [name, properties, expected] of [
    ["a value before a comment", "      QueueName: two words # and more", ["two words"]],
    ["a value of one character", "      {QueueName: x, DelaySeconds: 5}", ["x"]],
    ["a value after wide characters", '      {Note: "né 😀", QueueName: "é😀", DelaySeconds: 5}', ['"é😀"']],
    ["a value on several lines", "      QueueName: first\n        second\n      DelaySeconds: 5", ["first", "second"]],
  ]) {
    test(`a reason underlines exactly ${name}`, async (t) => {
      const page = await open(t, { policies: NAMED, documents: queue(properties) });
      assert.deepEqual(await underlined(page, "Documents"), expected);
    });
  }

  test("a document that ends too soon is underlined at its end", async (t) => {
    const page = await open(t, { policies: NAMED, documents: [{ name: "stack.json", text: '{"Resources": {\n' }] });
    assert.equal((await underlined(page, "Documents")).length, 1);
  });

  test("a problem is underlined exactly, with its code and help in the list and in the editor", async (t) => {
    const policies = policy("{field: name, notEqual: jobs}");
    let problem;
    assert.throws(
      () => new Engine({ policies }),
      (error) => {
        [problem] = error.problems;
        return true;
      },
    );
    assert.equal(problem.code, "unknown-key");
    const page = await open(t, { policies, documents: queue("      QueueName: a") });
    assert.deepEqual(await underlined(page, "Policies"), ["notEqual"]);

    const listed = page.getByRole("list", { name: "Problems" });
    assert.equal(await listed.locator(".problem-help").innerText(), `${problem.help} unknown-key`);
    assert.deepEqual(await seriousAxeFindings(page), []);
    await page.locator(".cm-lintRange").hover();
    assert.equal(await page.locator(".cm-diagnostic").innerText(), `${problem.message}\n${problem.help}\nunknown-key`);
  });

  test("the Access view gives a problem's code", async (t) => {
    const page = await openAccess(t, { documents: [{ name: "stack.yaml", text: "Resources: {}\nResources: {}\n" }] });
    assert.equal(await page.locator(".access-problems .problem-code").innerText(), "duplicate-key");
  });

  test("a message names the page's control in place of a flag, but leaves the user's text alone", async (t) => {
    const [{ name, text }] = queue("      QueueName: !Ref Name");
    const documents = [{ name, text: `${text}Parameters: {Name: {Type: String}}\n` }];
    const page = await open(t, { policies: NAMED, documents, context: { "a --param b": 1 } });
    assert.match(await page.locator(".settle").innerText(), /Name.* with “Document parameters”/);
    assert.equal(await page.locator(".problems code").first().innerText(), "a --param b");
  });
});
