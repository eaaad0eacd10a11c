// Phrases from the WebAssembly module, so that the command line's own messages are worded like the reports.
import * as wasm from "generated:glue";
import { callWasm } from "../../runtime/instance";
import type { Problem } from "../../types";

/** Formats a problem for standard error, without colour. */
export function problemLine(problem: Problem): string {
  return callWasm(() => wasm.problemLine(problem));
}

/** "nothing to check: no resources were found". */
export function noResources(verb: string): string {
  return callWasm(() => wasm.noResourcesMessage(verb));
}

/** "; did you mean `x`?", or nothing. */
export function nearest(name: string, known: readonly string[]): string {
  return callWasm(() => wasm.didYouMean(name, [...known]));
}

export function nearestOrAll(name: string, known: readonly string[]): string {
  return nearest(name, known) || `; use one of ${known.map((it) => `\`${it}\``).join(", ")}`;
}
