import picocolors from "picocolors";
import type { Problem } from "../../types";
import { severityColour } from "./explanation-text";
import { printable } from "./print";
import { counted, place } from "./words";

export interface LintFinding extends Problem {
  code: string;
  /** Left out where the policy did not load. */
  policy?: string;
  advice: string;
}

interface LintReport {
  findings: LintFinding[];
  summary: { policies: number; errors: number; warnings: number };
}

export function lintReport(findings: LintFinding[], policies: number): LintReport {
  const errors = findings.filter(({ severity }) => severity === "error").length;
  return { findings: [...findings].sort(byPlace), summary: { policies, errors, warnings: findings.length - errors } };
}

function byPlace({ location: a }: LintFinding, { location: b }: LintFinding): number {
  if (a.file !== b.file) return a.file < b.file ? -1 : 1;
  return (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0);
}

export function lintText({ findings, summary }: LintReport, colour: boolean): string {
  const colours = picocolors.createColors(colour);
  const blocks = findings.map(({ code, severity, policy, message, advice, location }) => {
    const kind = severityColour(severity, colours)(`${severity} ${code}`);
    const heading = [printable(place(location)), kind, policy && colours.dim(printable(policy))]
      .filter(Boolean)
      .join("  ");
    return `${heading}\n  ${printable(message)}\n  → ${printable(advice)}`;
  });
  const { policies, errors, warnings } = summary;
  const totals = `${counted(errors, "error")}, ${counted(warnings, "warning")}`;
  return [...blocks, `${counted(policies, "policy", "policies")} linted: ${totals}`].join("\n\n");
}
