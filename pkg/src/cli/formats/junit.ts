import { portablePath } from "../../node/portable-path";
import { withoutCiCommandsInXml } from "../../text/ci-commands";
import type { Problem, Result } from "../../types";
import { printable } from "../output/print";
import { counted, kindOf, place } from "../output/words";
import { details, headline, placeOf, type Run, repositoryRoot, resourceText, summaryText, uncoveredTypes } from "./run";

interface TestCase {
  name: string;
  /** Empty for what concerns the whole run. */
  file: string;
  line?: number;
  /** A case with none has passed. */
  outcome?: { kind: "failure" | "error" | "skipped"; message: string };
  lines: string[];
}

const RUN_SUITE = "bylaw";
const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** A suite for each file. Its cases fail where the exit status does. */
export function junit(run: Run): string {
  const root = repositoryRoot();
  const cases = [...run.results.map((result) => resultCase(result, run)), ...run.problems.map(problemCase)];
  if (run.summary.uncovered > 0) {
    const outcome = {
      kind: "skipped",
      message: `no policy applies to ${counted(run.summary.uncovered, "resource")}`,
    } as const;
    cases.push({ name: "resources with no policy", file: "", outcome, lines: uncoveredTypes(run.summary) });
  }
  // Some hosts refuse a report with no case in it.
  if (cases.length === 0) cases.push({ name: "check", file: "", lines: [summaryText(run.summary)] });
  const suites = new Map<string, TestCase[]>();
  for (const testCase of cases) {
    const file = testCase.file && portablePath(root, testCase.file);
    if (!suites.has(file)) suites.set(file, []);
    suites.get(file)?.push({ ...testCase, file });
  }
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites${attributes({ name: RUN_SUITE, ...totals(cases) })}>`,
    ...[...suites].flatMap(([file, own]) => suiteLines(file || RUN_SUITE, own)),
    "</testsuites>",
  ].join("\n");
}

function resultCase(result: Result, run: Run): TestCase {
  const at = placeOf(result);
  const testCase = { name: `${result.policy}: ${resourceText(result)}`, file: at.file, line: at.line, lines: [] };
  if (result.verdict === "pass") return testCase;
  const outcome = { kind: result.blocking ? "failure" : "skipped", message: headline(result) } as const;
  return { ...testCase, outcome, lines: [place(at), ...details(result, run)] };
}

function problemCase(problem: Problem): TestCase {
  const { severity, blocking, message, location } = problem;
  const name = `${kindOf(problem)}: ${message}`;
  const ofWarning = blocking ? "failure" : "skipped";
  const outcome = { kind: severity === "error" ? "error" : ofWarning, message: name } as const;
  return { name, file: location.file, line: location.line, outcome, lines: [place(location)] };
}

function totals(cases: TestCase[]): Record<string, number> {
  const count = (kind: string) => cases.filter(({ outcome }) => outcome?.kind === kind).length;
  return { tests: cases.length, failures: count("failure"), errors: count("error"), skipped: count("skipped") };
}

function suiteLines(suite: string, cases: TestCase[]): string[] {
  const seen = new Map<string, number>();
  const caseLines = ({ name, file, line, outcome, lines }: TestCase) => {
    // A host may show only one of the cases that share a name, and that could be the one that passed.
    const number = (seen.get(name) ?? 0) + 1;
    seen.set(name, number);
    const unique = number > 1 ? `${name} #${number}` : name;
    const start = `    <testcase${attributes({ name: unique, classname: suite, file: file || undefined, line })}`;
    if (!outcome && lines.length === 0) return `${start}/>`;
    const tag = outcome?.kind ?? "system-out";
    const body = `<${tag}${attributes({ message: outcome?.message })}>${lines.map(escaped).join("\n")}</${tag}>`;
    return `${start}>\n      ${body}\n    </testcase>`;
  };
  return [`  <testsuite${attributes({ name: suite, ...totals(cases) })}>`, ...cases.map(caseLines), "  </testsuite>"];
}

function attributes(values: Record<string, string | number | undefined>): string {
  const given = Object.entries(values).filter(([, value]) => value !== undefined);
  return given.map(([name, value]) => ` ${name}="${escaped(String(value))}"`).join("");
}

/** XML has no way to hold most control characters, U+FFFE, U+FFFF or half of a surrogate pair. */
function escaped(text: string): string {
  const xml = printable(text).replace(/[&<>"\p{Cs}\ufffe\uffff]/gu, (character) => ENTITIES[character] ?? "\ufffd");
  return withoutCiCommandsInXml(xml);
}
