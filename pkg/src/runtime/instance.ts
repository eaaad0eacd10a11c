import { __wbg_reset_state, takePanicMessage } from "generated:glue";
import { BylawError, messageOf } from "../api/error";
import type { InitOptions, Problem } from "../types";
import { host } from "./host";

let instantiated = false;
let damaged = false;
let resets = 0;

/** Loads the WebAssembly module in a browser. Node needs no call. */
export async function init(options: InitOptions = {}): Promise<void> {
  await host.prepare?.(options);
}

/** Changes whenever the instance is replaced, which voids every handle into it. */
export function instanceId(): number {
  return resets;
}

/**
 * Runs `call` on an undamaged instance. All use of the WebAssembly module goes through here, and no user code may run
 * inside.
 */
export function callWasm<T>(call: () => T): T {
  if (!instantiated) {
    host.instantiate();
    instantiated = true;
  }
  try {
    if (damaged) reset();
    // Set beforehand because, with the stack exhausted, the handler below may not get to run to its end.
    damaged = true;
    const answer = call();
    damaged = false;
    return answer;
  } catch (thrown) {
    if (!isExpectedFailure(thrown)) throw recoverFrom(thrown);
    damaged = false;
    throw new BylawError(thrown.message, thrown.problems);
  }
}

function isExpectedFailure(thrown: unknown): thrown is { message: string; problems: Problem[] } {
  return typeof thrown === "object" && thrown !== null && "problems" in thrown;
}

function recoverFrom(trap: unknown): BylawError {
  let detail = messageOf(trap);
  try {
    detail = takePanicMessage() ?? detail;
    reset();
  } catch {
    // The instance stays marked as damaged, so the next call resets it.
  }
  return new BylawError(`the evaluator stopped unexpectedly: ${detail}`, [], { cause: trap });
}

function reset(): void {
  resets++;
  __wbg_reset_state();
  damaged = false;
}
