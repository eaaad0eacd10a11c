import assert from "node:assert/strict";
import { test } from "node:test";
import { Engine, read } from "bylaw";
import { folderWith, writeFiles } from "../node/support/folders.mjs";
import { OPENTOFU, output, planOf, TERRAFORM } from "./support/terraform.mjs";

const TWO_RESOURCES = { "main.tf": 'resource "terraform_data" "a" {}\nresource "terraform_data" "b" {}\n' };

const readPlan = (plan) => read([{ name: "plan.json", value: plan }]);

for (const tool of [TERRAFORM, OPENTOFU]) {
  test(`a targeted plan of ${tool.name} is a gap, and a whole one is not`, () => {
    const folder = folderWith(TWO_RESOURCES);
    assert.deepEqual(readPlan(planOf(tool, folder)).problems, []);
    const { problems } = readPlan(planOf(tool, folder, ["-target", "terraform_data.a"]));
    assert.equal(problems.length, 1);
    assert.match(problems[0].message, /was not checked/);
  });
}

// Each `use` is given the id of a `key`, which is known only after apply.
const LINKS = `
  variable "pick" { default = true }
  locals { id = terraform_data.key["b"].id }
  resource "terraform_data" "key" {
    for_each = toset(["a", "b", "c"])
    input    = each.key
  }
  module "direct" {
    source = "./use"
    key    = terraform_data.key["a"].id
  }
  resource "terraform_data" "each" {
    for_each         = terraform_data.key
    triggers_replace = each.value.id
  }
  resource "terraform_data" "index" {
    for_each         = { a = "b" }
    triggers_replace = terraform_data.key[each.value].id
  }
  resource "terraform_data" "conditional" {
    triggers_replace = var.pick ? terraform_data.key["a"].id : terraform_data.key["b"].id
  }
  resource "terraform_data" "function" { triggers_replace = join(var.pick, [terraform_data.key["a"].id, "x"]) }
  resource "terraform_data" "local" { triggers_replace = local.id }
`;
const USE = 'variable "key" {}\nresource "terraform_data" "use" { triggers_replace = var.key }\n';

/** For each resource, whether its `triggers_replace` names the key with this input. */
function linksTo(input, plan) {
  const where = { field: "properties.input", equals: input };
  const count = { linked: "terraform_data", to: "properties.triggers_replace", where };
  const value = { if: { count, greater: 0 }, then: { effect: "deny" } };
  const engine = new Engine({ policies: [{ name: "rule.json", value }] });
  const { results } = engine.check([{ name: "plan.json", value: plan }], { all: true });
  return Object.fromEntries(results.map((result) => [result.resource.name, result.verdict]));
}

for (const tool of [TERRAFORM, OPENTOFU]) {
  test(`a link that is certain in a plan of ${tool.name} is the link after apply`, () => {
    const folder = folderWith({ "main.tf": LINKS, "use/main.tf": USE });
    const before = planOf(tool, folder);
    output(tool, folder, ["apply", "-no-color", "plan.bin"]);
    const after = planOf(tool, folder);
    assert.deepEqual([readPlan(before).problems, readPlan(after).problems], [[], []]);

    const unknown = new Set();
    for (const input of ["a", "b", "c"]) {
      const truth = linksTo(input, after);
      for (const [address, verdict] of Object.entries(linksTo(input, before))) {
        if (verdict === "unknown") unknown.add(address.replace("terraform_data.", ""));
        else assert.equal(verdict, truth[address], `${address} to ${input}`);
      }
    }
    assert.deepEqual([...unknown].sort(), ["conditional", "function", 'index["a"]', "local"]);
  });

  test(`a targeted plan of ${tool.name} is a gap if it leaves out only an instance that exists`, () => {
    const folder = folderWith({ "main.tf": 'resource "terraform_data" "a" { for_each = toset(["x", "y"]) }' });
    planOf(tool, folder);
    output(tool, folder, ["apply", "-no-color", "plan.bin"]);
    assert.equal(readPlan(planOf(tool, folder, ["-target", 'terraform_data.a["x"]'])).problems.length, 1);
    assert.deepEqual(readPlan(planOf(tool, folder, ["-destroy"])).problems, []);
  });

  test(`a plan of ${tool.name} with a null output and a moved resource is whole`, () => {
    const folder = folderWith({ "main.tf": 'resource "terraform_data" "a" {}\noutput "none" { value = null }' });
    assert.deepEqual(readPlan(planOf(tool, folder)).problems, []);
    output(tool, folder, ["apply", "-no-color", "plan.bin"]);
    const moved = "moved {\n from = terraform_data.a\n to = terraform_data.b\n}";
    writeFiles(folder, { "main.tf": `resource "terraform_data" "b" {}\noutput "none" { value = null }\n${moved}` });
    assert.deepEqual(readPlan(planOf(tool, folder)).problems, []);
  });
}
