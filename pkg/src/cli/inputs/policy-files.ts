// Where `test` and `lint` look for policies.
import { extname } from "node:path";
import type { Input } from "../../inputs/input";
import { readPath } from "../../node/files";
import type { Config } from "./config";

export const TEST_ENDINGS = [".test.yaml", ".test.yml", ".test.json"];

/** Every rule has an effect, and whatever else is loaded names a policy's definition or assignment. */
const POLICY_WORDS = /\beffect["']?\s*:|policy_?(rule|set|definition|assignment)/i;
const TEST_WORDS = /\bexpect["']?\s*:/;

/** The `NAME` of `NAME.test.yaml`, with its folder. */
export function testedStem(path: string): string | undefined {
  const ending = TEST_ENDINGS.find((it) => path.toLowerCase().endsWith(it));
  return ending && path.slice(0, -ending.length);
}

export function stemOf(path: string): string {
  return path.slice(0, path.length - extname(path).length);
}

/** With none, the current folder is searched. */
export function policyPaths(named: string[], config: Config): string[] {
  return named.length > 0 ? named : (config.policies ?? []);
}

/** Nobody said that the folder is for policies, so a file with none of their words is no mistake, even if broken. */
export function searchCurrentFolder(): Input[] {
  const inputs = readPath(".");
  const says = (input: Input, words: RegExp) => "unreadable" in input || words.test(Buffer.from(input.utf8).toString());
  const policies = new Set(inputs.filter((input) => !testedStem(input.name) && says(input, POLICY_WORDS)));
  const stems = new Set([...policies].flatMap(({ name }) => [stemOf(name), stemOf(stemOf(name))]));
  return inputs.filter((input) => {
    const tested = testedStem(input.name);
    if (tested) return stems.has(tested) || says(input, TEST_WORDS);
    return policies.has(input) || (input.name.endsWith(".parameters.json") && stems.has(stemOf(stemOf(input.name))));
  });
}
