import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { settingsText } from "../../text/settings-text";
import type { CheckReport, Location, PolicyInfo, Problem, Result, Summary } from "../../types";
import { printable } from "../output/print";
import { counted, exemptionText, within } from "../output/words";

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

export function resourceText({ resource }: Result): string {
  return `${resource.name} (${resource.type})${within(resource)}`;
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
  const fix = verdict === "fail" || verdict === "unknown" ? policies.get(result.policy)?.fix : undefined;
  const lines = [
    ...reasons.map((reason) => reason.text),
    assignment && `assignment: ${assignment}`,
    initiative && `initiative: ${initiative}`,
    failsWhen && `fails when: ${settingsText(failsWhen)}`,
    ...unknowns.map((cause) => `unknown: ${cause}`),
    exemption && `exempt by ${exemptionText(exemption)}`,
    fix && `fix: ${fix.trim()}`,
  ];
  return lines.flatMap((line) => (line ? printable(line) : []));
}

export function summaryText(summary: Summary): string {
  const { fail, unknown, pass, exempt, baselined, blocking, errors, warnings, gaps } = summary;
  const verdicts = `${fail} failed, ${unknown} unknown, ${pass} passed${exempt ? `, ${exempt} exempt` : ""}`;
  const gate = `${baselined === undefined ? "" : `; ${baselined} baselined`}; ${blocking} blocking`;
  const policies = counted(summary.policies, "policy", "policies");
  const extent = [
    `${policies} on ${counted(summary.resources, "resource")} in ${counted(summary.files, "file")}`,
    summary.ignored && counted(summary.ignored, "other file ignored", "other files ignored"),
    errors && counted(errors, "error"),
    gaps && counted(gaps, "gap"),
    warnings > gaps && counted(warnings - gaps, "warning"),
    summary.uncovered && `${counted(summary.uncovered, "resource")} with no policy`,
  ];
  return `${verdicts}${gate} · ${extent.filter(Boolean).join(", ")}`;
}

/** The types that no policy applies to, the commonest first. They are users' text. */
export function uncoveredTypes({ uncoveredTypes }: Summary): string[] {
  const types = Object.entries(uncoveredTypes).sort(([, one], [, other]) => other - one);
  return types.map(([type, count]) => `${type} (${count})`);
}

export function problemLevel({ severity, blocking }: Problem): "error" | "warning" {
  return blocking ? "error" : severity;
}

/** How loudly a host shows a result. Only what blocks is an error. */
export function levelOf({ blocking, baselined, verdict }: Result): "error" | "warning" | "note" {
  if (blocking) return "error";
  return baselined || verdict === "exempt" || verdict === "pass" ? "note" : "warning";
}
