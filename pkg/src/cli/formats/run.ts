import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import type { CheckReport, Location, PolicyInfo, Result, Summary } from "../../types";
import { printable } from "../output";

/** What the formats are written from. An empty run has an error among its problems. */
export interface Run extends CheckReport {
  policies: Map<string, PolicyInfo>;
}

/** Hosts resolve paths from the top of the repository, wherever the command ran. */
export function repositoryRoot(folder = process.cwd()): string {
  if (existsSync(join(folder, ".git"))) return folder;
  return dirname(folder) === folder ? process.cwd() : repositoryRoot(dirname(folder));
}

/** The value at fault, or else the resource. */
export function placeOf({ reasons, location }: Result): Location {
  return reasons.find((reason) => reason.location.file === location.file)?.location ?? location;
}

export function placeText({ file, line, column }: Location): string {
  return [file, line, column].filter((part) => part !== undefined).join(":");
}

export function resourceText({ resource: { name, type, parent, path } }: Result): string {
  return `${name} (${type})${parent ? ` in ${parent}` : ""}${path ? ` at ${path}` : ""}`;
}

/** Holds none of users' text. */
export function statusText({ verdict, effect, baselined, enforced }: Result): string {
  if (verdict === "pass" || verdict === "exempt") return verdict;
  return `${baselined ? "baselined " : ""}${verdict} (${effect}${enforced === false ? ", not enforced" : ""})`;
}

export function headline(result: Result): string {
  return printable(`${statusText(result)}: ${resourceText(result)}: ${result.message}`);
}

/** What follows a headline, a line each. */
export function details(result: Result, { policies }: Run): string[] {
  const { reasons, failsWhen, unknowns = [], assignment, initiative, exemption, verdict } = result;
  const settings = Object.entries(failsWhen ?? {}).map(([name, value]) => `${name} = ${JSON.stringify(value)}`);
  const fix = verdict === "fail" || verdict === "unknown" ? policies.get(result.policy)?.fix : undefined;
  const lines = [
    ...reasons.map((reason) => reason.text),
    assignment && `assignment: ${assignment}`,
    initiative && `initiative: ${initiative}`,
    failsWhen && `fails when: ${settings.join(", ")}`,
    ...unknowns.map((cause) => `unknown: ${cause}`),
    exemption && `exempt by ${exemptionText(exemption)}`,
    fix && `fix: ${fix.trim()}`,
  ];
  return lines.flatMap((line) => (line ? printable(line) : []));
}

export function exemptionText({ name, reason }: NonNullable<Result["exemption"]>): string {
  return reason ? `${name}: ${reason}` : name;
}

export function counted(number: number, one: string, many = `${one}s`): string {
  return `${number} ${number === 1 ? one : many}`;
}

export function summaryText(summary: Summary): string {
  const { fail, unknown, pass, exempt, baselined, blocking, errors, warnings } = summary;
  const verdicts = `${fail} failed, ${unknown} unknown, ${pass} passed${exempt ? `, ${exempt} exempt` : ""}`;
  const gate = `${baselined === undefined ? "" : `; ${baselined} baselined`}; ${blocking} blocking`;
  const policies = counted(summary.policies, "policy", "policies");
  const extent = [
    `${policies} on ${counted(summary.resources, "resource")} in ${counted(summary.files, "file")}`,
    errors && counted(errors, "error"),
    warnings && counted(warnings, "warning"),
  ];
  return `${verdicts}${gate} · ${extent.filter(Boolean).join(", ")}`;
}

export function clipped(text: string, longest: number): string {
  // The cut must not leave half of a surrogate pair.
  return text.length > longest ? `${text.slice(0, longest - 1).replace(/\p{Cs}$/u, "")}…` : text;
}

/** How loudly a host shows a result. Only what blocks is an error. */
export function levelOf({ blocking, baselined, verdict }: Result): "error" | "warning" | "note" {
  if (blocking) return "error";
  return baselined || verdict === "exempt" || verdict === "pass" ? "note" : "warning";
}
