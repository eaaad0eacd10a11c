import { parseData } from "generated:glue";
import { type Input, toWasmSources } from "../input";
import { callWasm } from "../runtime";
import type { Problem } from "../types";
import { printNote } from "./output";
import { problemLine } from "./words";

interface Data {
  value: unknown;
  warnings: Problem[];
}

export function parseFile(file: Input, parse = parseData): Data {
  return JSON.parse(callWasm(() => parse(toWasmSources([file]))));
}

/** No report holds the warnings about a file of settings, so they are printed at once. */
export function settingsIn(file: Input, parse = parseData): unknown {
  const { value, warnings } = parseFile(file, parse);
  for (const warning of warnings) printNote(problemLine(warning));
  return value;
}
