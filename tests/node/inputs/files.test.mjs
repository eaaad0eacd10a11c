import assert from "node:assert/strict";
import { symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { checkVersioning } from "../support/cli.mjs";
import { folderWith } from "../support/folders.mjs";
import { bucketTemplate, failingTemplate } from "../support/samples.mjs";

const failingJson = { Resources: { Logs: { Type: "AWS::S3::Bucket" } } };
const filesOf = (entries) => entries.map(({ location }) => location.file);

test("the current folder is walked in order, for known extensions in any case", () => {
  const cwd = folderWith({
    "z.template": failingTemplate,
    "b/deep/c.YML": failingTemplate,
    "a.jsonc": failingJson,
    ".hidden/d.json": failingJson,
    "notes.txt": failingTemplate,
    "b/node_modules/e.yaml": failingTemplate,
    ".git/f.yaml": failingTemplate,
  });
  const { results } = checkVersioning([], { cwd });
  assert.deepEqual(filesOf(results), [".hidden/d.json", "a.jsonc", "b/deep/c.YML", "z.template"]);
});

test("a file of no known format is ignored in a folder, and an error when named", () => {
  const cwd = folderWith({ "stack.yaml": failingTemplate, "package.json": { private: true } });
  const found = checkVersioning(["."], { cwd });
  assert.deepEqual([found.status, found.summary.ignored], [1, 1]);
  const named = checkVersioning([".", "package.json"], { cwd });
  assert.deepEqual([named.status, filesOf(named.problems)], [2, ["package.json"]]);
});

test("a file that two paths lead to is checked once", () => {
  const cwd = folderWith({ "stack.yaml": failingTemplate });
  assert.equal(checkVersioning([".", "./stack.yaml"], { cwd }).results.length, 1);
});

for (const name of ["[env]", "a (copy)", "{a,b}", "!not", "*", "größe", "folder.json"]) {
  test(`a folder named ${name} is taken literally`, () => {
    const file = `${name}/${name}/stack.yaml`;
    const cwd = folderWith({ [file]: failingTemplate, "a/other.yaml": failingTemplate });
    assert.deepEqual(filesOf(checkVersioning([name], { cwd }).results), [file]);
  });
}

test("links are followed, but not round a loop, and a broken one is reported", () => {
  const cwd = folderWith({ "own/a.yaml": failingTemplate });
  symlinkSync(folderWith({ "b.yaml": failingTemplate }), join(cwd, "shared"));
  symlinkSync(cwd, join(cwd, "own", "loop"));
  symlinkSync("nowhere", join(cwd, "broken.yaml"));
  const { results, problems } = checkVersioning([], { cwd });
  assert.deepEqual(filesOf(results), ["own/a.yaml", "shared/b.yaml"]);
  assert.deepEqual(filesOf(problems), ["broken.yaml"]);
});

test("a file over the size limit is reported and the others are still checked", () => {
  const cwd = folderWith({ "huge.json": "", "stack.yaml": failingTemplate });
  truncateSync(join(cwd, "huge.json"), 256 * 1024 * 1024 + 1);
  const { status, results, problems } = checkVersioning([], { cwd });
  assert.deepEqual([status, filesOf(results)], [2, ["stack.yaml"]]);
  assert.match(problems[0].message, /256 MB/);
});

const accented = bucketTemplate("Arrêté");

for (const [encoding, bytes] of Object.entries({
  "UTF-8": Buffer.from(accented),
  "UTF-8 with a byte order mark": Buffer.from(`\uFEFF${accented}`),
  "UTF-16LE": Buffer.from(`\uFEFF${accented}`, "utf16le"),
  "UTF-16BE": Buffer.from(`\uFEFF${accented}`, "utf16le").swap16(),
  CRLF: Buffer.from(accented.replaceAll("\n", "\r\n")),
})) {
  test(`${encoding} gives the same value and position, from a file and from standard input`, () => {
    const { results } = checkVersioning(["stack.yaml", "-"], {
      cwd: folderWith({ "stack.yaml": bytes }),
      input: bytes,
    });
    const found = results.map(({ reasons }) => reasons.at(-1)).map(({ actual, location }) => [actual, location.line]);
    assert.deepEqual(found, Array(2).fill(["Arrêté", 6]));
  });
}
