import assert from "node:assert/strict";
import { test } from "node:test";
import { read } from "bylaw";
import { folderWith } from "../node/support/folders.mjs";
import { OPENTOFU, planOf, TERRAFORM } from "./support/terraform.mjs";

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
