import { mkdtempSync, openSync, readSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { BylawError } from "../../api/error";
import { describeFileError } from "../../node/files";

const CHUNK_BYTES = 64 * 1024;

export class SpoolError extends BylawError {}

/** Buffers bytes in a temporary file. The file is unlinked, so nothing is left of it however the process ends. */
export class Spool {
  #descriptor?: number;
  #start = 0;

  write(data: string | Uint8Array): void {
    if (data.length === 0) return;
    try {
      this.#descriptor ??= openNameless();
      writeFileSync(this.#descriptor, data);
    } catch (error) {
      throw new SpoolError(`cannot write a temporary file in ${tmpdir()}: ${describeFileError(error)}`);
    }
  }

  /** Everything that was written and not yet drained. */
  *read(): Generator<Buffer> {
    if (this.#descriptor !== undefined) yield* chunksOf(this.#descriptor, this.#start);
  }

  *drain(): Generator<Buffer> {
    for (const chunk of this.read()) {
      this.#start += chunk.length;
      yield chunk;
    }
  }
}

export function* chunksOf(descriptor: number, start = 0): Generator<Buffer> {
  for (let position = start; ; ) {
    const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
    const length = readSync(descriptor, buffer, 0, CHUNK_BYTES, position);
    if (length === 0) return;
    position += length;
    yield buffer.subarray(0, length);
  }
}

function openNameless(): number {
  const folder = mkdtempSync(join(tmpdir(), "bylaw-"));
  const descriptor = openSync(join(folder, "spool"), "w+", 0o600);
  try {
    rmSync(folder, { recursive: true });
  } catch {
    // Some file systems keep an open file's name.
    process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  }
  return descriptor;
}
