import { BylawError } from "../../api/error";
import type { Location, Problem } from "../../types";
import { locationOf } from "./outline";

export function mistake(at: Location, message: string): BylawError {
  return new BylawError(message, [{ severity: "error", message, location: locationOf(at) }]);
}

/** Runs one step, whose mistakes must not stop the others. Those that have no place of their own are put `at`. */
export function attempt<T>(problems: Problem[], at: Location, step: () => T): T | undefined {
  try {
    return step();
  } catch (error) {
    if (!(error instanceof BylawError)) throw error;
    const found = error.problems.length > 0 ? error.problems : mistake(at, error.message).problems;
    for (const problem of found) problems.push(placed(problem, at));
    return undefined;
  }
}

export function placed(problem: Problem, at: Location): Problem {
  return problem.location.file ? problem : { ...problem, location: locationOf(at) };
}
