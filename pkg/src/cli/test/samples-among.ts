import { resolve } from "node:path";
import { isInside } from "../../node/opener";
import type { Config } from "../inputs/config";
import { discover } from "./discover";
import { samplePaths } from "./sample";

/** Those of the files that lie among the policies, and that a test there takes as its sample. */
export function samplesAmong(files: string[], policyPaths: string[], config: Config): string[] {
  const isUnder = (paths: string[]) => (file: string) => paths.some((path) => isInside(resolve(path), resolve(file)));
  const near = files.filter(isUnder(policyPaths));
  if (near.length === 0) return [];
  return near.filter(isUnder(discover(policyPaths, config, []).flatMap(({ cases }) => cases.flatMap(samplePaths))));
}
