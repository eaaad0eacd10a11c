import picocolors from "picocolors";
import { settingsText } from "../../text/settings-text";
import type { ExplainReport, Explanation, Problem, Trace } from "../../types";
import { printable } from "./print";
import { exemptionText, kindOf, place, placedMessage, within } from "./words";

export type Colours = ReturnType<typeof picocolors.createColors>;

const TRUTH_WIDTH = "unknown".length;

/** What `bylaw explain` prints. Policies that do not apply take a line each, unless there is nothing else to show. */
export function explainReportText({ explanations, problems }: ExplainReport, colour: boolean): string {
  const colours = picocolors.createColors(colour);
  const applying = explanations.filter(({ verdict }) => verdict !== "not-applicable");
  const full = explanations.length === 1 ? explanations : applying;
  const brief = full === explanations ? [] : explanations.filter(({ verdict }) => verdict === "not-applicable");
  const problemLines = problems.map((problem) => problemText(problem, colours));
  return [
    ...full.map((explanation) => explanationText(explanation, colour)),
    brief.map((it) => `${heading(it, colours)}\n  ${colours.dim(printable(it.message))}`).join("\n"),
    problemLines.join("\n"),
  ]
    .filter(Boolean)
    .join("\n\n");
}

export function severityColour(
  severity: Problem["severity"],
  colours: Record<"red" | "yellow", (text: string) => string>,
) {
  return severity === "error" ? colours.red : colours.yellow;
}

export function problemText(problem: Problem, colours: Colours): string {
  return `${severityColour(problem.severity, colours)(`${kindOf(problem)}:`)} ${printable(placedMessage(problem))}`;
}

/** One explanation: its verdict, and its rule as a tree. */
export function explanationText(explanation: Explanation, colour: boolean): string {
  const colours = picocolors.createColors(colour);
  const { policy, message, location, trace } = explanation;
  const body = [
    ...(message === policy ? [] : [printable(message)]),
    colours.dim(printable(place(location))),
    "The resource breaks the rule if this is true:",
    ...treeLines(trace, { file: location.file, colours, isSkipped: false }, "", ""),
    ...remarks(explanation).map(([label, text]) => `${colours.bold(`${label}:`)} ${printable(text)}`),
  ];
  return [heading(explanation, colours), ...body.map((line) => `  ${line}`)].join("\n");
}

function heading({ verdict, effect, blocking, resource, policy }: Explanation, colours: Colours): string {
  const badge = {
    fail: (blocking ? colours.red : colours.yellow)(`✗ fail (${effect})`),
    unknown: (blocking ? colours.red : colours.cyan)(`? unknown (${effect})`),
    pass: colours.green("✓ pass"),
    exempt: "○ exempt",
    "not-applicable": "– not applicable",
  }[verdict];
  const name = `${colours.bold(printable(resource.name))} ${colours.dim(`(${printable(resource.type)})`)}`;
  return `${colours.bold(badge)}  ${name}${within(resource, printable)}  ${colours.cyan(printable(policy))}`;
}

interface TreeStyle {
  /** The resource's file, which a place need not repeat. */
  file: string;
  colours: Colours;
  isSkipped: boolean;
}

function treeLines(node: Trace, outer: TreeStyle, branch: string, stem: string): string[] {
  const { colours, file } = outer;
  const style = { ...outer, isSkipped: outer.isSkipped || node.skipped === true };
  // True is no better than false in a rule, so neither is red or green.
  const truthColour = { true: colours.bold, false: String, unknown: colours.cyan, error: colours.red }[node.truth];
  const truth = (style.isSkipped ? colours.dim : truthColour)(node.truth.padEnd(TRUTH_WIDTH));
  const seen = node.seen === undefined ? "" : `  ← ${printable(node.seen)}`;
  const line = node.location?.line;
  const where = node.location && line && (node.location.file === file ? `line ${line}` : place(node.location));
  const asides = [where, node.skipped && "not needed"].filter(Boolean).join(", ");
  const text = `${printable(node.text)}${seen}`;
  const own = `${truth} ${colours.dim(branch)}${style.isSkipped ? colours.dim(text) : text}`;
  const { children = [], omitted } = node;
  return [
    asides ? `${own}  ${colours.dim(`(${printable(asides)})`)}` : own,
    ...children.flatMap((child, index) => {
      const isLast = index === children.length - 1 && !omitted;
      return treeLines(child, style, stem + (isLast ? "└─ " : "├─ "), stem + (isLast ? "   " : "│  "));
    }),
    ...(omitted ? [colours.dim(`${"".padEnd(TRUTH_WIDTH)} ${stem}└─ and ${omitted} more`)] : []),
  ];
}

export function remarks({
  changes,
  assignment,
  enforced,
  exemption,
  failsWhen,
  unknowns,
}: Partial<Explanation>): [string, string][] {
  const found: [string, string][] = [];
  for (const { operation, field, value } of changes ?? []) {
    found.push(operation === "remove" ? ["removes", field] : ["sets", `${field} = ${JSON.stringify(value)}`]);
  }
  if (assignment) found.push(["assignment", enforced ? assignment : `${assignment} (not enforced)`]);
  if (exemption) found.push(["exempt by", exemptionText(exemption)]);
  const settings = settingsText(failsWhen ?? {});
  if (settings) found.push(["fails when", settings]);
  for (const cause of unknowns ?? []) found.push(["unknown", cause]);
  return found;
}
