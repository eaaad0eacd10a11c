import { mkdirSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { BylawError } from "../error";
import { describeFileError } from "../node/files";

/** A reader sees the old file or the new one, never a part. */
export async function writeWhole(file: string, text: string): Promise<void> {
  const { sync: writeAtomically } = await import("write-file-atomic");
  try {
    mkdirSync(dirname(file), { recursive: true });
    // A device or a pipe is written to, not replaced.
    const write = statSync(file, { throwIfNoEntry: false })?.isFile() === false ? writeFileSync : writeAtomically;
    write(file, text.endsWith("\n") ? text : `${text}\n`);
  } catch (error) {
    throw new BylawError(`${file}: cannot be written: ${describeFileError(error)}`);
  }
}
