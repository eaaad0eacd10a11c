import type { Problem, Result } from "../../types";
import { printable } from "../output/print";
import { clipped, codeSpan, counted, exemptionText, kindOf, place } from "../output/words";
import { details, levelOf, placeOf, type Run, resourceText, statusText, summaryText, uncoveredTypes } from "./run";

/** A comment on GitHub holds 65,536 characters. The rest is for the headings, and for what a workflow adds. */
const ITEMS_BYTES = 58_000;
const LONGEST_TEXT = 400;
const MOST_DETAILS = 20;

/** For a pull request comment or a job summary. The gravest comes first, so that is what a cut keeps. */
export function markdown(run: Run): string {
  const problems = (kind: string) => run.problems.filter((it) => kindOf(it) === kind).map(problemItem);
  const inFull = (wanted: (result: Result) => boolean) => run.results.filter(wanted).map((it) => fullItem(it, run));
  const inBrief = (wanted: (result: Result) => boolean) => run.results.filter(wanted).map(briefItem);
  const sections: [title: string, items: string[]][] = [
    ["Errors", problems("error")],
    ["Blocking", inFull((it) => it.blocking)],
    ["Gaps: not checked", problems("gap")],
    ["Failed, not blocking", inFull((it) => levelOf(it) === "warning" && it.verdict === "fail")],
    ["Not known before deployment", inFull((it) => levelOf(it) === "warning" && it.verdict === "unknown")],
    ["Warnings", problems("warning")],
    ["Types with no policy", uncoveredTypes(run.summary).map((type) => `- ${code(type)}`)],
    ["Baselined", inBrief((it) => it.baselined === true)],
    ["Exempt", inBrief((it) => it.verdict === "exempt")],
    ["Passed", inBrief((it) => it.verdict === "pass")],
  ];
  const blocks = [`## Bylaw: ${outcomeText(run)}`, summaryText(run.summary)];
  let room = ITEMS_BYTES;
  for (const [title, items] of sections.filter(([, items]) => items.length > 0)) {
    const shown = items.filter((item) => {
      room -= Buffer.byteLength(item) + 1;
      return room >= 0;
    });
    blocks.push(`### ${title} (${items.length})`);
    if (shown.length > 0) blocks.push(shown.join("\n"));
    if (shown.length < items.length) {
      blocks.push(`${items.length - shown.length} left out for length. \`--format text\` lists them all.`);
    }
  }
  return blocks.join("\n\n");
}

function outcomeText({ summary, results }: Run): string {
  if (summary.errors > 0) return "the check is incomplete";
  const findings = results.filter((result) => result.blocking).length;
  const outcome = findings > 0 ? counted(findings, "finding blocks", "findings block") : "nothing blocks";
  if (summary.gaps === 0) return outcome;
  if (summary.blocking === findings) return `${outcome}, with ${counted(summary.gaps, "gap")}`;
  const gaps = counted(summary.gaps, "gap blocks", "gaps block");
  return findings > 0 ? `${outcome}, and ${gaps}` : gaps;
}

function problemItem({ message, location }: Problem): string {
  return `- ${location.file ? `${code(place(location))}: ` : ""}${code(message)}`;
}

function briefItem(result: Result): string {
  const subject = `${code(result.policy)} on ${code(resourceText(result))} at ${code(place(placeOf(result)))}`;
  const excuse = result.exemption ? `, by ${code(exemptionText(result.exemption))}` : "";
  return `- **${statusText(result)}** ${subject}${excuse}`;
}

function fullItem(result: Result, run: Run): string {
  const lines = [result.message, ...details(result, run)].map(code);
  const rest = lines.splice(MOST_DETAILS);
  if (rest.length > 0) lines.push(`${counted(rest.length, "more line")} left out`);
  return [briefItem(result), ...lines].join("\n  - ");
}

function code(text: string): string {
  return codeSpan(clipped(printable(text), LONGEST_TEXT));
}
