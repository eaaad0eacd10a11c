import { samplePaths } from "generated:glue";
import { resolve } from "node:path";
import { isInside } from "../../node/opener";
import { callWasm } from "../../runtime/instance";
import type { Config } from "../inputs/config";
import { testFiles } from "./files";

/** Selects the files that are in a policy folder and that a test there uses as its sample. */
export function samplesAmong(files: string[], policyPaths: string[], config: Config): string[] {
  const isUnder = (paths: string[]) => (file: string) => paths.some((path) => isInside(resolve(path), resolve(file)));
  const near = files.filter(isUnder(policyPaths));
  if (near.length === 0) return [];
  const options = { paths: policyPaths, configPolicies: config.policies };
  return near.filter(isUnder(callWasm(() => samplePaths(options, testFiles(config, [])))));
}
