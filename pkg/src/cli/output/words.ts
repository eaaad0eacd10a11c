// How every command words the same things.
import * as wasm from "generated:glue";
import { callWasm } from "../../runtime/instance";
import type { Location, Problem, Result } from "../../types";

export function counted(number: number, one: string, many = `${one}s`): string {
  return `${number} ${number === 1 ? one : many}`;
}

export function place({ file, line, column }: Location): string {
  return [file, line, column].filter((part) => part !== undefined).join(":");
}

export function placedMessage({ message, location }: Problem): string {
  return location.file ? `${place(location)}: ${message}` : message;
}

export function kindOf(problem: Problem): "error" | "gap" | "warning" {
  return problem.kind ?? problem.severity;
}

/** For standard error, which has no colour. */
export function problemLine(problem: Problem): string {
  return callWasm(() => wasm.problemLine(problem));
}

/** What holds a resource, to follow its name. */
export function within({ parent, path }: Result["resource"], quote: (text: string) => string = String): string {
  return `${parent ? ` in ${quote(parent)}` : ""}${path ? ` at ${quote(path)}` : ""}`;
}

export function exemptionText({ name, reason }: NonNullable<Result["exemption"]>): string {
  return reason ? `${name}: ${reason}` : name;
}

export function clipped(text: string, longest: number): string {
  // The cut must not leave half of a surrogate pair.
  return text.length > longest ? `${text.slice(0, longest - 1).replace(/\p{Cs}$/u, "")}…` : text;
}

/** "; did you mean `x`?", or nothing. */
export function nearest(name: string, known: readonly string[]): string {
  return callWasm(() => wasm.didYouMean(name, [...known]));
}

export function nearestOrAll(name: string, known: readonly string[]): string {
  return nearest(name, known) || `; use one of ${known.map((it) => `\`${it}\``).join(", ")}`;
}
