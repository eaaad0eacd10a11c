// usage: node bench/aliases.mjs CORPUS
// How often Azure's built-in definitions give the same result with and without the alias catalog.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { corpusEstate } from "./inputs/azure.mjs";
import { loadBylaw } from "./programs/packages.mjs";

const folder = mkdtempSync(join(tmpdir(), "bylaw-bench-"));
const estate = corpusEstate(resolve(process.argv[2] ?? "../shared/corpus"), folder);
rmSync(folder, { recursive: true });
const policies = estate.definitions.map((value) => ({ name: value.name, value }));
// A file for each resource, since their names repeat.
const resources = estate.resources.map((value, index) => ({ name: String(index), format: "arm", value }));

/** @param {import("../pkg/src/types").Source[]} aliases */
function verdicts(aliases) {
  const { results } = new (loadBylaw().Engine)({ policies, aliases }).check(resources, { all: true });
  return new Map(results.map((it) => [`${it.policy} on ${it.location.file}`, `${it.verdict} ${it.effect}`]));
}

const [listed, guessed] = [verdicts([{ name: "catalog", value: estate.aliases }]), verdicts([])];
const keys = [...new Set([...listed.keys(), ...guessed.keys()])];
const differing = keys.filter((key) => listed.get(key) !== guessed.get(key));
for (const key of differing) console.error(`${key}: ${listed.get(key)} by the catalog, ${guessed.get(key)} without`);
const same = keys.length - differing.length;
console.log(`${same} of ${keys.length} results are the same: ${((100 * same) / keys.length).toFixed(2)}%`);
