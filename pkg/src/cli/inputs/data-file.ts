import type { Input } from "../../inputs/input";
import { parseFile } from "../../node/data-file";
import { printNote } from "../output/print";
import { problemLine } from "../output/words";

/** No report holds the warnings about a file of settings, so they are printed at once. */
export function settingsIn(file: Input): unknown {
  const { value, warnings } = parseFile(file);
  for (const warning of warnings) printNote(problemLine(warning));
  return value;
}
