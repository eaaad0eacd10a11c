import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { readExamples } from "../../../scripts/lib/gallery.mjs";
import { needsChromium, seriousAxeFindings, settled } from "../support/playground.mjs";
import { button, textIn } from "../support/playground-actions.mjs";
import { playgroundForSuite } from "../support/playground-suite.mjs";
import {
  bucketTemplate,
  failingTemplate,
  passingTemplate,
  STATUS_FIELD,
  versioningPolicy,
} from "../support/samples.mjs";

const fixOperations = [{ operation: "addOrReplace", field: STATUS_FIELD, value: "Enabled" }];
const fixable = { ...versioningPolicy, properties: { ...versioningPolicy.properties, metadata: { fixOperations } } };

const workspaceOf = (texts, policy = fixable) => ({
  policies: [{ name: "policy.json", text: JSON.stringify(policy, null, 2) }],
  documents: texts.map((text, at) => ({ name: `${at}.yaml`, text })),
});
const computed = bucketTemplate("!Sub Suspended").replace("Logs", "Computed");

const shownText = (page) => textIn(page, "Documents");

async function verdicts(page) {
  await settled(page);
  return page.locator(".row-verdict").allTextContents();
}

async function click(page, name) {
  await button(page, name).click();
  await button(page, "Undo").waitFor();
}

describe("fixes in the playground", needsChromium, () => {
  const { open } = playgroundForSuite();

  test("a fix says what it sets, changes one result, and is undone in the editor", async (t) => {
    const page = await open(t, workspaceOf([failingTemplate.replaceAll("\n", "\r\n"), failingTemplate]));
    await page.getByText(`Sets ${STATUS_FIELD} to "Enabled"`).waitFor();
    await click(page, "Apply fix");
    assert.deepEqual([await verdicts(page), await shownText(page)], [["Fail", "Pass"], passingTemplate]);
    await page.locator(".cm-focused .cm-revealed", { hasText: "Status: Enabled" }).waitFor();
    await page.keyboard.press("ControlOrMeta+z");
    assert.deepEqual([await verdicts(page), await shownText(page)], [["Fail", "Fail"], failingTemplate]);
    assert.equal(await button(page, "Undo").count(), 0);
  });

  test("Fix all covers every file, says what it left, and is undone", async (t) => {
    const page = await open(t, workspaceOf([failingTemplate, failingTemplate, computed]));
    await click(page, "Fix all");
    assert.match(await page.getByRole("alert").innerText(), /^Fixed 2 results\. Left Computed: \w/);
    assert.deepEqual(await verdicts(page), ["Fail", "Pass", "Pass"]);
    await button(page, "Undo").click();
    assert.deepEqual([await verdicts(page), await shownText(page)], [["Fail", "Fail", "Fail"], failingTemplate]);

    await click(page, "Fix all");
    await button(page, "1.yaml").click();
    await page.getByRole("textbox", { name: "Documents" }).press("ControlOrMeta+z");
    assert.deepEqual([await verdicts(page), await shownText(page)], [["Fail", "Fail", "Pass"], failingTemplate]);
  });

  test("a fix that is left gives its reason and no button", async (t) => {
    const page = await open(t, workspaceOf([computed]));
    await page.getByText("Left for you to fix:").waitFor();
    assert.equal(await button(page, "Apply fix").count(), 0);
  });

  test("a policy without a fix offers none", async (t) => {
    const page = await open(t, workspaceOf([failingTemplate], versioningPolicy));
    assert.deepEqual(await verdicts(page), ["Fail"]);
    assert.equal(await page.getByRole("button", { name: /fix/i }).count(), 0);
  });

  test("a modify policy is applied", async (t) => {
    const page = await open(t, readExamples().find(({ id }) => id === "10-modify").workspace);
    await click(page, "Apply fix");
    assert.deepEqual(await verdicts(page), ["Pass", "Pass"]);
    assert.match(await shownText(page), /"costCenter": "4711"/);
  });

  for (const colorScheme of ["light", "dark"]) {
    test(`axe finds nothing serious: ${colorScheme}, 390 px`, async (t) => {
      const page = await open(t, workspaceOf([failingTemplate]), {
        colorScheme,
        viewport: { width: 390, height: 900 },
      });
      await button(page, "Apply fix").waitFor();
      await page.locator('[aria-busy="true"]').first().waitFor({ state: "detached" });
      assert.deepEqual(await seriousAxeFindings(page), []);
      assert.ok(await page.locator("main").evaluate((main) => main.scrollWidth <= innerWidth));
    });
  }
});
