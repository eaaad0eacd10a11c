// Finding policies and their tests.

import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { Input } from "../../inputs/input";
import { readPath } from "../../node/files";
import type { Problem } from "../../types";
import { type Config, otherThan } from "../inputs/config";
import { searchCurrentFolder, stemOf, TEST_ENDINGS, testedStem } from "../inputs/policy-files";
import { nearest, place } from "../output/words";
import { inlineTests, readCases, readTestFile, type TestCase, type TestFile } from "./format";
import { attempt, mistake } from "./mistakes";
import { find, type Outline, type PolicyOutline, readOutlines, readPolicies } from "./outline";

const POLICY_ENDINGS = [".yaml", ".yml", ".json", ".jsonc", ".rules.json", ".sls"];

export interface Suite {
  policy: PolicyOutline;
  cases: TestCase[];
  /** Tests are written for it, even if none could be read. */
  hasTests: boolean;
}

/** The files that go with a file: the policy of a test file, or the test files of a policy. */
function companions(path: string): string[] {
  const stem = testedStem(path);
  if (stem !== undefined) return POLICY_ENDINGS.map((ending) => stem + ending);
  return TEST_ENDINGS.map((ending) => stemOf(path) + ending);
}

function readInputs(paths: string[], config: Config): { policyFiles: Input[]; testFiles: Input[] } {
  const searched = paths.length > 0 ? [] : searchCurrentFolder();
  const byPath = new Map(searched.map((input) => [resolve(input.name), input]));
  for (const path of paths) {
    const inputs = readPath(path);
    const beside = inputs[0]?.name === path ? companions(path).filter((it) => existsSync(it)) : [];
    for (const input of [...inputs, ...beside.flatMap((it) => readPath(it)).map(asDiscovered)]) {
      if (input.name === path || !byPath.has(resolve(input.name))) byPath.set(resolve(input.name), input);
    }
  }
  const all = [...byPath.values()].filter(otherThan(config));
  return {
    policyFiles: all.filter(({ name }) => testedStem(name) === undefined),
    testFiles: all.filter(({ name }) => testedStem(name) !== undefined),
  };
}

function asDiscovered(input: Input): Input {
  return "info" in input ? { ...input, info: { ...input.info, discovered: true } } : input;
}

class Shelf {
  readonly #byFile = new Map<string, PolicyOutline[]>();
  readonly #byName = new Map<string, PolicyOutline[]>();

  constructor(policies: PolicyOutline[]) {
    const add = (index: Map<string, PolicyOutline[]>, key: string, policy: PolicyOutline) =>
      index.get(key)?.push(policy) ?? index.set(key, [policy]);
    for (const policy of policies) {
      add(this.#byFile, resolve(policy.file), policy);
      add(this.#byName, policy.name, policy);
    }
  }

  inFile(path: string): PolicyOutline[] {
    return this.#byFile.get(resolve(path)) ?? [];
  }

  named(name: string): PolicyOutline[] {
    return this.#byName.get(name) ?? [];
  }

  names(): string[] {
    return [...this.#byName.keys()];
  }
}

/** A suite for every definition under the paths, or else the current folder, and for any other that a test file names. */
export function discover(paths: string[], config: Config, problems: Problem[]): Suite[] {
  const { policyFiles, testFiles } = readInputs(paths, config);
  const { policies, problems: inPolicies } = readPolicies(policyFiles);
  for (const problem of inPolicies) if (problem.severity === "error") problems.push(problem);
  const shelf = new Shelf(policies);
  const suites = new Map<PolicyOutline, Suite>();
  const suiteOf = (policy: PolicyOutline) => {
    const suite = suites.get(policy) ?? { policy, cases: [], hasTests: false };
    suites.set(policy, suite);
    return suite;
  };
  const add = (policy: PolicyOutline, tests: Outline | undefined) => {
    if (!tests) return;
    if (policy.kind === "initiative") throw mistake(tests, `\`${policy.name}\` is an initiative; test its definitions`);
    const suite = suiteOf(policy);
    suite.hasTests ||= tests.items?.length !== 0;
    suite.cases = suite.cases.concat(readCases(tests, policy, problems));
  };
  policies.filter(({ kind }) => kind === "definition").forEach(suiteOf);

  for (const input of policyFiles.filter(({ name }) => shelf.inFile(name).length > 0)) {
    const byPlace = new Map(shelf.inFile(input.name).map((policy) => [place(policy), policy]));
    for (const entry of readOutlines(input).flatMap(entriesOf)) {
      const policy = byPlace.get(place(find(entry, "properties") ?? entry));
      if (policy) attempt(problems, entry, () => add(policy, inlineTests(entry)));
    }
  }

  const elsewhere = policiesNear(config);
  for (const input of testFiles) {
    attempt(problems, { file: input.name }, () => {
      const beside = companions(input.name).flatMap((path) => shelf.inFile(path));
      const [root, second] = readOutlines(input);
      // A template for the test environment may have such a name too.
      const isMeant = beside.length > 0 || find(root, "tests") || find(root, "policy");
      if (!isMeant && "info" in input && input.info.discovered) return;
      if (!root || second) throw mistake(second ?? { file: input.name }, "a test file must hold one document");
      const { policy, tests } = readTestFile(root);
      add(policy ? choose(policy, beside, [() => shelf, () => elsewhere(root.file)]) : only(beside, root), tests);
    });
  }
  return [...suites.values()];
}

/** A document is a policy, or a list of them. */
function entriesOf(document: Outline): Outline[] {
  return document.items ?? (find(document, "value") ?? find(document, "data"))?.items ?? [document];
}

/** Where a test file's policy is looked for when the paths do not hold it. */
function policiesNear(config: Config): (testFile: string) => Shelf {
  const shelves = new Map<string, Shelf>();
  return (testFile) => {
    const paths = config.policies ?? [dirname(testFile)];
    const shelf = shelves.get(paths.join()) ?? new Shelf(readPolicies(readInputs(paths, config).policyFiles).policies);
    shelves.set(paths.join(), shelf);
    return shelf;
  };
}

function only([first, second]: PolicyOutline[], root: Outline): PolicyOutline {
  if (first && !second) return first;
  const found = first ? "several policies were" : "no policy was";
  throw mistake(root, `${found} found in a file of the same name beside this one; name one with \`policy\``);
}

function choose(
  { name, location }: NonNullable<TestFile["policy"]>,
  beside: PolicyOutline[],
  shelves: (() => Shelf)[],
): PolicyOutline {
  for (const shelf of [() => new Shelf(beside), ...shelves]) {
    const [first, second] = shelf().named(name);
    if (first && second) throw mistake(location, `\`${name}\` is defined at both ${place(first)} and ${place(second)}`);
    if (first) return first;
  }
  const known = shelves.flatMap((shelf) => shelf().names());
  throw mistake(location, `there is no policy \`${name}\`${nearest(name, known)}`);
}
