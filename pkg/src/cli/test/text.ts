// What `bylaw test` prints.

import picocolors from "picocolors";
import { type Colours, explanationText, problemText } from "../output/explanation-text";
import { printable } from "../output/print";
import { clipped, counted, place } from "../output/words";
import type { Coverage } from "./coverage";
import type { TestReport, TestResult } from "./run";

const TRACES_SHOWN = 3;
const CONDITION_WIDTH = 160;

export function testReportText(report: TestReport, colour: boolean): string {
  const colours = picocolors.createColors(colour);
  const { tests, untested, problems, coverage } = report;
  return [
    ...tests.filter(({ status }) => status !== "passed").map((test) => failureText(test, colours)),
    coverage && uncoveredText(coverage, untested, colours),
    section(
      "Policies without tests:",
      untested.map(({ policy, location }) => `${printable(policy)}  ${colours.dim(printable(location.file))}`),
    ),
    problems.map((problem) => problemText(problem, colours)).join("\n"),
    [summaryText(report, colours), ...(coverage ? [totalText(coverage)] : [])].join("\n"),
  ]
    .filter(Boolean)
    .join("\n\n");
}

function failureText({ policy, name, location, status, mismatches }: TestResult, colours: Colours): string {
  const title = colours.bold(printable(`${policy}: ${name}`));
  const heading = `${colours.red("✗")} ${title}  ${colours.dim(printable(place(location)))}`;
  if (status === "error") return section(heading, ["could not be run; see the errors below"]);
  const blocks = mismatches.flatMap(({ resource, expected, actual, explanations }) => {
    const subject = resource === undefined ? "" : `${printable(resource)}: `;
    const more = explanations.length - TRACES_SHOWN;
    return [
      `${subject}expected ${colours.bold(expected)}, got ${colours.bold(actual)}`,
      ...explanations.slice(0, TRACES_SHOWN).map((it) => indented(explanationText(it, colours.isColorSupported))),
      ...(more > 0 ? [indented(`and ${more} more with this verdict`)] : []),
    ];
  });
  return section(heading, blocks);
}

/** The conditions of a policy without tests count in the total, but its name says enough. */
function uncoveredText({ uncovered }: Coverage, untested: TestReport["untested"], colours: Colours): string {
  const named = new Set(untested.map(({ policy, location }) => `${location.file} ${policy}`));
  const listed = uncovered.filter(({ policy, location }) => !named.has(`${location.file} ${policy}`));
  const lines = listed.map(({ text, location, missing }) => {
    const gap = (missing.length === 1 ? `never ${missing[0]}` : "never decided").padEnd("never decided".length);
    const brief = clipped(text, CONDITION_WIDTH);
    return `${colours.yellow(gap)}  ${printable(brief)}  ${colours.dim(printable(place(location)))}`;
  });
  const lacksOtherType = listed.some(({ text, missing }) => /^type /i.test(text) && missing.includes("false"));
  const hint = lacksOtherType
    ? [colours.dim("To cover `type`, add a sample of another type that expects not-applicable.")]
    : [];
  return section("Conditions that no sample made both true and false:", [...lines, ...hint]);
}

function summaryText({ summary: { tests, passed, failed, errors } }: TestReport, colours: Colours): string {
  const text = `${counted(tests, "test")}: ${passed} passed, ${failed} failed`;
  if (errors > 0) return colours.red(`${text}; ${counted(errors, "error")}`);
  return (failed > 0 || tests === 0 ? colours.red : colours.green)(text);
}

function totalText({ covered, conditions }: Coverage): string {
  const share = conditions > 0 ? ` (${Math.floor((covered * 100) / conditions)}%)` : "";
  return `Coverage: ${covered} of ${counted(conditions, "condition")}${share}`;
}

function section(heading: string, blocks: string[]): string {
  return blocks.length > 0 ? [heading, ...blocks.map(indented)].join("\n") : "";
}

function indented(block: string): string {
  return block.replace(/^/gm, "  ");
}
