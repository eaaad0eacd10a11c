import type { Problem } from "../types";

/** A bad policy, expression or argument. A bad document is a problem in the report instead. */
export class BylawError extends Error {
  override readonly name = "BylawError";
  /** Each mistake and its location, when the mistakes are in a source. */
  readonly problems: Problem[];

  constructor(message: string, problems: Problem[] = [], options?: { cause?: unknown }) {
    super(message, options);
    this.problems = problems;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
