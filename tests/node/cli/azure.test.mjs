import assert from "node:assert/strict";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Engine } from "bylaw";
import { bylaw } from "../support/cli.mjs";
import { folderWith } from "../support/folders.mjs";

const denying = (condition) => ({
  name: "rule",
  properties: { policyRule: { if: condition, then: { effect: "deny" } } },
});
const west = denying({ field: "location", equals: "westus" });
const disk = { type: "Microsoft.Compute/disks", name: "d", location: "westus", properties: { inner: { size: 9 } } };
const stateFor = (path) => `a:\n  azurearm_resource.policy_definition_present:\n    - policy_rule_file: ${path}\n`;

function verdictOf(policy, flags, files = {}) {
  const cwd = folderWith({ "rule.json": policy, "disk.json": disk, ...files });
  const run = bylaw(["check", "disk.json", "--policy", "rule.json", "--all", "--format", "json", ...flags], { cwd });
  return JSON.parse(run.stdout).results[0]?.verdict;
}

test("a file is opened inside the folder of a source, and nowhere else", () => {
  const root = folderWith({
    "outside.json": west,
    "salt-too/rule.json": west,
    "salt/files/rule.json": west,
    "salt/inside.sls": stateFor("files/rule.json"),
    "salt/up.sls": stateFor("../outside.json"),
    "salt/sibling.sls": stateFor("../salt-too/rule.json"),
    "salt/link.sls": stateFor("link.json"),
  });
  symlinkSync(join(root, "outside.json"), join(root, "salt/link.json"));
  const load = (name) => new Engine({ policies: [join(root, "salt", name)] });
  assert.equal(load("inside.sls").policies().length, 1);
  for (const name of ["up.sls", "sibling.sls", "link.sls"]) assert.throws(() => load(name), /was not found/);
  const inMemory = { name: join(root, "salt/inside.sls"), text: stateFor("files/rule.json") };
  assert.throws(() => new Engine({ policies: [inMemory] }), /was not found/);
});

test("a policy folder may hold other states, Bicep and other templates", () => {
  const folder = folderWith({
    "init.sls": stateFor("salt://rule.json"),
    "rule.json": west,
    "web.sls": "{% for name in names %}\n{{ name }}: pkg.installed\n{% endfor %}",
    "main.bicep": "param a string",
    "main.json": { contentVersion: "1.0.0.0", resources: [disk] },
  });
  assert.equal(new Engine({ policies: [folder] }).policies().length, 1);
});

test("flags go into the context, over the file's keys", () => {
  const value = "[concat(subscription().subscriptionId, resourceGroup().name, resourceGroup().location)]";
  const flags = ["--context", "context.json", "--subscription", "s", "--location", "l"];
  const files = { "context.json": { resourceGroup: { name: "g", location: "other" } } };
  assert.equal(verdictOf(denying({ value, equals: "sgl" }), flags, files), "fail");
  assert.equal(verdictOf(denying({ value, equals: "shl" }), [...flags, "--resource-group", "h"], files), "fail");
});

test("--management-group settles an assignment's scope", () => {
  const scope = "/providers/Microsoft.Management/managementGroups/top";
  const policies = [west, { name: "a", properties: { scope, policyDefinitionId: "rule" } }];
  assert.equal(verdictOf(policies, []), "unknown");
  assert.equal(verdictOf(policies, ["--management-group", "top", "--management-group", "team"]), "fail");
});

test("--aliases gives a field its path", () => {
  const name = "Microsoft.Compute/disks/bulk";
  const files = { "aliases.json": [{ name, type: disk.type, defaultPath: "properties.inner.size" }] };
  assert.equal(verdictOf(denying({ field: name, equals: 9 }), ["--aliases", "aliases.json"], files), "fail");
});

test("--complete makes a missing related resource absent", () => {
  const then = { effect: "auditIfNotExists", details: { type: "Microsoft.Network/networkWatchers" } };
  const policy = { if: { field: "type", equals: disk.type }, then };
  assert.deepEqual([verdictOf(policy, []), verdictOf(policy, ["--complete"])], ["unknown", "fail"]);
});
