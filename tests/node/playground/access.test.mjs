import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { needsChromium, seriousAxeFindings } from "../support/playground.mjs";
import { playgroundForSuite } from "../support/playground-suite.mjs";

const VIEWER = "roles/storage.objectViewer";
const BROKEN = { name: "broken.yaml", text: "a: [" };

const shop = (version) => [
  {
    name: "shop.yaml",
    text: readFileSync(new URL(`../../../examples/iam/${version}/shop.yaml`, import.meta.url), "utf8"),
  },
];

const member = ([principal, role, project], index) =>
  JSON.stringify({
    apiVersion: "iam.cnrm.cloud.google.com/v1beta1",
    kind: "IAMPolicyMember",
    metadata: { name: `grant-${index}` },
    spec: { member: principal, role, resourceRef: { kind: "Project", external: `projects/${project}` } },
  });
const grants = (rows) => [{ name: "grants.yaml", text: rows.map(member).join("\n---\n") }];
const template = (Resources) => [{ name: "stack.json", text: JSON.stringify({ Resources }) }];

const button = (page, name) => page.getByRole("button", { name });
const rows = (page) => page.locator(".access-table tbody tr");
const idle = (page) =>
  page.waitForFunction(
    () => document.querySelector(".access") && !document.querySelector('.access [aria-busy="true"]'),
  );
const textOf = async (page, selector) => (await page.locator(selector).allTextContents()).join("\n");

async function ask(page, { principal = "", kind = "role", what, resource, context }) {
  await button(page, "Can X do Y on Z?").click();
  await page.getByLabel("Can principal").fill(principal);
  await page.getByLabel("Ask about").selectOption(kind);
  await page.getByLabel("Action or role").fill(what);
  await page.getByLabel("On resource").fill(resource);
  if (context) {
    if (await page.getByLabel("Request context").isHidden()) await page.getByText("Request context, for").click();
    await page.getByLabel("Request context").fill(context);
  }
  await button(page, /^Ask/).click();
  await idle(page);
  return textOf(page, ".access-answer");
}

async function compare(page) {
  await button(page, "Gained and lost").click();
  await idle(page);
  return textOf(page, ".access-diff");
}

describe("the playground's Access view", needsChromium, () => {
  const { openAccess } = playgroundForSuite();

  test("an empty tab is no mistake", async (t) => {
    const page = await openAccess(t, {
      documents: [...shop("after"), { name: "new.yaml", text: "" }],
      earlier: shop("after"),
    });
    assert.match(await compare(page), /Nobody gains or loses access/);
  });

  test("the keyboard chooses a node, whose bindings link to their lines", async (t) => {
    const page = await openAccess(t, { documents: shop("after") });
    assert.equal(await rows(page).count(), 4);
    assert.equal(await page.locator(".access-picture .conditional").count(), 2);

    await button(page, /^Principal user:ben/).press("ArrowRight");
    assert.match(await page.locator(".node:focus").getAttribute("aria-label"), /^Role or actions /);
    await button(page, /^Principal user:ben/).press("Enter");
    assert.match(await textOf(page, ".access-table tbody"), /^allowuser:ben.*if request\.time.*shop\.yaml:\d+$/);
    assert.equal(await page.locator(".node").count(), 3);
    await page.keyboard.press("Escape");
    assert.equal(await rows(page).count(), 4);

    await page.getByLabel("Filter bindings").fill("conditional");
    await button(page, /^shop\.yaml:\d+$/).click();
    assert.match(await page.locator(".cm-revealed").textContent(), /user:ben@example\.com/);
  });

  test("200 bindings fold into groups that open, and a public principal is never folded", async (t) => {
    const many = Array.from({ length: 199 }, (_, n) => [
      `user:u${n % 67}@example.com`,
      `roles/s${n % 7}.r${n % 41}`,
      `p${n % 31}`,
    ]);
    const page = await openAccess(t, { documents: grants([...many, ["allUsers", VIEWER, "p0"]]) });
    assert.equal(await textOf(page, ".access-count"), "200 bindings");
    assert.ok((await page.locator(".node").count()) <= 3 * 18);
    assert.equal(await button(page, "Principal allUsers, anyone").count(), 1);

    await button(page, /^Principal .*a group of/).click();
    assert.equal(await button(page, /^Principal .*a group of/).count(), 0);
    await button(page, /^Principal user:/)
      .first()
      .click();
    assert.match(await textOf(page, ".access-count"), /^[23] of 200 bindings$/);
  });

  test("long names that differ in the middle are shortened apart", async (t) => {
    const named = (stage) => [`user:a-very-long-team-name-${stage}-and-a-long-ending@example.com`, VIEWER, "p"];
    const page = await openAccess(t, { documents: grants([named("live"), named("test")]) });
    assert.match(await textOf(page, ".node text:not(.tag)"), /^user:.*…live.*\nuser:.*…test/);
  });

  test("a denial has a cross, and an exception is part of the name", async (t) => {
    const Statement = [{ Effect: "Deny", NotAction: "s3:GetObject", Resource: "*" }];
    const Policies = [{ PolicyName: "p", PolicyDocument: { Statement } }];
    const page = await openAccess(t, {
      documents: template({ Ana: { Type: "AWS::IAM::User", Properties: { Policies } } }),
    });
    assert.equal(await page.locator(".access-picture .deny .cross").count(), 2);
    assert.equal(await button(page, "* except s3:GetObject").count(), 1);
    assert.match(
      await ask(page, { principal: "Ana", kind: "action", what: "s3:PutObject", resource: "arn:aws:s3:::b/k" }),
      /Denied by a rule/,
    );
  });

  test("the form answers, and says what an answer depends on", async (t) => {
    const page = await openAccess(t, { documents: shop("after") });
    const ben = { principal: "user:ben@example.com", what: VIEWER, resource: "StorageBucket/logs" };
    const at = (time) => JSON.stringify({ request: { time } });
    for (const [question, expected] of [
      [ben, /Conditional.*Depends on.*getHours/],
      [{ ...ben, principal: "" }, /^Who can.*Alloweduser:ana.*Conditionaluser:ben/],
      [
        { ...ben, principal: "user:ana@example.com", kind: "action", what: "storage.objects.get" },
        /Unknown.*Roles and groups/,
      ],
      [{ ...ben, context: at("2027-01-15T09:00:00Z") }, /Allowed.*shop\.yaml:\d+/],
      [{ ...ben, context: at("2027-01-15T22:00:00Z") }, /Not granted/],
      [{ ...ben, context: "{" }, /the request context is not JSON/],
    ]) {
      assert.match(await ask(page, question), expected);
    }
  });

  test("role and group files settle an answer", async (t) => {
    const roles = [
      { name: "viewer.yaml", text: `name: ${VIEWER}\nincludedPermissions: [storage.objects.get]` },
      { name: "groups.json", text: '{"group:ops@example.com": ["user:ana@example.com"]}' },
    ];
    const page = await openAccess(t, { documents: grants([["group:ops@example.com", VIEWER, "p"]]), roles });
    const question = {
      principal: "user:ana@example.com",
      kind: "action",
      what: "storage.objects.get",
      resource: "projects/p",
    };
    assert.match(await ask(page, question), /Allowed/);
  });

  test("the diff tells certain changes from possible ones", async (t) => {
    const page = await openAccess(t, { documents: shop("after"), earlier: shop("before") });
    await compare(page);
    const gained = await textOf(page, '[aria-label="Gained"] article');
    assert.match(gained, /\+ gained.*roles\/storage\.objectAdmin/);
    assert.match(gained, /\+ possibly wideruser:ben/);
    assert.match(await textOf(page, '[aria-label="Lost"] article'), /possibly narroweruser:ben/);

    await page.locator('[aria-label="Lost"] summary').click();
    await button(page, /\(earlier\)$/).click();
    assert.match(await page.getByLabel("Earlier version").locator(".cm-revealed").textContent(), /user:ben/);
  });

  test("the documents become the earlier version, and the diff follows typing", async (t) => {
    const page = await openAccess(t, { documents: grants([["user:ana@example.com", VIEWER, "p"]]) });
    await compare(page);
    await button(page, "Use the documents as the earlier version").click();
    assert.match(await compare(page), /Nobody gains or loses/);
    await page.locator(".access .cm-content").press("ControlOrMeta+a");
    await page.keyboard.press("Delete");
    await page.keyboard.insertText(member(["user:ben@example.com", VIEWER, "p"], 0));
    assert.match(await compare(page), /gaineduser:ben.*lostuser:ana/);
  });

  test("what was not read never looks like no access", async (t) => {
    const page = await openAccess(t, { documents: [BROKEN], earlier: shop("before") });
    assert.match(
      await textOf(page, ".access-panel"),
      /was not read.*broken\.yaml.*No bindings in the parts that were read/,
    );
    assert.match(await ask(page, { what: VIEWER, resource: "projects/p" }), /Not known|Unknown/);
    assert.match(await compare(page), /cannot be compared/);

    const Child = { Type: "AWS::CloudFormation::Stack", Properties: { TemplateURL: "https://example.com/child.json" } };
    const Logs = { Type: "AWS::S3::Bucket" };
    const nested = await openAccess(t, { documents: template({ Logs, Child }), earlier: template({ Logs }) });
    assert.match(await compare(nested), /New or changed, and not read: possibly a gain/);
  });

  test("markup in a principal stays text", async (t) => {
    const principal = "user:<img src=x onerror=alert(1)>@example.com";
    const page = await openAccess(t, { documents: grants([[principal, VIEWER, "p"]]), earlier: shop("before") });
    for (const show of [
      () => textOf(page, ".node"),
      () => textOf(page, ".access-table"),
      () => ask(page, { what: VIEWER, resource: "projects/p" }),
      () => compare(page),
    ]) {
      assert.ok((await show()).includes(principal));
      assert.equal(await page.locator(".access img").count(), 0);
    }
  });

  for (const [colorScheme, width] of [
    ["light", 1440],
    ["dark", 1440],
    ["light", 390],
  ]) {
    test(`axe finds nothing serious, ${colorScheme} at ${width} px`, async (t) => {
      const workspace = { documents: shop("after"), earlier: shop("before") };
      const page = await openAccess(t, workspace, { colorScheme, viewport: { width, height: 900 } });
      assert.equal(await page.locator(".access-picture").count(), width > 390 ? 1 : 0);
      for (const show of [
        () => {},
        () => ask(page, { what: VIEWER, resource: "StorageBucket/logs" }),
        () => compare(page),
      ]) {
        await show();
        assert.deepEqual(await seriousAxeFindings(page), []);
        assert.ok(await page.locator(".access-panel").evaluate((it) => it.scrollWidth <= it.clientWidth));
      }
    });
  }
});
