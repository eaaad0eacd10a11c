import picocolors from "picocolors";
import { remarks, severityColour } from "../output/explanation-text";
import { prettyJson, printable, wantsColour } from "../output/print";
import { codeSpan, counted, place, placedMessage, within } from "../output/words";
import { isNewlyBlocking, isNoLongerBlocking } from "./flips";
import type { DiffProblem, FieldChange, Flip, ObjectChange, Outcome, PolicyDiff } from "./types";

type Style = (text: string) => string;

/** What sets one format apart from the other. Users' text goes through `quote`, and nothing else does. */
interface Pen extends Record<"quote" | "heading" | "bold" | "dim" | "red" | "green" | "yellow", Style> {
  entry(title: string, details: string[]): string;
}

const MOST_NAMED = 3;

function terminalPen(): Pen {
  const { bold, dim, red, green, yellow } = picocolors.createColors(wantsColour());
  const entry: Pen["entry"] = (title, details) => [`  ${title}`, ...details.map((line) => `      ${line}`)].join("\n");
  return { quote: printable, heading: bold, bold, dim, red, green, yellow, entry };
}

const markdownPen: Pen = {
  quote: codeSpan,
  heading: (text) => `### ${text}`,
  bold: (text) => `**${text}**`,
  dim: String,
  red: String,
  green: String,
  yellow: String,
  entry: (title, details) => [`- ${title}`, ...details.map((line) => `  - ${line}`)].join("\n"),
};

export const FORMATS = {
  text: (diff) => render(diff, terminalPen()),
  json: (diff) => prettyJson(diff),
  markdown: (diff) => render(diff, markdownPen),
} satisfies Record<string, (diff: PolicyDiff) => string>;

function render(diff: PolicyDiff, pen: Pen): string {
  const section = (title: string, entries: string[]) =>
    entries.length > 0 ? [pen.heading(title), entries.join("\n")] : [];
  return [
    ...section(
      "Policies",
      diff.objects.map((object) => objectEntry(object, pen)),
    ),
    ...section(
      "Verdicts",
      diff.flips.map((flip) => flipEntry(flip, pen)),
    ),
    ...section(
      "Problems",
      diff.problems.map((problem) => problemEntry(problem, pen)),
    ),
    ...keptNote(diff.keptBuiltIns, pen),
    summaryLine(diff.summary),
  ].join("\n\n");
}

function objectEntry(
  { change, kind, name, displayName, scope, location, fields = [] }: ObjectChange,
  pen: Pen,
): string {
  const colour = { created: pen.green, changed: pen.yellow, removed: pen.red }[change];
  const title = displayName && displayName !== name ? ` (${pen.quote(displayName)})` : "";
  return pen.entry(`${pen.bold(colour(change))} ${kind} ${pen.quote(name)}${title}`, [
    pen.dim(`${pen.quote(place(location))}${scope ? `, at ${pen.quote(scope)}` : ""}`),
    ...fields.map((field) => fieldLine(field, pen)),
  ]);
}

function fieldLine(field: FieldChange, pen: Pen): string {
  const [before, after] = [pen.red(pen.quote(spell(field.old))), pen.green(pen.quote(spell(field.new)))];
  const change = !("old" in field)
    ? `added ${after}`
    : !("new" in field)
      ? `removed ${before}`
      : `${before} → ${after}`;
  return `${pen.quote(field.path)}: ${change}`;
}

/** On one line and in full, since the change may be anywhere in it. */
function spell(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(spell).join(", ")}]`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value) ?? "";
  const members = Object.entries(value);
  const [only, content] = members.length === 1 ? (members[0] ?? []) : [];
  if (only === "$secret") return "<secret>";
  if (only === "$unknown") return `<not known: ${content}>`;
  return `{${members.map(([key, member]) => `${JSON.stringify(key)}: ${spell(member)}`).join(", ")}}`;
}

function flipEntry(flip: Flip, pen: Pen): string {
  const { resource, policy, message, location, reasons } = flip;
  const arrow = `${outcomeText(flip.old, "did not apply")} → ${outcomeText(flip.new, "does not apply")}`;
  const badge = isNewlyBlocking(flip)
    ? `${pen.bold(pen.red("now blocks"))}: `
    : isNoLongerBlocking(flip)
      ? `${pen.bold(pen.green("no longer blocks"))}: `
      : "";
  const subject = `${pen.quote(resource.name)} (${pen.quote(resource.type)})${within(resource, pen.quote)}`;
  const isExplained = message !== undefined && message !== policy && flip.new.verdict !== "pass";
  return pen.entry(`${badge}${arrow}  ${subject}  ${pen.quote(policy)}`, [
    pen.dim(pen.quote(place(reasons[0]?.location.file ? reasons[0].location : location))),
    ...(isExplained ? [pen.quote(message)] : []),
    ...reasons.map(({ text }) => pen.quote(text)),
    ...remarks({ ...flip, enforced: true }).map(([label, text]) => `${label}: ${pen.quote(text)}`),
  ]);
}

function outcomeText({ verdict, effect, enforced }: Outcome, absent: string): string {
  if (verdict === "not-applicable") return absent;
  return verdict === "not-judged"
    ? "not judged"
    : `${verdict} (${effect}${enforced === false ? ", not enforced" : ""})`;
}

function problemEntry(problem: DiffProblem, pen: Pen): string {
  const { severity, side } = problem;
  const label = severityColour(severity, pen)(side ? `${severity} in ${side.toUpperCase()}:` : `${severity}:`);
  return pen.entry(`${label} ${pen.quote(placedMessage(problem))}`, []);
}

function keptNote(names: string[], pen: Pen): string[] {
  if (names.length === 0) return [];
  const more = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : "";
  const named = names.slice(0, MOST_NAMED).map((name) => pen.quote(name));
  return [`Built-ins that only OLD has are not counted as removed: ${named.join(", ")}${more}`];
}

function summaryLine(summary: PolicyDiff["summary"]): string {
  const { created, changed, removed, unchanged, resources, flips = 0, newlyBlocking, noLongerBlocking } = summary;
  const objects = `${created} created, ${changed} changed, ${removed} removed, ${unchanged} unchanged`;
  if (resources === undefined) return objects;
  const verdicts = `${counted(flips, "verdict flips", "verdicts flip")} on ${counted(resources, "resource")}`;
  return `${objects} · ${verdicts}; ${newlyBlocking} newly blocking, ${noLongerBlocking} no longer blocking`;
}
