import type { Problem } from "bylaw";

/** There is no value if the input was refused. `problems` then says why. */
export interface Outcome<T> {
  value?: T;
  problems: Problem[];
}

export function refusal(message: string): Outcome<never> {
  return { problems: [{ severity: "error", message, location: { file: "" } }] };
}
