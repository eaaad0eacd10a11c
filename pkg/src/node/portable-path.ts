import { relative, sep } from "node:path";

export const STDIN_NAME = "<stdin>";

/** A report's file as seen from a folder, spelt the same on every system. */
export function portablePath(folder: string, file: string): string {
  return file === STDIN_NAME ? file : relative(folder, file).replaceAll(sep, "/");
}
