import { resolve, sep } from "node:path";
import { type Input, MAX_INPUT_BYTES, oversizedInput, textInput } from "../input";
import { readPath } from "../node/files";
import { type Config, otherThan } from "./config";
import { printNote } from "./output";

export const STDIN_PATH = "-";
export const STDIN_NAME = "<stdin>";

/** The documents named on the command line, or else in the config. A file that several paths lead to is taken once. */
export async function readDocuments(named: string[], config: Config): Promise<Input[]> {
  const paths = documentPaths(named, config);
  const onHiddenSynth = (folder: string) => {
    const isNamed = paths.some((path) => `${resolve(path)}${sep}`.startsWith(`${resolve(folder)}${sep}`));
    if (!isNamed) printNote(`${folder} is in .gitignore and was not read; name it to have it read.`);
  };
  const walk = { ignore: config.ignore, onHiddenSynth };
  const byPath = new Map<string, Input>();
  for (const path of new Set(paths)) {
    for (const input of path === STDIN_PATH ? [await readStdin()] : readPath(path, undefined, walk)) {
      const fullPath = resolve(input.name);
      // Naming a file is stricter than finding it in a folder, so that reading wins.
      if (input.name === path || !byPath.has(fullPath)) byPath.set(fullPath, input);
    }
  }
  return [...byPath.values()].filter(otherThan(config));
}

export function documentPaths(named: string[], config: Config): string[] {
  const paths = named.length > 0 ? named : (config.paths ?? []);
  return paths.length > 0 ? paths : ["."];
}

async function readStdin(): Promise<Input> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin) {
    size += chunk.length;
    if (size > MAX_INPUT_BYTES) return oversizedInput(STDIN_NAME);
    chunks.push(chunk);
  }
  return textInput(STDIN_NAME, Buffer.concat(chunks));
}
