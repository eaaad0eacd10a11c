// The stored format of tests. docs/testing.md describes it.

import type { Explanation, Location, Problem } from "../../types";
import { nearest, nearestOrAll } from "../output/words";
import { attempt, mistake } from "./mistakes";
import { find, locationOf, type Outline, type PolicyOutline, plain } from "./outline";

export type Verdict = Explanation["verdict"];

export const WORST_FIRST: readonly Verdict[] = ["fail", "unknown", "exempt", "pass", "not-applicable"];

const VERSION = "1";
const FILE_KEYS = ["version", "policy", "tests", "$schema"] as const;
const INLINE_KEYS = ["tests", "testsVersion"];
const CASE_KEYS = [
  "name",
  "expect",
  "document",
  "files",
  "parameters",
  "documentParameters",
  "anyParameters",
  "context",
  "complete",
] as const;

/** Without a `resource`, it is about the worst verdict of all. */
export interface Expectation {
  resource?: string;
  verdict: Verdict;
  location: Location;
}

export interface TestCase {
  name: string;
  location: Location;
  expectations: Expectation[];
  sample: { document: Outline } | { files: string[] };
  policyParameters?: object;
  options: { parameters?: object; anyParameters?: boolean; context?: object; complete?: boolean };
}

export interface TestFile {
  policy?: { name: string; location: Location };
  tests: Outline;
}

export function readTestFile(root: Outline): TestFile {
  const { version, policy, tests } = fields(root, FILE_KEYS, "a test file");
  if (!version) throw mistake(root, `a test file needs \`version: ${VERSION}\``);
  checkVersion(version);
  if (!tests) throw mistake(root, "a test file needs `tests`");
  return { policy: policy && { name: text(policy, "`policy`"), location: policy }, tests };
}

/** The `tests` of the object that holds a policy's `properties`. */
export function inlineTests(entry: Outline): Outline | undefined {
  for (const member of entry.members ?? []) {
    const hint = INLINE_KEYS.includes(member.key) ? "" : nearest(member.key, INLINE_KEYS);
    if (hint) throw mistake(member, `unknown key \`${member.key}\` in a policy${hint}`);
  }
  const misplaced = find(find(entry, "properties"), "tests");
  if (misplaced) throw mistake(misplaced, "`tests` belongs beside `properties`, not in it");
  const version = find(entry, "testsVersion");
  if (version) checkVersion(version);
  return find(entry, "tests");
}

/** The cases that can be read. The mistakes in the others go to `problems`. */
export function readCases(tests: Outline, policy: PolicyOutline, problems: Problem[]): TestCase[] {
  if (!tests.items) throw mistake(tests, "`tests` must be a list");
  return tests.items.flatMap((item) => attempt(problems, item, () => readCase(item, policy)) ?? []);
}

function checkVersion(version: Outline): void {
  if (version.json === VERSION) return;
  const given = typeof plain(version) === "number" ? `unknown version \`${version.json}\`` : "the version is no number";
  throw mistake(version, `${given}; this Bylaw reads tests of version ${VERSION}`);
}

function readCase(node: Outline, policy: PolicyOutline): TestCase {
  const given = fields(node, CASE_KEYS, "a test");
  if (!given.name) throw mistake(node, "a test needs a `name`");
  if (!given.expect) throw mistake(node, "a test needs `expect`");
  if (given.parameters) refuseUndeclared(given.parameters, policy);
  return {
    name: text(given.name, "`name`"),
    location: locationOf(node),
    expectations: readExpectations(given.expect),
    sample: readSample(node, given.document, given.files),
    policyParameters: mapping(given.parameters, "`parameters`"),
    options: {
      parameters: mapping(given.documentParameters, "`documentParameters`"),
      anyParameters: flag(given.anyParameters, "`anyParameters`"),
      context: mapping(given.context, "`context`"),
      complete: flag(given.complete, "`complete`"),
    },
  };
}

function readSample(test: Outline, document?: Outline, files?: Outline): TestCase["sample"] {
  if (document && !files) return { document };
  if (document || !files) throw mistake(test, "a test needs either `document` or `files`");
  if (!files.items?.length) throw mistake(files, "`files` must be a list of one or more paths");
  return { files: files.items.map((item) => text(item, "a path")) };
}

function readExpectations(expect: Outline): Expectation[] {
  if (!expect.members) return [{ verdict: readVerdict(expect), location: expect }];
  if (expect.members.length === 0) throw mistake(expect, "`expect` names no resource");
  return expect.members.map((it) => ({ resource: it.key, verdict: readVerdict(it.value), location: it }));
}

function readVerdict(node: Outline): Verdict {
  const word = text(node, "a verdict");
  const verdict = WORST_FIRST.find((known) => known === word);
  if (!verdict) throw mistake(node, `unknown verdict \`${word}\`${nearestOrAll(word, WORST_FIRST)}`);
  return verdict;
}

/** With a misspelt name, the test would run on the default. */
function refuseUndeclared(parameters: Outline, policy: PolicyOutline): void {
  const declarations = find(policy, "parameters") ?? find(policy, "parameter");
  // A bare rule uses parameters that it does not declare.
  if (!declarations && find(policy, "if")) return;
  const stray = parameters.members?.find(({ key }) => !find(declarations, key));
  if (!stray) return;
  const hint =
    nearest(stray.key, declarations?.members?.map(({ key }) => key) ?? []) ||
    "; a document's own go under `documentParameters`";
  throw mistake(stray, `\`${policy.name}\` has no parameter \`${stray.key}\`${hint}`);
}

function fields<Key extends string>(node: Outline, keys: readonly Key[], what: string): Partial<Record<Key, Outline>> {
  if (!node.members) throw mistake(node, `${what} must be an object`);
  const found: Partial<Record<Key, Outline>> = {};
  for (const member of node.members) {
    const key = keys.find((known) => known === member.key);
    if (!key) throw mistake(member, `unknown key \`${member.key}\` in ${what}${nearestOrAll(member.key, keys)}`);
    found[key] = member.value;
  }
  return found;
}

function text(node: Outline, what: string): string {
  const value = plain(node);
  if (typeof value !== "string") throw mistake(node, `${what} must be a string`);
  return value;
}

function mapping(node: Outline | undefined, what: string): object | undefined {
  if (node && !node.members) throw mistake(node, `${what} must be an object`);
  return node && (plain(node) as object);
}

function flag(node: Outline | undefined, what: string): boolean | undefined {
  const value = node && plain(node);
  if (node && typeof value !== "boolean") throw mistake(node, `${what} must be true or false`);
  return value as boolean | undefined;
}
