// Running tests, into the report that `--format json` prints.

import { createJob } from "../../runtime/job";
import { PolicySet } from "../../runtime/policy-set";
import type { Explanation, Location, Problem } from "../../types";
import { readConfig } from "../inputs/config";
import { policyPaths } from "../inputs/policy-files";
import { nearest, place } from "../output/words";
import { type Coverage, CoverageRecorder } from "./coverage";
import { discover, type Suite } from "./discover";
import { type Expectation, type TestCase, type Verdict, WORST_FIRST } from "./format";
import { attempt, mistake, placed } from "./mistakes";
import { locationOf, type PolicyOutline } from "./outline";
import { loadSample, type Sample, sampleFolders, samplePaths } from "./sample";

export interface TestOptions {
  config?: string;
  aliases?: string[];
  filter?: string;
  coverage?: boolean;
}

/** Without a `resource`, it is about the worst verdict of all. */
export interface Mismatch {
  resource?: string;
  expected: Verdict;
  actual: Verdict;
  explanations: Explanation[];
}

export interface TestResult {
  policy: string;
  name: string;
  location: Location;
  /** The report's `problems` say why a test came to an `error`. */
  status: "passed" | "failed" | "error";
  mismatches: Mismatch[];
}

export interface TestReport {
  tests: TestResult[];
  untested: { policy: string; location: Location }[];
  problems: Problem[];
  coverage?: Coverage;
  summary: { tests: number; passed: number; failed: number; errors: number };
}

/** Gives the report, and the files and folders whose change would make it stale. */
export function runTests(named: string[], options: TestOptions): { report: TestReport; sources: string[] } {
  const config = readConfig(options.config);
  const paths = policyPaths(named, config);
  const aliases = options.aliases ?? config.aliases;
  const found: Problem[] = [];
  const suites = matching(discover(paths, config, found), options.filter);
  const recorder = new CoverageRecorder();
  const compile = compiler(aliases);
  // From a subfolder, tests may use the samples that they may use from the top.
  const projectFolder = options.config === undefined && config.file ? [config.file.name] : [];
  const folders = sampleFolders([...paths, ...(config.policies ?? []), ...projectFolder]);
  const tests = suites.flatMap(({ policy, cases }) =>
    cases.map((test): TestResult => {
      const mismatches = attempt(found, test.location, () => {
        const explanations = judge(compile(policy, test), policy, test, loadSample(test, folders), found);
        if (explanations && options.coverage) recorder.record(policy, explanations);
        return explanations && compare(test, explanations);
      });
      const status = !mismatches ? "error" : mismatches.length > 0 ? "failed" : "passed";
      return { policy: policy.name, name: test.name, location: test.location, status, mismatches: mismatches ?? [] };
    }),
  );
  const problems = [...new Map(found.map((it) => [`${place(it.location)} ${it.message}`, it])).values()];
  const count = (status: TestResult["status"]) => tests.filter((test) => test.status === status).length;
  const errors = problems.filter(({ severity }) => severity === "error").length;
  const untested = suites.filter(({ hasTests }) => !hasTests);
  const report = {
    tests,
    untested: untested.map(({ policy }) => ({ policy: policy.name, location: locationOf(policy) })),
    problems,
    coverage: options.coverage ? recorder.coverageOf(suites.map(({ policy }) => policy)) : undefined,
    summary: { tests: tests.length, passed: count("passed"), failed: count("failed"), errors },
  };
  const used = suites.flatMap(({ policy, cases }) => [policy.file, ...cases.flatMap(samplePaths)]);
  return { report, sources: [paths.length > 0 ? paths : ".", config.policies ?? [], aliases ?? [], used].flat() };
}

function matching(suites: Suite[], filter: string | undefined): Suite[] {
  if (filter === undefined) return suites;
  const matches = (name: string) => name.toLowerCase().includes(filter.toLowerCase());
  return suites.flatMap((suite) => {
    if (matches(suite.policy.name)) return suite;
    const cases = suite.cases.filter(({ name }) => matches(name));
    return cases.length > 0 ? { ...suite, cases } : [];
  });
}

/** A policy runs with no file but its own, so that another's `modify` or assignment cannot change its verdicts. */
function compiler(aliases: string[] | undefined): (policy: PolicyOutline, test: TestCase) => PolicySet {
  let last: { key: string; policies: PolicySet } | undefined;
  return ({ file }, { policyParameters }) => {
    const key = JSON.stringify([file, policyParameters]);
    if (last?.key !== key) last = { key, policies: new PolicySet({ policies: [file], aliases, policyParameters }) };
    return last.policies;
  };
}

/** Nothing if the sample has errors, since a verdict on part of it would mislead. */
function judge(policies: PolicySet, { name }: PolicyOutline, test: TestCase, sample: Sample, found: Problem[]) {
  const { inputs, relocate } = sample;
  const job = createJob(inputs, { ...test.options, policy: name });
  const { explanations, problems, summary } = relocate(policies.explain(job));
  for (const problem of problems) found.push(placed(problem, test.location));
  if (summary.errors > 0) return undefined;
  if (summary.resources === 0) throw mistake(test.location, `the sample of \`${test.name}\` has no resource`);
  return explanations;
}

function compare({ expectations }: TestCase, all: Explanation[]): Mismatch[] {
  const byResource = new Map<string, Explanation[]>();
  for (const it of all) byResource.get(it.resource.name)?.push(it) ?? byResource.set(it.resource.name, [it]);
  const concerned = ({ resource, location }: Expectation) => {
    if (resource === undefined) return all;
    const named = byResource.get(resource);
    if (named) return named;
    const names = [...byResource.keys()];
    const hint = nearest(resource, names) || (names.length > 0 ? `; its first is \`${names[0]}\`` : "");
    throw mistake(location, `the sample has no resource \`${resource}\`${hint}`);
  };
  return expectations.flatMap((expectation) => {
    const { resource, verdict: expected } = expectation;
    const results = concerned(expectation);
    const actual = WORST_FIRST.find((it) => results.some(({ verdict }) => verdict === it)) ?? "not-applicable";
    const explanations = results.filter(({ verdict }) => verdict === actual);
    return actual === expected ? [] : { resource, expected, actual, explanations };
  });
}
