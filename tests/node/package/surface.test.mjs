// What these snapshots hold must keep working for good: a line may be added, but not changed or removed.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { parseSync } from "vite";
import { root } from "../../../scripts/lib/paths.mjs";
import { bylaw } from "../support/cli.mjs";

const require = createRequire(import.meta.url);
const { exports: subpaths } = require("bylaw/package.json");

function assertSnapshot(name, lines) {
  const file = new URL(`../snapshots/${name}`, import.meta.url);
  const text = `${lines.join("\n")}\n`;
  if (process.env.UPDATE_SNAPSHOTS === "1") writeFileSync(file, text);
  assert.equal(text, readFileSync(file, "utf8"));
}

const indented = (lines) => lines.map((line) => `  ${line}`);

/** The text of each declaration that a .d.ts file exports, by name and less its comments. */
function declarations(file) {
  const text = readFileSync(file, "utf8");
  const { body } = parseSync(file, text).program;
  const inModule = ({ source }) => declarations(join(dirname(file), `${source.value}.d.ts`));
  const importOf = (name) =>
    body.find((node) => node.type === "ImportDeclaration" && node.specifiers.some(({ local }) => local.name === name));
  const entriesOf = (node) => {
    if (node.type === "ExportAllDeclaration") return [...inModule(node)];
    if (node.type !== "ExportNamedDeclaration") return [];
    if (!node.declaration) {
      return node.specifiers.map(({ local, exported }) => [
        exported.name,
        inModule(node.source ? node : importOf(local.name)).get(local.name),
      ]);
    }
    const { id, start, end } = node.declaration;
    return [[id.name, text.slice(start, end).replace(/^ *(\/\*\*[\s\S]*?\*\/|#private;)\n/gm, "")]];
  };
  return new Map(body.flatMap(entriesOf));
}

function describeExport([name, value]) {
  const methods = Object.getOwnPropertyNames(value.prototype ?? {}).filter((method) => method !== "constructor");
  return methods.length > 0 ? `${name}: ${methods.join(", ")}` : name;
}

test("the exports, methods and types of each entry", async () => {
  const lines = [];
  for (const [subpath, { types }] of Object.entries(subpaths)) {
    const specifier = `bylaw${subpath.slice(1)}`;
    lines.push(specifier);
    if (!types) continue;
    const imported = await import(specifier);
    assert.deepEqual({ ...require(specifier) }, { ...imported }, `require and import of ${specifier}`);
    const declared = declarations(join(root, types.default));
    const typeLines = [...declared.keys()].sort().flatMap((name) => declared.get(name).split("\n"));
    lines.push(...indented([...Object.entries(imported).map(describeExport), ...typeLines]));
  }
  assertSnapshot("surface-api.txt", lines);
});

/** A command's usage and flags as its help lists them, and then those of the commands below it. */
function describeCommand(path) {
  const { stdout } = bylaw([...path, "--help"]);
  const items = (title) => stdout.match(new RegExp(`^${title}:\\n((?:.+\\n)+)`, "m"))?.[1].split(/^ {2}(?=\S)/m) ?? [];
  const flags = items("Options").map((item) => {
    const choices = item.match(/choices:((?:\s+"[^"]+",?)+)/)?.[1].match(/[\w-]+/g);
    return item.split(/ {2}|\n/)[0] + (choices ? ` ${choices.join("|")}` : "");
  });
  const commands = items("Commands").map((item) => item.split(" ")[0]);
  return [
    stdout.match(/^Usage: (.*)/)[1],
    ...indented(flags.filter((flag) => flag && flag !== "-h, --help").sort()),
    ...commands.filter((name) => name && name !== "help").flatMap((name) => describeCommand([...path, name])),
  ];
}

test("the arguments and flags of each command", () => assertSnapshot("surface-cli.txt", describeCommand([])));
