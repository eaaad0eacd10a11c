import { Option } from "commander";
import { withoutCiCommands } from "../../node/ci-commands";
import type { Renderer } from "../../runtime/job";
import type { Summary } from "../../types";
import { knownFormat } from "../flags/values";
import { exitStatusOf } from "./exit-status";
import { printError, printReport, wantsColour } from "./print";
import { noResources } from "./words";

export const FORMATS = {
  text: (report) => report.text(wantsColour()),
  json: (report) => report.json(true),
} satisfies Record<string, Renderer<string>>;

export interface FormatFlag {
  format: keyof typeof FORMATS;
}

interface RenderedReport {
  output: string;
  summary: Summary;
}

export function formatOption(formats: readonly string[] = Object.keys(FORMATS)): Option {
  return new Option("--format <format>", "how to print the report")
    .choices(formats)
    .argParser((name) => knownFormat(name, formats))
    .default("text");
}

export function rendererFor({ format }: FormatFlag): Renderer<RenderedReport> {
  return (report) => ({ output: FORMATS[format](report), summary: report.summary() });
}

/** Prints a report and sets the exit status. The process then ends by itself, once pipes have drained. */
export function finishWith({ output, summary }: RenderedReport, verb: string, guard = withoutCiCommands): void {
  process.exitCode = exitStatusOf(summary);
  printReport(output, guard);
  if (summary.resources === 0 && summary.errors === 0) printError(noResources(verb));
}
