import { dirname } from "node:path";
import { type Config, findConfig, loadConfig } from "../../node/config";
import { printable, printNote } from "../output/print";
import { problemLine } from "../output/words";

export { type Config, otherThan } from "../../node/config";

/**
 * The config path that was last printed. Some commands read the config more than once, and should print it only once.
 */
let announced: string | undefined;

/** The file that `--config` names, or else the nearest one. */
export function readConfig(named?: string): Config {
  const path = named ?? findConfig();
  if (path === undefined) return {};
  if (named === undefined && dirname(path) !== "." && path !== announced) {
    printNote(printable(`Using the config ${path}.`));
    announced = path;
  }
  const { config, warnings } = loadConfig(path);
  for (const warning of warnings) printNote(problemLine(warning));
  return config;
}
