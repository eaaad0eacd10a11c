import type { Location, Problem, Result } from "../../types";

export const KINDS = ["definition", "initiative", "assignment", "exemption"] as const;
export type Kind = (typeof KINDS)[number];

export interface PolicyObject {
  kind: Kind;
  name: string;
  location: Location;
  /** With `${…}` for each part that is not known. */
  scope?: string;
  /** Its `properties`, with what stands beside them. */
  fields: Record<string, unknown>;
  builtIn: boolean;
  /** Azure wrote it, and so filled in what its author left out. */
  exported: boolean;
}

/** A field that was added has no `old`, and one that was removed no `new`. */
export interface FieldChange {
  path: string;
  old?: unknown;
  new?: unknown;
}

export interface ObjectChange {
  change: "created" | "changed" | "removed";
  kind: Kind;
  name: string;
  displayName?: string;
  scope?: string;
  /** In OLD for a removed object, and otherwise in NEW. */
  location: Location;
  fields?: FieldChange[];
}

export interface Outcome extends Partial<Pick<Result, "effect" | "enforced">> {
  /** It is `not-judged` where the side assigns a policy that it does not hold. */
  verdict: Result["verdict"] | "not-applicable" | "not-judged";
  blocking: boolean;
}

/** The rest is the new result's. Where there is none, it is what names the old one. */
export interface Flip extends Omit<Result, "verdict" | "effect" | "blocking" | "enforced" | "message"> {
  old: Outcome;
  new: Outcome;
  message?: string;
}

export interface DiffProblem extends Problem {
  /** Given for a problem that only one side has. */
  side?: "old" | "new";
}

export interface PolicyDiff {
  version: 1;
  objects: ObjectChange[];
  /** The names of OLD's built-ins that NEW lacks, and that Azure keeps. */
  keptBuiltIns: string[];
  flips: Flip[];
  problems: DiffProblem[];
  summary: Record<ObjectChange["change"] | "unchanged", number> & Partial<VerdictSummary>;
}

export interface VerdictSummary {
  resources: number;
  flips: number;
  newlyBlocking: number;
  noLongerBlocking: number;
}
