import type { TextEdit } from "bylaw";
import type { SourceFile } from "../workspace";

/** For a file that was edited outside its editor, what it was made from. The editor can then undo the edits. */
export const origins = new WeakMap<SourceFile, { file: SourceFile; edits: TextEdit[] }>();
