import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { readExamples } from "../../../scripts/lib/gallery.mjs";
import { fragmentFor, needsChromium, seriousAxeFindings, settled } from "../support/playground.mjs";
import { button, editor, verdicts } from "../support/playground-actions.mjs";
import { playgroundForSuite } from "../support/playground-suite.mjs";

const POLICY = `name: versioned
properties:
  displayName: Buckets keep versions
  parameters:
    wanted: {type: String, defaultValue: Enabled}
  policyRule:
    if:
      allOf:
        - {field: type, equals: "AWS::S3::Bucket"}
        - {field: properties.VersioningConfiguration.Status, notEquals: "[parameters('wanted')]"}
    then: {effect: deny}
`;

const bucket = (status, name = "Logs") => `Resources:
  ${name}:
    Type: AWS::S3::Bucket
    Properties:
      VersioningConfiguration:
        Status: ${status}
`;

const withTemplate = (text) => ({
  policies: [{ name: "policy.yaml", text: POLICY }],
  documents: [{ name: "stack.yaml", text }],
});

const FAILING = withTemplate(bucket("Suspended"));
const MIXED = withTemplate(`${bucket("Suspended")}  Media:
    Type: AWS::S3::Bucket
    Properties: {VersioningConfiguration: {Status: !Ref Mode}}
  Site:
    Type: AWS::S3::Bucket
    Properties: {VersioningConfiguration: {Status: Enabled}}
  Jobs:
    Type: AWS::SQS::Queue
    Properties: {QueueName: !Ref Mode}
Parameters:
  Mode: {Type: String, AllowedValues: [Enabled, Suspended]}
`);

/** Links are kept in tickets and chats, so this one must open for good. */
const VERSION_1_LINK =
  "#v1.XZExT8MwEIX_ynELIEVsDNyGxAIDKg0SQ9PBdV_aCMcOtgNElv87StJSymadn9973zlx50yjGwSWVWKrWrBwdzOo1nDBEd-RZRoLhb3zsbKddx18bBCkskSd8qpFhA9CqXUhCqU4dBB6tBE7-Jwn2RgzLHuD6RVRUwuluoHZCp0sbx5g1FBCO7sNBe08VIQXqnh1Crq6HHMur9cV59ks7mGFEuoaOgptYYdcWc7rgrdO9y1sPAP8-Ae4-AsxVRBKrxPFc99uZoglguu9PnA_uU34FVV8_1aKlC-lyEuPHhUXtDgt6mB64BK6WKKmaZSPPTul38eO0_HYhiXxJGO5y8X8V8Pi7HpcBcttLlg7O-OkXLCyZ7pamYBR0nYGEb8DKG8a-DnXO4NDhc8GXyys99DvnH8A";

const row = (page, name) => page.getByRole("listbox").getByRole("option").filter({ hasText: name });

async function retype(page, name, text) {
  await editor(page, name).press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
  await settled(page);
}

async function steps(page) {
  await page.locator('.detail [aria-busy="false"] .trace').waitFor();
  return (await page.locator(".step").allInnerTexts()).map((text) => text.replace(/\s+/g, " "));
}

describe("the playground", needsChromium, () => {
  const { visit, siteUrl } = playgroundForSuite();

  function scenario(name, options, run) {
    test(name, async (t) => {
      const { page, context } = await visit(t, options);
      context.setDefaultTimeout(15_000);
      await run(page, context);
    });
  }

  scenario("typing changes the verdict and the underline", { workspace: FAILING }, async (page) => {
    assert.deepEqual(await verdicts(page), ["Logs Fail"]);
    await page.locator(".cm-lintRange-error").dblclick();
    await page.keyboard.type("Enabled");
    assert.deepEqual(await verdicts(page), ["Logs Pass"]);
    await page.locator(".cm-lintRange").waitFor({ state: "detached" });
  });

  scenario("a mistake leaves no pass on screen", { workspace: withTemplate(bucket("Enabled")) }, async (page) => {
    await retype(page, "Policies", POLICY.replace("notEquals", "notEqual"));
    assert.deepEqual(await verdicts(page), []);
    assert.match(await page.locator(".status").innerText(), /^Not checked/);
    await editor(page, "Policies").locator(".cm-lintRange-error").first().waitFor();
    await retype(page, "Policies", POLICY);
    await retype(page, "Documents", "Resources: [");
    assert.deepEqual(await verdicts(page), []);
    assert.match(await page.locator(".status").innerText(), /^Not fully checked/);
  });

  const NESTED = "  Inner: {Type: AWS::CloudFormation::Stack, Properties: {TemplateURL: https://example.com/a.yaml}}\n";
  const audit = { name: "audit.yaml", text: POLICY.replace("versioned", "kept").replace("deny", "audit") };
  const auditOfMissing = { ...audit, text: audit.text.replace("VersioningConfiguration", "Other") };
  for (const [name, workspace, headline] of [
    ["an unread stack", withTemplate(bucket("Enabled") + NESTED), "Not fully checked"],
    [
      "an audit beside an unknown deny",
      { ...withTemplate(bucket("!Ref AWS::Region")), policies: [...FAILING.policies, auditOfMissing] },
      "Fails, and may block",
    ],
    ["an audit alone", { ...FAILING, policies: [audit] }, "Fails, but does not block"],
  ]) {
    scenario(`the headline claims only what was judged: ${name}`, { workspace }, async (page) => {
      assert.equal((await page.locator(".status").textContent()).split(":")[0], headline);
    });
  }

  const ONE_LINE =
    '{"Resources":{"A":{"Type":"AWS::S3::Bucket","Properties":{"VersioningConfiguration":{"Status":"Off"}}}}}';
  scenario("a byte order mark or CRLF does not move the underline", { workspace: FAILING }, async (page) => {
    for (const text of [ONE_LINE, bucket('"Off"').replaceAll("\n", "\r\n")]) {
      await retype(page, "Documents", `\ufeff${text}`);
      await page.locator(".cm-lintRange-error", { hasText: /^"Off"$/ }).waitFor();
    }
  });

  scenario("the first hint does not cover the examples", {}, async (page) => {
    await page.getByRole("alert").getByText("Edit the policy").waitFor();
    await button(page, "Examples").click();
    assert.equal(await page.getByRole("alert").innerText(), "");
  });

  scenario("the chosen list is outlined", { workspace: FAILING, colorScheme: "dark" }, async (page) => {
    const outline = (name) => button(page, name).evaluate((it) => getComputedStyle(it).boxShadow !== "none");
    assert.deepEqual([await outline("Results"), await outline("Resources")], [true, false]);
  });

  scenario("every verdict has a trace, and goes to its line", { workspace: MIXED }, async (page) => {
    assert.deepEqual(await verdicts(page), ["Logs Fail", "Media Unknown", "Site Pass", "Jobs Not applicable"]);
    for (const [name, step] of [
      ["Logs", /^true .*Status notEquals .* saw "Suspended"/m],
      ["Media", /^unknown .*Status notEquals/m],
      ["Site", /^false .*Status notEquals .* saw "Enabled"/m],
      ["Jobs", /^false type equals .* saw "AWS::SQS::Queue"/m],
    ]) {
      await row(page, name).click();
      assert.match((await steps(page)).join("\n"), step);
      await page.locator(".cm-revealed", { hasText: `${name}:` }).waitFor();
    }
    await page.locator(".step", { hasText: "type equals" }).click();
    await editor(page, "Policies").locator(".cm-revealed", { hasText: "field: type" }).waitFor();
  });

  for (const id of ["02-partial-policy", "03-stack-set"]) {
    const { workspace } = readExamples().find((example) => example.id === id);
    scenario(`results of one name each have their own trace: ${id}`, { workspace }, async (page) => {
      for (const [verdict, root] of [
        ["Fail", "true all of"],
        ["Pass", "false all of"],
      ]) {
        await row(page, verdict).first().click();
        assert.equal((await steps(page))[0], root);
      }
    });
  }

  scenario("an unknown offers what settles it", { workspace: MIXED }, async (page) => {
    await row(page, "Media").click();
    await button(page, "Set Mode").click();
    await page.getByLabel("Mode").and(page.locator(":focus")).waitFor();
    await button(page, "Try the failing value").click();
    assert.ok((await verdicts(page)).includes("Media Fail"));
    await page.getByLabel("Mode").selectOption("Enabled");
    assert.ok((await verdicts(page)).includes("Media Pass"));
  });

  const regional = withTemplate(bucket("!Ref AWS::Region"));
  scenario("context, policy parameters and packs apply", { workspace: regional }, async (page) => {
    await page.getByText("Policy parameters").click();
    await page.getByLabel("wanted").fill("eu-west-1");
    assert.deepEqual(await verdicts(page), ["Logs Unknown"]);
    await button(page, "Set context.region").click();
    await page.keyboard.type("eu-west-1");
    assert.deepEqual(await verdicts(page), ["Logs Pass"]);
    await page.getByText("Bundled packs").click();
    await page.getByLabel("aws", { exact: true }).check();
    assert.ok((await verdicts(page)).includes("Logs Fail"));
  });

  scenario("resources are shown as rules see them", { workspace: MIXED }, async (page) => {
    await button(page, "Resources").click();
    await row(page, "Jobs").click();
    assert.match(await page.locator(".detail").innerText(), /QueueName: unknown: .*Mode/);
    assert.doesNotMatch(await page.locator(".detail").innerText(), /--param/);
  });

  scenario("files are dropped, renamed, removed and brought back", { workspace: FAILING }, async (page) => {
    const bytes = [...Buffer.from(`\ufeff${bucket("Enabled", "Wide").replaceAll("\n", "\r\n")}`, "utf16le")];
    const dataTransfer = await page.evaluateHandle((bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], "stack.yaml"));
      return transfer;
    }, bytes);
    await editor(page, "Documents").dispatchEvent("drop", { dataTransfer });
    await button(page, "Keep both").click();
    await button(page, "Rename stack-2.yaml").click();
    await page.keyboard.type("wide.yaml\n");
    assert.deepEqual(await verdicts(page), ["Logs Fail", "Wide Pass"]);
    await button(page, "Remove wide.yaml").click();
    assert.deepEqual(await verdicts(page), ["Logs Fail"]);
    await button(page, "Undo").click();
    assert.deepEqual(await verdicts(page), ["Logs Fail", "Wide Pass"]);
  });

  test("a link round-trips", async (t) => {
    const { page } = await visit(t, { workspace: MIXED });
    await page.getByLabel("Mode").selectOption("Enabled");
    await retype(page, "Policies", POLICY.replace("keep versions", "gardées 🪣"));
    await button(page, "Share").click();
    await page.getByText("The link holds the full text of your documents").waitFor();
    await button(page, "Copy").and(page.locator(":enabled")).waitFor();
    const other = await visit(t, { fragment: new URL(await editor(page, "Link").inputValue()).hash });
    assert.deepEqual(await verdicts(other.page), ["Logs Fail", "Media Pass", "Site Pass", "Jobs Not applicable"]);
    assert.match(await row(other.page, "Logs").innerText(), /gardées 🪣/);
  });

  scenario("a link of version 1 opens", { fragment: VERSION_1_LINK }, async (page) => {
    assert.deepEqual(await verdicts(page), ["Jobs Fail"]);
  });

  scenario("a bad link says why, and changes nothing", { workspace: FAILING }, async (page) => {
    for (const [fragment, reason] of [
      [fragmentFor(MIXED).slice(0, -20), "cut short"],
      ["#v1.%%%", "damaged"],
      ["#v2.AAAA", "newer version"],
      [fragmentFor(withTemplate(" ".repeat(9 * 2 ** 20))), "too large"],
      [`#v1.${"A".repeat(1_000_004)}`, "too large"],
      [fragmentFor(null), "no workspace"],
      [fragmentFor({ documents: [{ name: "a", text: 1 }] }), "“documents” are not"],
      [fragmentFor({ parameters: { a: JSON.parse("[".repeat(100) + "]".repeat(100)) } }), "“parameters” are not"],
    ]) {
      await page.evaluate((fragment) => location.assign(fragment), fragment);
      await page.getByRole("alert").getByText(reason).waitFor();
      await button(page, "Dismiss").click();
      assert.deepEqual(await verdicts(page), ["Logs Fail"]);
    }
  });

  scenario("a bad link says why on a first visit too", { fragment: "#v1.AAAA" }, async (page) => {
    assert.match(await page.getByRole("alert").innerText(), /This link cannot be opened/);
  });

  scenario("work survives a reload, and the opening of a link", { workspace: FAILING }, async (page) => {
    await retype(page, "Documents", bucket("Enabled", "Mine"));
    await page.reload();
    assert.deepEqual(await verdicts(page), ["Mine Pass"]);
    await page.goto("about:blank");
    await page.goto(siteUrl() + VERSION_1_LINK);
    assert.deepEqual(await verdicts(page), ["Jobs Fail"]);
    await button(page, "Recent").click();
    await page.getByRole("button", { name: /Edited .*stack\.yaml/ }).click();
    await row(page, "Mine").waitFor();
  });

  scenario("two tabs each keep their work", { workspace: FAILING }, async (first, context) => {
    const second = await context.newPage();
    await second.goto(siteUrl());
    assert.deepEqual(await verdicts(second), ["Logs Fail"]);
    await retype(first, "Documents", bucket("Enabled", "First"));
    await retype(second, "Documents", bucket("Enabled", "Second"));
    await Promise.all([first.reload(), second.reload()]);
    assert.deepEqual([await verdicts(first), await verdicts(second)], [["First Pass"], ["Second Pass"]]);
  });

  scenario("work saved by another version is refused with a message", { workspace: FAILING }, async (page) => {
    await page.evaluate(async () => {
      const done = (request) => new Promise((resolve) => request.addEventListener("success", resolve));
      const database = (await done(indexedDB.open("bylaw-playground"))).target.result;
      const store = database.transaction("workspaces", "readwrite").objectStore("workspaces");
      await done(store.put({ version: 2 }, sessionStorage.getItem("bylaw.current")));
    });
    await page.reload();
    await settled(page);
    assert.match(await page.getByRole("alert").innerText(), /saved by another version/);
  });

  scenario("a worker that dies is reported and replaced", { workspace: FAILING }, async (page) => {
    await steps(page);
    await page.workers()[0].evaluate(() => {
      self.postMessage = () => reportError(new Error("out of memory"));
    });
    await retype(page, "Documents", bucket("Enabled"));
    assert.match(await page.locator(".problems").innerText(), /the evaluator stopped/);
    await retype(page, "Documents", bucket("Enabled", "Again"));
    assert.deepEqual(await verdicts(page), ["Again Pass"]);
  });

  scenario("a worker that hangs is stopped and replaced", { workspace: FAILING }, async (page) => {
    await steps(page);
    await page.clock.install();
    await page.workers()[0].evaluate(() => {
      self.postMessage = () => {};
    });
    await editor(page, "Documents").press("Enter");
    await page.clock.runFor(21_000);
    assert.deepEqual(await verdicts(page), []);
    assert.match(await page.locator(".problems").innerText(), /stopped after 20 seconds/);
    await retype(page, "Documents", bucket("Enabled", "Again"));
    assert.deepEqual(await verdicts(page), ["Again Pass"]);
  });

  const MARKUP = "<img src=x onerror=alert(1)><b>bold</b>";
  const marked = {
    policies: [{ name: `${MARKUP}.yml`, text: POLICY.replace("Buckets keep versions", MARKUP) }],
    documents: [{ name: `${MARKUP}.yaml`, text: bucket(MARKUP, MARKUP) }],
    parameters: { [MARKUP]: MARKUP },
  };
  scenario("markup stays text", { workspace: marked }, async (page) => {
    assert.deepEqual(await verdicts(page), [`${MARKUP} Fail`]);
    assert.ok((await steps(page)).join().includes(MARKUP));
    await page.locator(".cm-lintRange-error").first().hover();
    assert.ok((await page.locator(".cm-diagnostic").innerText()).includes(MARKUP));
    assert.equal(await page.locator("main img, main b").count(), 0);
  });

  const many = Array.from({ length: 3000 }, (_, at) => `  B${at}: {Type: "AWS::S3::Bucket"}\n`).join("");
  scenario("a long list is drawn in part", { workspace: withTemplate(`Resources:\n${many}`) }, async (page) => {
    assert.ok((await verdicts(page)).length < 50);
    await page.getByRole("listbox").press("End");
    await row(page, "B2999").waitFor();
    await page.getByLabel("Filter").fill("b1234");
    assert.deepEqual(await verdicts(page), ["B1234 Fail"]);
  });

  scenario("the keyboard leads from an editor to a result and back", { workspace: MIXED }, async (page) => {
    await editor(page, "Documents").focus();
    for (let presses = 0; presses < 12 && !(await page.locator(".rows:focus").count()); presses++) {
      await page.keyboard.press("Tab");
    }
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("Enter");
    await page.locator(".cm-focused").waitFor();
    await page.keyboard.type("Old");
    assert.ok((await verdicts(page)).includes("OldMedia Unknown"));
  });

  for (const [colorScheme, width] of [
    ["light", 1440],
    ["dark", 1440],
    ["light", 390],
  ]) {
    const options = { workspace: MIXED, colorScheme, viewport: { width, height: 900 } };
    scenario(`axe finds nothing serious: ${colorScheme}, ${width} px`, options, async (page) => {
      for (const action of [
        () => row(page, "Media").click(),
        () =>
          button(page, "Set Mode")
            .click()
            .then(() => page.getByText("Context", { exact: true }).click()),
        () => button(page, "Resources").click(),
        () =>
          button(page, "Share")
            .click()
            .then(() => button(page, "Copy").click()),
        () =>
          button(page, "Recent")
            .click()
            .then(() => button(page, "New workspace").waitFor()),
        () => page.keyboard.press("Escape").then(() => retype(page, "Policies", "name: [")),
      ]) {
        await action();
        await page.locator('[aria-busy="true"]').waitFor({ state: "detached" });
        assert.deepEqual(await seriousAxeFindings(page), []);
        assert.ok(await page.locator("main").evaluate((main) => main.scrollWidth <= innerWidth));
      }
    });
  }
});
