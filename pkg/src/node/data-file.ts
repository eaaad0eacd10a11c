import { parseData } from "generated:glue";
import { type Input, toWasmSources } from "../inputs/input";
import { callWasm } from "../runtime/instance";
import type { Problem } from "../types";

interface Data {
  value: unknown;
  warnings: Problem[];
}

export function parseFile(file: Input, parse = parseData): Data {
  return JSON.parse(callWasm(() => parse(toWasmSources([file]))));
}
