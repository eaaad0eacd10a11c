import assert from "node:assert/strict";
import { test } from "node:test";
import { bylaw } from "../support/cli.mjs";
import { folderWith } from "../support/folders.mjs";

const BRACKETS = "##[error]a ##vso[task.complete]b ##teamcity[buildProblem] ###[c] #\u200b#[d]";
const TEXT = `${BRACKETS}\n::error::e\n \t::add-mask::f\r::warning::g\n\u200b::notice::h`;

const bucket = (name) => ({ Resources: { [name]: { Type: "AWS::S3::Bucket", Properties: { Note: TEXT } } } });
const policy = (displayName) => ({
  name: "noted",
  properties: {
    displayName,
    description: TEXT,
    mode: "All",
    policyRule: { if: { field: "properties.Note", exists: true }, then: { effect: "deny" } },
  },
});
const owner = { operation: "addOrReplace", field: "tags.owner", value: "me" };
// Windows has no colons in file names.
const FILE = process.platform === "win32" ? "##[warning]x.json" : "::warning::x.json";
const cwd = folderWith({
  [`in/${FILE}`]: bucket(BRACKETS),
  [FILE]: bucket("Logs"),
  "in/many.jsonl": Array.from({ length: 400 }, (_, index) => JSON.stringify(bucket(`${BRACKETS}${index}`))).join("\n"),
  "pod.yaml": "apiVersion: v1\nkind: Pod\nmetadata:\n  name: p # ##[error]a\n",
  "noted.json": policy(TEXT),
  "plain.json": policy("Plain"),
  "owner.json": {
    if: { field: "tags.owner", exists: false },
    then: { effect: "modify", details: { operations: [owner] } },
  },
});

/** The lines that a runner would obey. */
function commandsIn(output) {
  const lines = output.replaceAll("\u200b", "").split(/[\r\n]/);
  return lines.filter((line) => line.trimStart().startsWith("::") || /##(vso|teamcity)?\[/.test(line));
}

const judging = [FILE, "in", "--policy", "noted.json"];
const RUNS = [
  ["check", ...judging],
  ...["json", "sarif", "junit", "markdown"].map((format) => ["check", ...judging, "--format", format]),
  ["explain", FILE, "--policy", "noted.json"],
  ["show", FILE, "in"],
  ["policies", "--policy", "noted.json"],
  ["policies", "noted", "--policy", "noted.json"],
  ["diff", "plain.json", "noted.json"],
  ["fix", "pod.yaml", "--policy", "owner.json"],
  ["check", TEXT],
  ["check", `--${TEXT}`],
  [TEXT],
];
for (const args of RUNS) {
  test(`bylaw ${JSON.stringify(args.join(" "))} prints no command`, () => {
    const { stdout, stderr } = bylaw(args, { cwd });
    assert.deepEqual(commandsIn(stdout + stderr), []);
    assert.match(stdout + stderr, /\\u0023|&#35;/);
  });
}

test("a run in parts prints no command, and the same as a whole one", () => {
  const args = ["check", "in", "--policy", "noted.json", "--all"];
  const { stdout } = bylaw(args, { cwd, env: { ...process.env, BYLAW_PART_BYTES: "2000" } });
  assert.deepEqual(commandsIn(stdout), []);
  assert.equal(stdout, bylaw(args, { cwd }).stdout);
});

test("JSON keeps its values", () => {
  const { results } = JSON.parse(bylaw(["check", FILE, "--policy", "noted.json", "--format", "json"], { cwd }).stdout);
  assert.deepEqual([results[0].message, results[0].reasons[0].actual], [TEXT, TEXT]);
});

test("a command is seen through each character that Unicode calls ignorable, and through no other", () => {
  const between = (first, end) => Array.from({ length: end - first }, (_, n) => String.fromCodePoint(first + n));
  const characters = [...between(0xa0, 0xd800), ...between(0xe000, 0x20000), ...between(0xe0000, 0xe1010)];
  const Note = characters.map((character) => `#${character}#[`).join("");
  const folder = folderWith({ "a.json": { Resources: { Logs: { Type: "AWS::S3::Bucket", Properties: { Note } } } } });
  const { stdout } = bylaw(["show", "a.json", "--format", "json"], { cwd: folder });
  assert.deepEqual(
    stdout.match(/(?<=#).(?=\\u0023\[)/gsu),
    characters.filter((character) => /\p{Default_Ignorable_Code_Point}/u.test(character)),
  );
});

test("the only commands of --format github are its own", () => {
  const { stdout } = bylaw(["check", FILE, "--policy", "noted.json", "--format", "github"], { cwd });
  const [only, ...others] = commandsIn(stdout);
  assert.match(only, /^::error file=/);
  assert.doesNotMatch(only, /##(vso|teamcity)?\[/);
  assert.deepEqual(others, []);
});

test("a diff that had to be escaped says that it is no patch", () => {
  assert.match(bylaw(["fix", "pod.yaml", "--policy", "owner.json"], { cwd }).stderr, /CI runner.*cannot be applied/);
});
