import { readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, sep } from "node:path";
import { type Input, type Opener, textInput } from "../inputs/input";
import { readFile } from "./files";

const PARAMETERS_ENDING = /\.parameters\.json$/i;

/** Opens the files whose real paths are inside the folders that `inputs` were read from, and lists those folders. */
export function openerFor(inputs: readonly Input[]): Opener {
  const folders = [...new Set(inputs.flatMap((input) => input.folder ?? []))];
  // Policies that are compiled again after a reset must come out the same.
  const opened = new Map<string, Input | undefined>();
  const asSpelt = parameterFileSpellings();
  return (name) => {
    if (!opened.has(name)) opened.set(name, openInside(folders, name, asSpelt));
    return opened.get(name);
  };
}

/** A template asks for `X.parameters.json`, and is paired with it whatever the letter case after `X`. */
function parameterFileSpellings(): (name: string) => string {
  const usual = (name: string) => name.replace(PARAMETERS_ENDING, (ending) => ending.toLowerCase());
  const listings = new Map<string, Map<string, string>>();
  return (name) => {
    if (!PARAMETERS_ENDING.test(name)) return name;
    const [folder, file] = [dirname(name), basename(name)];
    // In this order, lower case wins.
    const list = () =>
      new Map(
        readdirSync(folder)
          .sort()
          .map((it) => [usual(it), it]),
      );
    if (!listings.has(folder)) listings.set(folder, list());
    return join(folder, listings.get(folder)?.get(file) ?? file);
  };
}

function openInside(folders: string[], name: string, asSpelt: (name: string) => string): Input | undefined {
  if (folders.length === 0) return undefined;
  try {
    const realPath = realpathSync.native(asSpelt(name));
    if (!folders.some((folder) => isInside(folder, realPath))) return undefined;
    if (name.endsWith("/")) return textInput(name, fileNamesIn(realPath).join("\n"));
    return statSync(realPath).isFile() ? { ...readFile(realPath), name } : undefined;
  } catch {
    return undefined;
  }
}

function fileNamesIn(folder: string): string[] {
  const entries = readdirSync(folder, { withFileTypes: true });
  return entries.filter((entry) => !entry.isDirectory()).map((entry) => entry.name);
}

export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return !isAbsolute(way) && way.split(sep)[0] !== "..";
}
