import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { bylaw } from "../support/cli.mjs";
import { folderWith } from "../support/folders.mjs";

const SUB = "/subscriptions/1111";
const AUTH = "/providers/Microsoft.Authorization";
const STORAGE = "Microsoft.Storage/storageAccounts";
const PLACE = ["--subscription", "1111", "--resource-group", "shop"];
const isStorage = { field: "type", equals: STORAGE };
const inWest = { field: "location", equals: "westus" };
const noOwner = { field: "tags.owner", exists: false };
const parameters = { effect: { type: "String", defaultValue: "Deny" }, word: { type: "String", defaultValue: "x" } };
const rule = (allOf, effect = "[parameters('effect')]") =>
  JSON.parse(`{"if":${JSON.stringify({ allOf })},"then":{"effect":"${effect}"}}`);

const definition = (more = {}, name = "west") => ({
  name,
  properties: { parameters, policyRule: rule([isStorage, inWest]), ...more },
});
const withRule = (...conditions) => definition({ policyRule: rule(conditions) });
const assignment = (more = {}, name = "guard") => ({
  name,
  properties: { scope: SUB, policyDefinitionId: `${SUB}${AUTH}/policyDefinitions/west`, ...more },
});
const exemption = (more = {}) => ({
  name: "waiver",
  properties: {
    scope: `${SUB}/resourceGroups/shop`,
    policyAssignmentId: `${SUB}${AUTH}/policyAssignments/guard`,
    ...more,
  },
});
const member = (name, more) => ({ policyDefinitionId: `${SUB}${AUTH}/policyDefinitions/${name}`, ...more });
const initiative = (...policyDefinitions) => ({ name: "set", properties: { policyDefinitions } });
const builtIn = (name = "guid") => ({
  ...definition({ policyType: "BuiltIn" }, name),
  id: `${AUTH}/policyDefinitions/${name}`,
});
const ofBuiltIn = { policyDefinitionId: `${AUTH}/policyDefinitions/guid` };

/** As the Azure CLI prints it. */
const exported = (collection, { name, properties }, more) => ({
  id: `${properties.scope ?? SUB}${AUTH}/${collection}/${name}`,
  name,
  type: `Microsoft.Authorization/${collection}`,
  systemData: { createdBy: "ann" },
  description: null,
  metadata: { createdBy: "ann", createdOn: "2024-01-01T00:00:00Z", updatedBy: null, updatedOn: null },
  ...properties,
  ...more,
});
const exportedDefinition = exported("policyDefinitions", definition(), {
  mode: "Indexed",
  policyType: "Custom",
  version: "1.0.0",
  versions: ["1.0.0"],
});
const exportedAssignment = (more) =>
  exported("policyAssignments", assignment(more), {
    enforcementMode: "Default",
    notScopes: [],
    identity: null,
    definitionVersion: "1.*.*",
  });
const tenant = [builtIn(), exportedDefinition, exportedAssignment()];

const template = (more = {}, declared = {}) => ({
  $schema: "https://schema.management.azure.com/schemas/2018-05-01/subscriptionDeploymentTemplate.json#",
  parameters: declared,
  resources: [
    {
      type: "Microsoft.Authorization/policyDefinitions",
      ...JSON.parse(JSON.stringify(definition()).replace('"[p', '"[[p')),
    },
    {
      type: "Microsoft.Authorization/policyAssignments",
      name: "guard",
      properties: {
        policyDefinitionId: "[subscriptionResourceId('Microsoft.Authorization/policyDefinitions', 'west')]",
        ...more,
      },
    },
  ],
});
const word = (value) => ({ parameters: { word: { value } } });
const secure = (defaultValue) => template(word("[parameters('key')]"), { key: { type: "secureString", defaultValue } });
const salt = `
west:
  azurerm_resource.policy_definition_present:
    - policy_rule: ${JSON.stringify(rule([isStorage, inWest]))}
    - parameters: ${JSON.stringify(parameters)}
    - connection_auth: {secret: hunter2}
guard:
  azurerm_resource.policy_assignment_present:
    - scope: ${SUB}
    - definition_name: west
`;
const account = (name, location) => ({
  id: `${SUB}/resourceGroups/shop/providers/${STORAGE}/${name}`,
  name,
  type: STORAGE,
  location,
});
const documents = JSON.stringify([account("far", "westus"), account("near", "uksouth")], null, 2);

function run(before, after, args = []) {
  const file = (side, content) =>
    typeof content === "string"
      ? { [`${side}/policy.sls`]: content }
      : content
        ? { [`${side}/policy.json`]: JSON.stringify(content, null, 2) }
        : {};
  const cwd = folderWith({ ...file("old", before), ...file("new", after), "accounts.json": documents });
  for (const side of ["old", "new"]) mkdirSync(join(cwd, side), { recursive: true });
  return bylaw(["diff", "old", "new", ...args], { cwd });
}

function diff(before, after, args = []) {
  const { status, stdout, stderr } = run(before, after, [...args, "--format", "json"]);
  assert.ok(stdout, stderr);
  assert.doesNotMatch(stdout, /hunter/);
  return { status, ...JSON.parse(stdout) };
}

const sign = (field) => ("old" in field ? ("new" in field ? "~" : "-") : "+");
const IF = "policyRule.if.allOf";

for (const [title, before, after, wanted, args] of [
  ["an export and a folder", tenant, [definition(), assignment()], []],
  ["an export and a template", tenant, template(), []],
  ["an export and a template at its place", tenant, template(), [], PLACE],
  ["an export and Salt", tenant, salt, []],
  [
    "PowerShell's keys",
    {
      Name: "guard",
      Properties: { Scope: SUB.toUpperCase(), PolicyDefinitionId: "WEST", NotScope: [], EnforcementMode: 0 },
    },
    assignment(),
    [],
  ],
  ["keywords in another case", withRule({ Field: "type", EQUALS: STORAGE }), withRule(isStorage), []],
  [
    "one time in two forms",
    exemption({ expiresOn: "2030-01-01T01:00:00+01:00" }),
    exemption({ expiresOn: "2030-01-01T00:00:00Z" }),
    [],
  ],
  ["members in another order", initiative(member("a"), member("b")), initiative(member("b"), member("a")), []],
  [
    "a reference id that Azure made",
    exported("policySetDefinitions", initiative(member("a", { policyDefinitionReferenceId: "123" }))),
    initiative(member("a")),
    [],
  ],
  ["a secret that an export has", [exportedDefinition, exportedAssignment(word("hunter2"))], secure("hunter2"), []],
  [
    "a new secret",
    [exportedDefinition, exportedAssignment(word("hunter2"))],
    secure("hunter3"),
    ["~parameters.word.value"],
  ],
  ["two secrets", secure("hunter2"), secure("hunter3"), ["~parameters.word.value"]],
  [
    "an unknown value",
    template(word("a")),
    template(word("[parameters('p')]"), { p: { type: "string" } }),
    ["~parameters.word.value"],
  ],
  [
    "an empty folder",
    undefined,
    [definition(), initiative(member("west")), assignment(), exemption()],
    ["created west", "created set", "created guard", "created waiver"],
  ],
  ["nothing left", tenant, undefined, ["removed west", "removed guard"]],
  ["a copy of the built-ins", [builtIn("a"), builtIn("b"), builtIn("c")], [builtIn("a"), builtIn("b")], ["removed c"]],
  [
    "Salt's removal",
    salt,
    `${salt}gone:\n  azurerm_resource.policy_assignment_absent: [{name: guard}, {scope: ${SUB}}]`,
    ["removed guard"],
  ],
  [
    "a template for another subscription",
    tenant,
    template(),
    ["created west", "removed west", "created guard", "removed guard"],
    ["--subscription", "2222"],
  ],
  ["another scope", assignment(), assignment({ scope: "/subscriptions/2222" }), ["created guard", "removed guard"]],
  ["a dropped scope", assignment(), assignment({ scope: null }), ["-scope"]],
  ["an inserted condition", withRule(isStorage, inWest), withRule(noOwner, isStorage, inWest), [`+${IF}[0]`]],
  [
    "an insertion beside an edit",
    withRule(isStorage, inWest),
    withRule(isStorage, noOwner, { ...inWest, equals: "WestUS" }),
    [`~${IF}[2].equals`, `+${IF}[1]`],
  ],
  ["two conditions that swap", withRule(isStorage, inWest), withRule(inWest, isStorage), [`-${IF}[0]`, `+${IF}[1]`]],
  ["a condition that is repeated", withRule(isStorage, inWest), withRule(inWest, inWest), [`-${IF}[0]`, `+${IF}[1]`]],
  ["an operand's type", withRule({ value: 1, equals: 1 }), withRule({ value: 1, equals: "1" }), [`~${IF}[0].equals`]],
  [
    "an empty default",
    definition(),
    definition({ parameters: { ...parameters, word: { type: "String", defaultValue: "" } } }),
    ["~parameters.word.defaultValue"],
  ],
  [
    "data that looks like bookkeeping",
    assignment(word({ id: 1, createdBy: null })),
    assignment(word({ id: 2 })),
    ["~parameters.word.value.id", "-parameters.word.value.createdBy"],
  ],
  ["a version's pin", assignment({ definitionVersion: "1.*.*" }), assignment(), ["-definitionVersion"]],
  ["an identity", assignment(), { ...assignment(), identity: { type: "SystemAssigned" } }, ["+identity"]],
  [
    "a custom copy of a built-in",
    [builtIn(), assignment(ofBuiltIn)],
    assignment(member("guid")),
    ["~policyDefinitionId"],
  ],
  [
    "a member's scope",
    initiative(member("a")),
    initiative({ policyDefinitionId: `/subscriptions/2${AUTH}/policyDefinitions/a` }),
    ["~policyDefinitions[0].policyDefinitionId"],
  ],
  ["an expiry", exemption({ expiresOn: "2030-01-01T00:00:00Z" }), exemption(), ["-expiresOn"]],
]) {
  test(`objects: ${title}`, () => {
    const { status, objects } = diff(before, after, args);
    const found = objects.flatMap(
      ({ change, name, fields }) => fields?.map((it) => sign(it) + it.path) ?? `${change} ${name}`,
    );
    assert.deepEqual([status, found], [0, wanted]);
  });
}

test("objects are listed as a reader sorts names", () => {
  const { objects } = diff(
    undefined,
    ["B", "z", "é", "a", "_"].map((name) => definition({}, name)),
  );
  assert.deepEqual(
    objects.map(({ name }) => name),
    ["_", "a", "B", "é", "z"],
  );
});

test("numbers are compared by value, to their last digit", () => {
  const limit = (number) =>
    `{"name": "limit", "if": {"field": "size", "greater": ${number}}, "then": {"effect": "deny"}}`;
  const summary = (before, after) => {
    const cwd = folderWith({ "old.json": limit(before), "new.json": limit(after) });
    return bylaw(["diff", "old.json", "new.json"], { cwd }).stdout;
  };
  assert.match(summary("1.0", "1"), /0 changed/);
  assert.match(summary("9007199254740992", "9007199254740993"), /1 changed/);
});

test("an expiry with no zone is in UTC, wherever the diff runs", () => {
  const cwd = folderWith({
    "old.json": exemption({ expiresOn: "2030-01-01T05:00:00Z" }),
    "new.json": exemption({ expiresOn: "2030-01-01 00:00:00" }),
  });
  const { stdout } = bylaw(["diff", "old.json", "new.json"], { cwd, env: { ...process.env, TZ: "America/New_York" } });
  assert.match(stdout, /1 changed/);
});

const audit = { parameters: { effect: { value: "Audit" } } };
const enforced = [definition(), assignment()];
const setIn = (scope, name) => ({ ...initiative(member(name)), id: `${scope}${AUTH}/policySetDefinitions/set` });
const namesakes = (more) => [
  definition(),
  setIn(SUB, "west"),
  setIn("/subscriptions/2222", "missing"),
  assignment({ policyDefinitionId: setIn(SUB).id, ...more }),
];
const builtInSet = {
  id: `${AUTH}/policySetDefinitions/set`,
  name: "set",
  properties: { policyType: "BuiltIn", policyDefinitions: [ofBuiltIn] },
};
const APPLIED = ["far not-applicable fail", "near not-applicable pass"];

for (const [title, before, after, wantedStatus, wanted, args = []] of [
  ["the same in Salt", tenant, salt, 0, []],
  ["the same in a template", tenant, template(), 0, []],
  ["a renamed assignment", enforced, [definition(), assignment({}, "other")], 0, []],
  ["built-ins that only came with an export", [builtIn(), exportedDefinition], definition(), 0, []],
  ["a first policy", undefined, enforced, 1, APPLIED],
  ["a tenant's first assignment", exportedDefinition, enforced, 1, APPLIED],
  ["an assignment of OLD's built-in", tenant, [...enforced, assignment(ofBuiltIn, "more")], 1, APPLIED],
  [
    "an assignment of OLD's built-in initiative",
    [...tenant, builtInSet],
    [...enforced, assignment({ policyDefinitionId: builtInSet.id }, "more")],
    1,
    APPLIED,
  ],
  ["audit to deny", [definition(), assignment(audit)], enforced, 1, ["far fail fail", "near pass pass"]],
  [
    "enforcement",
    [definition(), assignment({ enforcementMode: "DoNotEnforce" })],
    enforced,
    1,
    ["far fail fail", "near pass pass"],
  ],
  ["a new audit", undefined, [definition(), assignment(audit)], 0, APPLIED],
  ["a new audit that blocks", undefined, [definition(), assignment(audit)], 1, APPLIED, ["--fail-on", "audit"]],
  [
    "a secret as a message",
    undefined,
    template(
      { nonComplianceMessages: [{ message: "[parameters('key')]" }] },
      { key: { type: "secureString", defaultValue: "hunter2" } },
    ),
    1,
    APPLIED,
  ],
  ["a wider rule", definition(), withRule(isStorage), 1, ["near pass fail"]],
  ["a removed exemption", [...enforced, exemption()], enforced, 1, ["far exempt fail", "near exempt pass"]],
  ["a missing definition", enforced, assignment(), 2, ["far fail not-judged", "near pass not-judged"]],
  ["a definition that both sides lack", assignment(), assignment(), 0, []],
  ["a changed assignment of it", assignment(), assignment({ displayName: "Another" }), 2, []],
  ["a changed initiative of it", initiative(member("lost")), initiative(member("lost", { groupNames: ["a"] })), 2, []],
  [
    "another change beside it",
    [assignment(), definition({}, "a")],
    [assignment(), definition({ mode: "All" }, "a")],
    0,
    [],
  ],
  ["the initiative with the whole id, of two with one name", namesakes(), namesakes({ displayName: "Another" }), 0, []],
  ["an unreadable document", enforced, enforced, 2, [], ["missing.json"]],
]) {
  test(`verdicts: ${title}`, () => {
    const { status, flips } = diff(before, after, ["accounts.json", ...args, ...PLACE]);
    const found = flips.map((flip) => `${flip.resource.name} ${flip.old.verdict} ${flip.new.verdict}`);
    assert.deepEqual([status, found], [wantedStatus, wanted]);
  });
}

test("a side that cannot be read is an error, and not an empty side", () => {
  assert.equal(run(enforced, definition({ policyRule: {} })).status, 2);
  assert.equal(bylaw(["diff", "no-such-folder", folderWith({})]).status, 2);
});

for (const [format, snapshot] of [
  ["text", "diff.txt"],
  ["markdown", "diff.md"],
]) {
  test(`--format ${format} prints ${snapshot}`, () => {
    const before = [
      builtIn(),
      exportedDefinition,
      exportedAssignment(audit),
      exemption({ scope: `${SUB}/resourceGroups/lab` }),
    ];
    const after = [
      definition({ displayName: "No `west` @all <b>\u001b[2J\n# US", policyRule: rule([isStorage, noOwner, inWest]) }),
      assignment({ parameters: { effect: { value: "Deny" } } }),
      assignment(member("lost"), "stray"),
    ];
    const { status, stdout } = run(before, after, ["accounts.json", "--format", format]);
    const file = new URL(`../snapshots/${snapshot}`, import.meta.url);
    if (process.env.UPDATE_SNAPSHOTS === "1") writeFileSync(file, stdout);
    assert.deepEqual([status, stdout], [2, readFileSync(file, "utf8")]);
  });
}
