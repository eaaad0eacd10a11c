import assert from "node:assert/strict";
import { test } from "node:test";
import { read } from "bylaw";
import { folderWith } from "../node/support/folders.mjs";
import { expressionFrom, VARIABLES } from "./support/hcl-expressions.mjs";
import { OPENTOFU, output, TERRAFORM } from "./support/terraform.mjs";

const SEEDS = Number(process.env.BYLAW_SEEDS ?? 10000);
const BATCH = 1000;
const REFUSED = "refused";

// As JSON text, so that a number is told from a string. `try` makes an error one more result to agree on.
const asText = (expression) => `\${try(jsonencode(${expression}), "${REFUSED}")}`;

function fromConsole(tool, expressions) {
  const locals = { results: expressions.map(asText) };
  const folder = folderWith({ "main.tf.json": { variable: VARIABLES, locals } });
  const printed = output(tool, folder, ["console"], "base64encode(jsonencode(local.results))\n");
  return JSON.parse(Buffer.from(JSON.parse(printed.trim().split("\n").at(-1)), "base64").toString());
}

function fromBylaw(expressions) {
  const resource = { terraform_data: { all: { input: expressions.map(asText) } } };
  const { resources, problems } = read([{ name: "main.tf.json", value: { variable: VARIABLES, resource } }]);
  assert.deepEqual(problems, []);
  return resources[0].value.properties.input;
}

for (const tool of [TERRAFORM, OPENTOFU]) {
  test(`an expression gives what ${tool.name}'s console gives, or is unknown`, (context) => {
    const differences = [];
    let valid = 0;
    let known = 0;
    for (let first = 0; first < SEEDS; first += BATCH) {
      const expressions = Array.from({ length: BATCH }, (_, index) => expressionFrom(first + index));
      const [theirs, ours] = [fromConsole(tool, expressions), fromBylaw(expressions)];
      for (const [index, expression] of expressions.entries()) {
        const isKnown = typeof ours[index] === "string";
        if (theirs[index] !== REFUSED) valid += 1;
        if (theirs[index] !== REFUSED && isKnown) known += 1;
        if (isKnown && ours[index] !== theirs[index]) {
          differences.push(`${expression} is ${theirs[index]}, not ${ours[index]}`);
        }
      }
    }
    context.diagnostic(`${valid} valid expressions, ${known} of them known, ${differences.length} differences`);
    differences.sort((a, b) => a.length - b.length);
    assert.equal(differences.length, 0, `\n${differences.slice(0, 60).join("\n")}`);
    // An evaluator that knew nothing would never differ.
    assert.ok(known > 0.9 * valid, `only ${known} of ${valid} are known`);
  });
}
