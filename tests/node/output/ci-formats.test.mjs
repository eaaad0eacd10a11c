// To accept a change in the output, run with UPDATE_SNAPSHOTS=1 and read the diff.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import Ajv from "ajv-draft-04";
import addFormats from "ajv-formats";
import { SaxesParser } from "saxes";
import { bylaw } from "../support/cli.mjs";
import { folderWith, writeFiles } from "../support/folders.mjs";
import { bucketTemplate, failingTemplate, passingTemplate, versioningPolicy } from "../support/samples.mjs";

const require = createRequire(import.meta.url);
// One of the schema's own patterns is not valid with the `u` flag.
const ajv = addFormats(new Ajv({ strict: false, unicodeRegExp: false }));
const isSarif = ajv.compile(require("@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json"));

const FILES = { text: "txt", json: "json", sarif: "sarif", junit: "xml", github: "log", markdown: "md" };
const fixture = (name) => readFileSync(new URL(`../fixtures/baseline-v1/${name}`, import.meta.url), "utf8");

/** Writes every format in one run. The SARIF must be valid and the XML well formed. */
function report(cwd, ...args) {
  const out = join(folderWith({}), "new", "folder");
  const outputs = Object.keys(FILES).flatMap((format) => ["--output", `${format}=${join(out, format)}`]);
  const run = bylaw(["check", "--policy", "policy.yaml", ...outputs, ...args], { cwd });
  assert.deepEqual(readdirSync(out).sort(), Object.keys(FILES).sort());
  const texts = Object.fromEntries(Object.keys(FILES).map((name) => [name, readFileSync(join(out, name), "utf8")]));
  const log = JSON.parse(texts.sarif);
  assert.ok(isSarif(log), ajv.errorsText(isSarif.errors));
  const tags = [];
  const parser = new SaxesParser();
  parser.on("opentag", (tag) => tags.push(tag));
  parser.write(texts.junit).close();
  return { ...run, texts, sarif: log.runs[0], tags };
}

const project = (files) => folderWith({ "policy.yaml": versioningPolicy, ...files });

test("each format shows new, old, unknown and exempt findings, a stale entry and an error", () => {
  const fresh = fixture("infra/stack.yaml")
    .replace("Web:", "Api:")
    .replace("Orders:", "Users:")
    .replace("Logs:", "Mail:");
  const cwd = folderWith({
    "policy.yaml": fixture("policies.yaml"),
    "bylaw.baseline.json": fixture("bylaw.baseline.json"),
    "infra/stack.yaml": fresh,
    "infra/broken.json": '{"AWSTemplateFormatVersion": "2010-09-09",',
  });
  const { status, stdout, texts } = report(cwd, "infra");
  assert.deepEqual([status, stdout], [2, texts.text]);
  for (const [format, extension] of Object.entries(FILES)) {
    const file = new URL(`../snapshots/ci.${extension}`, import.meta.url);
    const text = texts[format].replace(/("semanticVersion": )".*"/, '$1"0.0.0"');
    if (process.env.UPDATE_SNAPSHOTS === "1") writeFileSync(file, text);
    assert.equal(text, readFileSync(file, "utf8"));
    assert.doesNotMatch(text, /hunter2/);
    assert.equal(
      bylaw(["check", "infra", "--policy", "policy.yaml", "--format", format], { cwd }).stdout,
      texts[format],
    );
  }
});

test("a clean run is clean in each format", () => {
  const { status, texts, sarif, tags } = report(project({ "a.yaml": passingTemplate }), "a.yaml");
  assert.deepEqual([status, sarif.results, sarif.invocations[0].executionSuccessful], [0, [], true]);
  assert.deepEqual({ ...tags[0].attributes }, { name: "bylaw", tests: "1", failures: "0", errors: "0", skipped: "0" });
  assert.doesNotMatch(texts.github, /::/);
  assert.match(texts.markdown, /^## Bylaw: nothing blocks/);
});

for (const [fault, files, args] of [
  ["a broken document", { "a.yaml": passingTemplate, "b.json": "{" }, ["a.yaml", "b.json"]],
  ["a missing document", {}, ["a.yaml"]],
  ["nothing to check", { "docs/a.json": {} }, ["docs"]],
  ["a broken policy", { "a.yaml": passingTemplate, "policy.yaml": "{" }, ["a.yaml"]],
  ["a broken config", { "a.yaml": passingTemplate, "bylaw.config.yaml": "version: 9" }, ["a.yaml"]],
  ["a missing baseline", { "a.yaml": passingTemplate }, ["a.yaml", "--baseline", "old.json"]],
]) {
  test(`${fault} is an error in each format`, () => {
    const { status, texts, sarif, tags } = report(project(files), ...args);
    assert.equal(status, 2);
    assert.equal(sarif.invocations[0].executionSuccessful, false);
    assert.equal(sarif.invocations[0].toolExecutionNotifications[0].level, "error");
    assert.equal(tags[0].attributes.errors, "1");
    assert.match(texts.github, /^::error /);
    assert.match(texts.markdown, /^## Bylaw: the check is incomplete/);
    assert.match(texts.text, /^error: /m);
  });
}

test("users' text stays text", () => {
  const hostile = 'EVIL\0\x1b[31m\r\n::stop-commands::x\n# @team <b>"&]]> `` [a](b) {0} 100%0A,\uffff\u202e EVIL';
  const { properties } = versioningPolicy;
  const policy = { name: hostile, properties: { ...properties, displayName: hostile, metadata: { fix: hostile } } };
  const bucket = { Type: "AWS::S3::Bucket", Properties: { VersioningConfiguration: { Status: hostile } } };
  const file = "EVIL #1,é%.json";
  const cwd = project({ "policy.yaml": policy, [file]: { Resources: { [hostile]: bucket } } });
  const { status, texts, sarif, tags } = report(cwd, file);
  assert.equal(status, 1);
  for (const text of Object.values(texts)) assert.doesNotMatch(text, /[^\P{Cc}\n]/u);
  assert.deepEqual(
    tags.map((tag) => tag.name),
    ["testsuites", "testsuite", "testcase", "failure"],
  );
  assert.equal(sarif.results[0].locations[0].physicalLocation.artifactLocation.uri, "EVIL%20%231%2C%C3%A9%25.json");
  assert.match(sarif.results[0].message.text, /\[a\] \(b\) \{\{0\}\}/);
  assert.match(
    texts.github,
    /^::error file=EVIL #1%2Cé%25\.json,line=1,col=\d+,title=[^:,]+::.*100%250A.*\n1 failed.*\n$/,
  );
  assert.doesNotMatch(texts.markdown.replace(/(?<!`)(`+)(?!`).*?(?<!`)\1(?!`)/g, ""), /EVIL|@|<|\[|`/);
});

test("fingerprints hold across lines, values and folders, and tell namesakes apart", () => {
  const cwd = project({ ".git/HEAD": "", "infra/policy.yaml": versioningPolicy, "infra/a.yaml": failingTemplate });
  const identities = ({ sarif }) =>
    sarif.results.map((it) => [it.locations[0].physicalLocation.artifactLocation.uri, it.partialFingerprints]);
  const [before] = identities(report(cwd, "infra/a.yaml"));
  writeFiles(cwd, { "infra/a.yaml": `# Moved\n${bucketTemplate("Off")}---\n${failingTemplate}` });
  const [first, second] = identities(report(join(cwd, "infra"), "a.yaml"));
  assert.deepEqual(first, before);
  assert.notDeepEqual(second, before);
});

test("a SARIF region spans the value at fault, in UTF-16 units", () => {
  const Properties = { Note: "é😀", VersioningConfiguration: { Status: "😀ff" } };
  const line = JSON.stringify({ Resources: { Logs: { Type: "AWS::S3::Bucket", Properties } } });
  const { sarif } = report(project({ "a.json": `\n${line}` }), "a.json");
  const { startLine, startColumn, endLine, endColumn } = sarif.results[0].locations[0].physicalLocation.region;
  assert.deepEqual([sarif.columnKind, startLine, endLine], ["utf16CodeUnits", 2, 2]);
  assert.equal(line.slice(startColumn - 1, endColumn - 1), '"😀ff"');
});

test("each SARIF notification points to a descriptor with its problem's code and help", () => {
  const macro = `${passingTemplate}Transform: Mine\n`;
  const { sarif, texts } = report(
    project({ "a.json": "{", "b.yaml": macro, "c.json": "{" }),
    "a.json",
    "b.yaml",
    "c.json",
  );
  const { problems } = JSON.parse(texts.json);
  const descriptors = sarif.tool.driver.notifications;
  assert.deepEqual([problems.length, problems[1].kind, descriptors.length], [3, "gap", 2]);
  assert.deepEqual(
    sarif.invocations[0].toolExecutionNotifications.map(({ descriptor: { id, index }, properties }) => ({
      ids: [id, descriptors[index].id],
      help: descriptors[index].help.text,
      kind: properties?.kind,
    })),
    problems.map(({ code, help, kind }) => ({ ids: [code, code], help, kind })),
  );
});

test("an unknown is never a pass, and is an error where it blocks", () => {
  const cwd = project({ "a.yaml": `${bucketTemplate("!Ref P")}Parameters: {P: {Type: String}}` });
  const shown = ({ sarif: { results }, tags }) => [results[0].kind, results[0].level, tags.at(-1).name];
  assert.deepEqual(shown(report(cwd, "a.yaml")), ["open", "none", "skipped"]);
  assert.deepEqual(shown(report(cwd, "a.yaml", "--fail-on", "unknown")), ["fail", "error", "failure"]);
});

test("markdown fits a comment, and counts what it leaves out", () => {
  const buckets = Array.from({ length: 900 }, (_, index) => [`Bücket${index}`, { Type: "AWS::S3::Bucket" }]);
  const { markdown } = report(project({ "a.json": { Resources: Object.fromEntries(buckets) } }), "a.json").texts;
  assert.ok(Buffer.byteLength(markdown) < 60_000);
  assert.equal(markdown.match(/^- /gm).length + Number(/^(\d+) left out/m.exec(markdown)[1]), 900);
});

for (const [outputs, message] of [
  [["sarif"], /Write it as FORMAT=FILE/],
  [["html=a.html"], /one of `?text`?, `?json`?, `?sarif/],
  [["sarif=out", "junit=./out"], /Another --output writes that file/],
  [["json=a.yaml"], /would overwrite a\.yaml/],
  [["json=a.yaml/out"], /a\.yaml\/out was not written/],
]) {
  test(`--output ${outputs.join(" and ")} is an error`, () => {
    const cwd = project({ "a.yaml": passingTemplate });
    const flags = outputs.flatMap((output) => ["--output", output]);
    const run = bylaw(["check", "a.yaml", "--policy", "policy.yaml", ...flags], { cwd });
    assert.deepEqual([run.status, readFileSync(join(cwd, "a.yaml"), "utf8")], [2, passingTemplate]);
    assert.match(run.stderr, message);
  });
}
