import { realpathSync, statSync } from "node:fs";
import { isAbsolute, relative, sep } from "node:path";
import type { Input, Opener } from "../input";
import { readFile } from "./files";

/** Opens the files whose real paths are inside the folders that `inputs` were read from. */
export function openerFor(inputs: readonly Input[]): Opener {
  const folders = [...new Set(inputs.flatMap((input) => input.folder ?? []))];
  // Policies that are compiled again after a reset must come out the same.
  const opened = new Map<string, Input | undefined>();
  return (name) => {
    if (!opened.has(name)) opened.set(name, openInside(folders, name));
    return opened.get(name);
  };
}

function openInside(folders: string[], name: string): Input | undefined {
  if (folders.length === 0) return undefined;
  try {
    const realPath = realpathSync.native(name);
    const allowed = folders.some((folder) => isInside(folder, realPath)) && statSync(realPath).isFile();
    return allowed ? { ...readFile(realPath), name } : undefined;
  } catch {
    return undefined;
  }
}

export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return !isAbsolute(way) && way.split(sep)[0] !== "..";
}
