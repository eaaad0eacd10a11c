import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { run } from "../../scripts/lib/commands.mjs";
import { readJson } from "../../scripts/lib/node-modules.mjs";

/** @typedef {{ name: string, type: string, defaultPath: string }} Alias */
/** @typedef {{ definitions: any[], aliases: Alias[], resources: object[], context: object }} Estate */

const SUBSCRIPTION = "00000000-0000-0000-0000-000000000000";
const GROUP = `/subscriptions/${SUBSCRIPTION}/resourceGroups/example`;
const TYPES = 130;

/** @type {Record<string, unknown>} */
const PLACEHOLDERS = {
  string: "example",
  array: ["example"],
  object: {},
  boolean: true,
  integer: 1,
  float: 1,
  datetime: "2026-01-01T00:00:00Z",
};

/**
 * Writes the four files that both sides of the Azure row read.
 * @param {import("../figures.mjs").Setting} setting
 */
export function writeEstate({ corpus, scratch }) {
  const { definitions, aliases, resources, context } = corpus ? corpusEstate(corpus, scratch) : generatedEstate();
  const files = {
    "definitions.json": JSON.stringify(definitions.map(withValues)),
    "aliases.json": JSON.stringify(providersOf(aliases)),
    "resources.jsonl": resources.map((resource) => JSON.stringify(resource)).join("\n"),
    "context.json": JSON.stringify(context),
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(scratch, name), text);
  return { definitions: definitions.length, aliases: aliases.length, resources: resources.length };
}

/** @param {string} corpus @param {string} scratch @returns {Estate} */
export function corpusEstate(corpus, scratch) {
  const azure = join(corpus, "azure");
  /** @param {string} name */
  const linesOf = (name) =>
    String(gunzipSync(readFileSync(join(azure, name))))
      .trim()
      .split("\n");
  run("tar", ["-xzf", join(azure, "built-ins.tar.gz"), "-C", scratch]);
  const folder = join(scratch, "policyDefinitions");
  return {
    definitions: readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((name) => name.endsWith(".json"))
      .sort()
      .map((name) => JSON.parse(new TextDecoder().decode(readFileSync(join(folder, name))))),
    aliases: linesOf("aliases.tsv.gz")
      .slice(1)
      .map((line) => line.split("\t"))
      .map(([name = "", type = "", defaultPath = ""]) => ({ name, type, defaultPath })),
    resources: linesOf("arm-resources.jsonl.gz").map((line) => JSON.parse(line).resource),
    context: readJson(join(azure, "arm-context.json")),
  };
}

/**
 * A definition's name, text and parameter values. The values are also its defaults, which is where Bylaw reads them.
 * @param {any} definition
 */
function withValues(definition) {
  const declarations = Object.entries(definition.properties.parameters ?? {});
  for (const [, declared] of declarations) {
    const [type, allowed] = [declared.type.toLowerCase(), declared.allowedValues?.[0]];
    declared.defaultValue ??=
      allowed === undefined ? PLACEHOLDERS[type] : type === "array" ? [allowed].flat() : allowed;
  }
  const values = Object.fromEntries(declarations.map(([name, { defaultValue }]) => [name, defaultValue]));
  return [definition.name, JSON.stringify(definition, null, 2), values];
}

/** The form that `az provider list` prints. regorus compiles `modify` only for a modifiable alias. @param {Alias[]} aliases */
function providersOf(aliases) {
  /** @type {Record<string, Record<string, object[]>>} */
  const namespaces = {};
  for (const { name, type, defaultPath } of aliases) {
    const [namespace = "", ...rest] = type.split("/");
    namespaces[namespace] ??= {};
    const [types, resourceType] = [namespaces[namespace], rest.join("/")];
    types[resourceType] ??= [];
    types[resourceType].push({ name, defaultPath, paths: [], defaultMetadata: { attributes: "Modifiable" } });
  }
  return Object.entries(namespaces).map(([namespace, types]) => ({
    namespace,
    resourceTypes: Object.entries(types).map(([resourceType, aliases]) => ({ resourceType, aliases })),
  }));
}

/** @returns {Estate} */
function generatedEstate() {
  const aliases = Array.from({ length: TYPES }, (_, index) => typeOf(index)).flatMap((type) =>
    ["tier", "encrypted", "rules", "rules[*]", "rules[*].port"].map((path) => ({
      name: `${type}/${path}`,
      type,
      defaultPath: `properties.${path}`,
    })),
  );
  return {
    definitions: Array.from({ length: 3600 }, (_, index) => definition(index)),
    aliases,
    resources: Array.from({ length: 750 }, (_, index) => resource(index)),
    context: { subscription: { subscriptionId: SUBSCRIPTION }, resourceGroup: { name: "example", location: "eastus" } },
  };
}

/** @param {number} index */
const typeOf = (index) => `Example.Service${index % TYPES}/things`;

/** @param {number} index */
export function definition(index) {
  const type = typeOf(index);
  const conditions = [
    { field: `${type}/tier`, notIn: "[parameters('tiers')]" },
    { field: `${type}/encrypted`, notEquals: true },
    { count: { field: `${type}/rules[*]`, where: { field: `${type}/rules[*].port`, equals: 22 } }, greater: 0 },
  ];
  return {
    name: `rule-${index}`,
    properties: {
      displayName: `Rule ${index}`,
      mode: "All",
      parameters: {
        effect: { type: "String", defaultValue: "Audit" },
        tiers: { type: "Array", defaultValue: ["Standard", "Premium"] },
      },
      policyRule: {
        if: { allOf: [{ field: "type", equals: type }, conditions[index % conditions.length]] },
        then: { effect: "[parameters('effect')]" },
      },
    },
  };
}

/** @param {string} folder @param {number} count */
export function writeDefinitions(folder, count) {
  mkdirSync(folder);
  for (let index = 0; index < count; index++) {
    writeFileSync(join(folder, `${index}.json`), JSON.stringify(definition(index)));
  }
  return folder;
}

/** One in `faultEvery` breaks every rule for its type. @param {number} index */
export function resource(index, faultEvery = 7) {
  const [type, name, faulty] = [typeOf(index), `thing${index}`, index % faultEvery === 0];
  return {
    id: `${GROUP}/providers/${type}/${name}`,
    name,
    type,
    location: "eastus",
    tags: { owner: `team${index % 50}` },
    properties: {
      tier: faulty ? "Basic" : "Standard",
      encrypted: !faulty,
      rules: [{ port: 443 }, { port: faulty ? 22 : 80 }],
    },
  };
}

/** JSON Lines, never held whole. @param {string} path @param {number} count @param {number} [faultEvery] */
export function writeInventory(path, count, faultEvery) {
  const BATCH = 10_000;
  for (let start = 0; start < count; start += BATCH) {
    const lines = Array.from({ length: Math.min(BATCH, count - start) }, (_, offset) =>
      JSON.stringify(resource(start + offset, faultEvery)),
    );
    writeFileSync(path, `${lines.join("\n")}\n`, { flag: "a" });
  }
  return path;
}
