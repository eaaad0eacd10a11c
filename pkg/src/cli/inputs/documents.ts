import { dirname, resolve, sep } from "node:path";
import { type Input, isHidden } from "../../inputs/input";
import { readPath } from "../../node/files";
import { STDIN_NAME } from "../../node/portable-path";
import { printNote } from "../output/print";
import { readOrDeferFile, readStream } from "../parts/inventory";
import type { Bounds } from "../write/bounds";
import { type Config, otherThan } from "./config";

export const STDIN_PATH = "-";

/**
 * The documents named on the command line, or else in the config. A file that several paths lead to is taken once.
 * With `mayDefer`, long JSON Lines are left unread, as an `Inventory`.
 */
export async function readDocuments(named: string[], config: Config, mayDefer = false): Promise<Input[]> {
  const paths = documentPaths(named, config);
  const onHiddenSynth = (folder: string) => {
    const isNamed = paths.some((path) => `${resolve(path)}${sep}`.startsWith(`${resolve(folder)}${sep}`));
    if (!isNamed) printNote(`${folder} is in .gitignore and was not read; name it to have it read.`);
  };
  const walk = { ignore: config.ignore, onHiddenSynth, countsHidden: true };
  const byPath = new Map<string, Input>();
  for (const path of new Set(paths)) {
    const inputs =
      path === STDIN_PATH
        ? [await readStream(STDIN_NAME, process.stdin, mayDefer)]
        : readPath(path, undefined, walk, mayDefer ? readOrDeferFile : undefined);
    for (const input of inputs) {
      const fullPath = resolve(input.name);
      // A file that is both named and found in a folder counts as named, which is stricter.
      const earlier = byPath.get(fullPath);
      if (input.name === path || !earlier || isHidden(earlier)) byPath.set(fullPath, input);
    }
  }
  return [...byPath.values()].filter(otherThan(config));
}

export function documentPaths(named: string[], config: Config): string[] {
  const paths = named.length > 0 ? named : (config.paths ?? []);
  return paths.length > 0 ? paths : ["."];
}

/** Where a command that was given these paths may write. */
export function boundsOf(named: string[], config: Config): Bounds {
  const given = documentPaths(named, config).filter((path) => path !== STDIN_PATH);
  return { given, project: config.file ? [".", dirname(config.file.name)] : ["."] };
}
