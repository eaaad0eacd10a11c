import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { setting } from "../support/fixes.mjs";
import { needsChromium, seriousAxeFindings } from "../support/playground.mjs";
import {
  accessText,
  button,
  drop,
  headline,
  showView,
  tabsOf,
  textIn,
  verdicts,
} from "../support/playground-actions.mjs";
import { playgroundForSuite } from "../support/playground-suite.mjs";
import {
  bucketPolicy,
  bucketTemplate,
  failingTemplate,
  passingTemplate,
  STATUS_FIELD,
  versioningPolicy,
} from "../support/samples.mjs";

const policyFiles = (policy) => [{ name: "policy.json", text: JSON.stringify(policy) }];
const policies = policyFiles(versioningPolicy);
const stack = (text, name = "stack.yaml") => ({ name, text });
const shop = (version) => ({
  name: "shop.yaml",
  text: readFileSync(new URL(`../../../examples/iam/${version}/shop.yaml`, import.meta.url), "utf8"),
});

const HUGE = { name: "huge.yaml", text: " ", times: 16 * 2 ** 20 + 1 };
const BINARY = { name: "image.png", text: "PNG\0\0" };
const VIEWER = "roles/storage.objectViewer";

async function ask(page, { principal = "user:ben@example.com", kind = "role", what = VIEWER, context = "" }) {
  await button(page, "Can X do Y on Z?").click();
  await page.getByLabel("Can principal").fill(principal);
  await page.getByLabel("Ask about").selectOption(kind);
  await page.getByLabel("Action or role").fill(what);
  await page.getByLabel("On resource").fill("StorageBucket/logs");
  if (await page.getByLabel("Request context").isHidden()) await page.getByText("Request context, for").click();
  await page.getByLabel("Request context").fill(context);
  await page.getByRole("button", { name: /^Ask/ }).click();
  return accessText(page);
}

describe("the playground gives no false answer", needsChromium, () => {
  const { open, openAccess } = playgroundForSuite();

  test("every refused file is named, and there is no all-clear until each is read or left out", async (t) => {
    const page = await open(t, { policies });
    await drop(page, "Documents", [HUGE, BINARY, stack(passingTemplate)]);
    await button(page, "stack.yaml").waitFor();
    assert.equal(await headline(page), "Not fully checked: 2 errors");
    assert.match(await page.locator(".problems").innerText(), /huge\.yaml .*16 MB.*image\.png .*not text/s);
    assert.deepEqual(await seriousAxeFindings(page), []);
    await page.reload();
    assert.equal(await headline(page), "Not fully checked: 2 errors");

    await button(page, "Leave out image.png").click();
    assert.equal(await headline(page), "Not fully checked: 1 error");
    await drop(page, "Documents", [stack(passingTemplate, "huge.yaml")]);
    await button(page, "huge.yaml").waitFor();
    assert.equal(await headline(page), "Everything passes");
  });

  test("a refused policy is no all-clear either", async (t) => {
    const page = await open(t, { policies, documents: [stack(passingTemplate)] });
    await drop(page, "Policies", [BINARY]);
    await button(page, "Leave out image.png").waitFor();
    assert.equal(await headline(page), "Not fully checked: 1 error");
  });

  test("a refused file leaves access open", async (t) => {
    const page = await openAccess(t, { documents: [shop("after")], earlier: [shop("after")] });
    await drop(page, "Documents", [HUGE]);
    await button(page, "Leave out huge.yaml").waitFor();
    assert.match(await ask(page, { principal: "user:eve@example.com" }), /huge\.yaml was not read.*Unknown/);
    await button(page, "Gained and lost").click();
    await page.getByText("The versions cannot be compared").waitFor();

    await button(page, "Use the documents as the earlier version").click();
    await button(page, "Leave out huge.yaml").click();
    assert.match(await accessText(page), /huge\.yaml was not read.*cannot be compared/);
  });

  test("a gap is listed as one, and leaves no all-clear in either view", async (t) => {
    const nested =
      "  Inner: {Type: AWS::CloudFormation::Stack, Properties: {TemplateURL: https://example.com/a.yaml}}\n";
    const page = await open(t, { policies, documents: [stack(passingTemplate + nested)], context: { regoin: "x" } });
    assert.equal(await headline(page), "Not fully checked: 1 gap");
    assert.deepEqual(await page.locator(".problems strong").allTextContents(), ["Gap", "Warning"]);
    assert.deepEqual(await seriousAxeFindings(page), []);
    await showView(page, "Access");
    assert.match(await accessText(page), /gap: .*No bindings in the parts that were read/);
  });

  test("the resources that no policy applies to are counted, with their types", async (t) => {
    const others = "  A: {Type: AWS::SNS::Topic}\n  B: {Type: AWS::SQS::Queue}\n  C: {Type: AWS::SQS::Queue}\n";
    const page = await open(t, { policies, documents: [stack(passingTemplate + others)] });
    assert.equal(
      await page.locator(".uncovered").textContent(),
      "No policy applies to 3 of 4 resources: AWS::SQS::Queue (2), AWS::SNS::Topic (1)",
    );
  });

  test("a mistake in a question is named, and is not answered", async (t) => {
    const page = await openAccess(t, { documents: [shop("after")] });
    const at = (time) => JSON.stringify({ request: { time } });
    for (const [question, expected] of [
      [{ what: "storage.objects.get" }, /ask about it as an action/],
      [{ what: "storage.objects.get", principal: "" }, /ask about it as an action/],
      [{ kind: "action" }, /is a role, not an action/],
      [{ context: at("2026-01-01") }, /request\.time in the context must be/],
      [{ context: at("2026-01-01T10:00:00Z") }, /With the request context.*Allowed/],
    ]) {
      const text = await ask(page, question);
      assert.match(text, expected);
      assert.doesNotMatch(text, /Not granted|Nobody/);
    }
  });

  const deployment = (namespace, replicas) =>
    JSON.stringify({
      apiVersion: "apps/v1",
      kind: "Deployment",
      metadata: { name: "web", namespace },
      spec: { replicas },
    });
  test("Apply fix changes the chosen one of two resources of one name", async (t) => {
    const text = (first, second) => `${deployment("a", first)}\n---\n${deployment("b", second)}`;
    const page = await open(t, {
      policies: policyFiles(setting("spec.replicas", 2).value),
      documents: [stack(text(1, 1))],
    });
    await page.getByRole("listbox").getByRole("option").nth(1).click();
    await button(page, "Apply fix").click();
    await button(page, "Undo").waitFor();
    assert.equal(await textIn(page, "Documents"), text(1, 2));
  });

  const against = (pseudo, value) => ({
    policies: policyFiles(bucketPolicy({ field: STATUS_FIELD, equals: value })),
    documents: [stack(bucketTemplate(`!Ref ${pseudo}`))],
  });
  for (const [pseudo, failing, key, passing] of [
    ["AWS::Region", "us-east-1", "region", "eu-west-1"],
    ["AWS::Partition", "aws-cn", "region", "eu-west-1"],
    ["AWS::AccountId", "111122223333", "accountId", "444455556666"],
    ["AWS::StackName", "prod", "stackName", "test"],
  ]) {
    test(`the verdict follows the context after trying the failing ${pseudo}`, async (t) => {
      const page = await open(t, against(pseudo, failing));
      await page.getByRole("button", { name: /^Try the failing/ }).click();
      assert.deepEqual(await verdicts(page), ["Logs Fail"]);
      const field = page.getByLabel(key, { exact: true });
      if (await field.isHidden()) await page.getByText("Context", { exact: true }).click();
      await field.fill(passing);
      assert.deepEqual(await verdicts(page), ["Logs Pass"]);
    });
  }

  test("a parameter of an older link that wins over the context says so, until the context changes", async (t) => {
    const settings = { parameters: { "AWS::Region": "us-east-1" }, context: { region: "eu-west-1" } };
    const page = await open(t, { ...against("AWS::Region", "us-east-1"), ...settings });
    assert.deepEqual(await verdicts(page), ["Logs Fail"]);
    await page.getByText("Context", { exact: true }).click();
    await page.getByText("Overridden by AWS::Region").waitFor();
    await page.getByLabel("The whole context as JSON").fill('{"region": "eu-west-2"}');
    assert.deepEqual(await verdicts(page), ["Logs Pass"]);
  });

  test("Access names the settings that it reads the documents with", async (t) => {
    const page = await openAccess(t, {
      documents: [shop("after")],
      context: { project: "other" },
      anyParameters: true,
    });
    assert.match(await accessText(page), /settings: project = other, defaults ignored/);
  });

  for (const name of ["stack.yaml", "stack (1).yaml"]) {
    test(`a newer copy called ${name} is offered in place of the open file, which Undo brings back`, async (t) => {
      const page = await open(t, { policies, documents: [stack(failingTemplate)] });
      await drop(page, "Documents", [stack(passingTemplate, name)]);
      await button(page, "Replace").waitFor();
      assert.deepEqual(await seriousAxeFindings(page), []);
      await button(page, "Replace").click();
      await button(page, "Undo").waitFor();
      assert.deepEqual([await tabsOf(page, "Documents"), await verdicts(page)], [["stack.yaml"], ["Logs Pass"]]);
      await button(page, "Undo").click();
      assert.deepEqual([await tabsOf(page, "Documents"), await verdicts(page)], [["stack.yaml"], ["Logs Fail"]]);
    });
  }

  test("the offer can be declined, and the same text needs none", async (t) => {
    const page = await open(t, { policies, documents: [stack(failingTemplate)] });
    await drop(page, "Documents", [stack(passingTemplate)]);
    await button(page, "Replace").press("Escape");
    await drop(page, "Documents", [stack(failingTemplate), stack(failingTemplate, "other.yaml")]);
    await button(page, "other.yaml").waitFor();
    await drop(page, "Documents", [stack(passingTemplate)]);
    await button(page, "Keep both").click();
    await button(page, "stack-2.yaml").waitFor();
    assert.deepEqual(await tabsOf(page, "Documents"), ["stack.yaml", "other.yaml", "stack-2.yaml"]);
    assert.deepEqual(await verdicts(page), ["Logs Fail", "Logs Fail", "Logs Pass"]);
  });

  test("replacing a file shows the access that was lost", async (t) => {
    const page = await openAccess(t, { documents: [shop("after")], earlier: [shop("after")] });
    await button(page, "Gained and lost").click();
    await drop(page, "Documents", [shop("before")]);
    await button(page, "Replace").click();
    await page.getByRole("region", { name: "Lost" }).getByText("roles/storage.objectAdmin").first().waitFor();
  });
});
