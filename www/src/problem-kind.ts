import type { Problem } from "bylaw";

export type ProblemKind = "error" | "gap" | "warning";

/** A gap, which is something that deploys and was not read, has the severity of a warning. */
export function kindOf({ kind, severity }: Problem): ProblemKind {
  return kind ?? severity;
}
