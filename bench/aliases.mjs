// usage: node bench/aliases.mjs CORPUS
// How often Azure's built-in definitions give the same result with and without the alias catalog.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";

const { Engine } = createRequire(import.meta.url)("bylaw");
const azure = join(process.argv[2] ?? "../shared/corpus", "azure");

/** @param {string} name */
const linesOf = (name) =>
  gunzipSync(readFileSync(join(azure, name)))
    .toString()
    .trim()
    .split("\n");

const catalog = linesOf("aliases.tsv.gz")
  .slice(1)
  .map((line) => line.split("\t"))
  .map(([name, type, defaultPath]) => ({ name, type, defaultPath }));
// A file for each resource, since their names repeat.
const resources = linesOf("arm-resources.jsonl.gz").map((line, index) => ({
  name: String(index),
  format: "arm",
  value: JSON.parse(line).resource,
}));

/** @param {string} definitions @param {object[]} aliases @returns {Map<string, string>} */
function verdicts(definitions, aliases) {
  const { results } = new Engine({ policies: [definitions], aliases }).check(resources, { all: true });
  return new Map(
    results.map((/** @type {any} */ it) => [`${it.policy} on ${it.location.file}`, `${it.verdict} ${it.effect}`]),
  );
}

const folder = mkdtempSync(join(tmpdir(), "bylaw-bench-"));
try {
  execFileSync("tar", ["-xzf", join(azure, "built-ins.tar.gz"), "-C", folder]);
  const definitions = join(folder, "policyDefinitions");
  const [listed, guessed] = [verdicts(definitions, [{ name: "catalog", value: catalog }]), verdicts(definitions, [])];
  const keys = [...new Set([...listed.keys(), ...guessed.keys()])];
  const differing = keys.filter((key) => listed.get(key) !== guessed.get(key));
  for (const key of differing) console.error(`${key}: ${listed.get(key)} by the catalog, ${guessed.get(key)} without`);
  const same = keys.length - differing.length;
  console.log(`${same} of ${keys.length} results are the same: ${((100 * same) / keys.length).toFixed(2)}%`);
} finally {
  rmSync(folder, { recursive: true });
}
