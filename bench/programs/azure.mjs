// usage: azure.mjs FOLDER
// Bylaw's side of peers/regorus.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadBylaw } from "./packages.mjs";

/** @param {string} name */
const read = (name) => readFileSync(join(process.argv[2] ?? "", name), "utf8");

/** @type {[string, string][]} */
const definitions = JSON.parse(read("definitions.json"));
const policies = definitions.map(([name, text]) => ({ name: `${name}.json`, text }));
const aliases = [{ name: "aliases.json", text: read("aliases.json") }];
const context = JSON.parse(read("context.json"));
// A source for each resource, since their names repeat.
const resources = read("resources.jsonl")
  .split("\n")
  .map((text, index) => ({ name: `${index}.json`, format: "arm", text }));

const start = performance.now();
const engine = new (loadBylaw().Engine)({ policies, aliases });
const loaded = performance.now();
const { results, summary } = engine.check(resources, { context });
const checked = performance.now();

console.log(
  JSON.stringify({
    loadMs: loaded - start,
    checkMs: checked - loaded,
    policies: summary.policies,
    resources: summary.resources,
    findings: results
      .filter(({ verdict }) => verdict === "fail")
      .map(({ policy, location }) => [policy, Number.parseInt(location.file, 10)]),
    undecided: summary.unknown,
    errors: summary.errors,
  }),
);
