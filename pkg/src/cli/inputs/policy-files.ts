// Where `test` and `lint` look for policies.
import { likelyPoliciesAndTests, withoutTestFiles } from "generated:glue";
import { type Input, toWasmSources } from "../../inputs/input";
import { readPath } from "../../node/files";
import { callWasm } from "../../runtime/instance";
import type { Config } from "./config";

/** The paths to look for policies in. If there are none, the caller searches the current folder. */
export function policyPaths(named: string[], config: Config): string[] {
  return named.length > 0 ? named : (config.policies ?? []);
}

/** The files that look like policies or tests. */
export function searchCurrentFolder(): Input[] {
  const inputs = readPath(".");
  const names = new Set(callWasm(() => likelyPoliciesAndTests(toWasmSources(inputs))));
  return inputs.filter(({ name }) => names.has(name));
}

export function withoutTests(inputs: Input[]): Input[] {
  const names = new Set(callWasm(() => withoutTestFiles(inputs.map(({ name }) => name))));
  return inputs.filter(({ name }) => names.has(name));
}
