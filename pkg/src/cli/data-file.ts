import type { Input } from "../input";
import { parseFile } from "../node/data-file";
import { printNote } from "./output";
import { problemLine } from "./words";

/** No report holds the warnings about a file of settings, so they are printed at once. */
export function settingsIn(file: Input): unknown {
  const { value, warnings } = parseFile(file);
  for (const warning of warnings) printNote(problemLine(warning));
  return value;
}
