import type { Report } from "generated:glue";
import { resolve } from "node:path";
import { InvalidArgumentError } from "commander";
import { BylawError, messageOf } from "../../api/error";
import type { CheckReport, PolicyInfo, Problem, Summary } from "../../types";
import { knownFormat } from "../flags/values";
import type { Bounds } from "../write/bounds";
import { ExitStatus } from "./exit-status";
import { escapeControls, printError, withLineEnd } from "./print";
import { FORMATS, finishWith, nothingTo } from "./report";

/** Written from the JSON report by the function of the same name in `formats`. */
const CI_FORMATS = ["sarif", "junit", "github", "markdown"] as const;
export const CHECK_FORMATS = ["text", "json", ...CI_FORMATS] as const;

type CiFormat = (typeof CI_FORMATS)[number];
export type CheckFormat = (typeof CHECK_FORMATS)[number];

/** With no file, it is standard output. */
export interface Output {
  format: CheckFormat;
  file?: string;
}

/** What the outputs need from a report, which is freed before they are written. */
export interface Captured {
  summary: Summary;
  policies: PolicyInfo[];
  /** For each output, standard output first: its text, the JSON report where it has a CI format, or a file's bytes. */
  texts: Map<Output, string | Iterable<Uint8Array>>;
}

export function isCiFormat(format: CheckFormat): format is CiFormat {
  return format !== "text" && format !== "json";
}

export function collectOutput(assignment: string, earlier: Output[] = []): Output[] {
  const [, name, file] = /^([^=]*)=(.+)$/s.exec(assignment) ?? [];
  if (!name || !file) {
    throw new InvalidArgumentError(`Write it as FORMAT=FILE, with one of ${CHECK_FORMATS.join(", ")}.`);
  }
  const format = knownFormat(name, CHECK_FORMATS);
  if (earlier.some((output) => output.file && resolve(output.file) === resolve(file))) {
    throw new InvalidArgumentError("Another --output writes that file.");
  }
  return [...earlier, { format, file }];
}

export function capture(report: Report, outputs: Output[], policies: PolicyInfo[]): Captured {
  const summary = report.summary();
  const json = outputs.some(({ format }) => isCiFormat(format)) ? report.json(false) : "";
  const textOf = ({ format, file }: Output) => {
    if (isCiFormat(format)) return json;
    if (format === "json" || file === undefined) return FORMATS[format](report);
    const emptiness = nothingTo("check", summary);
    return `${report.text(false)}${emptiness ? `error: ${emptiness}` : ""}`;
  };
  return { summary, policies, texts: new Map(outputs.map((output) => [output, textOf(output)])) };
}

/** The report of a run that could not start or finish. */
export function captureFailure(error: unknown, outputs: Output[]): Captured {
  const message = messageOf(error);
  const problems = error instanceof BylawError && error.problems.length > 0 ? error.problems : [runError(message)];
  const errors = problems.filter((problem) => problem.severity === "error").length;
  const extent = { files: 0, ignored: 0, resources: 0, uncovered: 0, uncoveredTypes: {}, policies: 0, notEvaluated: 0 };
  const verdicts = { fail: 0, unknown: 0, pass: 0, exempt: 0, blocking: 0 };
  const summary = { ...extent, ...verdicts, errors, warnings: problems.length - errors, gaps: 0 };
  const json = JSON.stringify({ results: [], problems, summary }, null, 2);
  const textOf = ({ format }: Output) => escapeControls(format === "text" ? `error: ${message}` : json);
  return { summary, policies: [], texts: new Map(outputs.map((output) => [output, textOf(output)])) };
}

/** Prints and writes the outputs, and sets the exit status. A file that cannot be written does not stop the others. */
export async function emit(captured: Captured, bounds: Bounds): Promise<void> {
  for (const [{ format, file }, held] of captured.texts) {
    const isReport = typeof held === "string" && isCiFormat(format);
    const output = isReport ? await render(format, JSON.parse(held), captured.policies) : held;
    if (file !== undefined) {
      const { writeFile } = await import("../write/file");
      const content = typeof output === "string" ? withLineEnd(output) : output;
      await writeFile(file, bounds, content).catch(reportWriteFailure);
    } else if (typeof output === "string") {
      finishWith({ output, summary: captured.summary }, "check");
    }
  }
}

function reportWriteFailure(error: unknown): void {
  printError(messageOf(error));
  process.exitCode = ExitStatus.error;
}

async function render(format: CiFormat, report: CheckReport, policies: PolicyInfo[]): Promise<string> {
  const emptiness = nothingTo("check", report.summary);
  if (emptiness) {
    report.problems.push(runError(emptiness));
    report.summary.errors++;
  }
  const definitions = policies.filter((policy) => policy.kind === "definition");
  const formats = await import("../formats");
  return formats[format]({ ...report, policies: new Map(definitions.map((policy) => [policy.name, policy])) });
}

function runError(message: string): Problem {
  return { severity: "error", message, location: { file: "" } };
}
