import { closeSync, fstatSync, openSync, statSync } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { BylawError } from "../../api/error";
import { type Input, type InputInfo, MAX_INPUT_BYTES, oversizedInput, textInput } from "../../inputs/input";
import { readFile, unreadableInput } from "../../node/files";
import { LARGE_RUN_BYTES, PART_BYTES } from "./sizes";
import { chunksOf, Spool } from "./spool";

/** A long file of JSON Lines that has not been read. Whatever takes it for a plain input reports an error. */
export type Inventory = Input & { size: number; info: InputInfo; chunks(): Iterable<Buffer> };

export function isInventory(input: Input): input is Inventory {
  return "chunks" in input;
}

export function sizeOf(input: Input): number {
  if (isInventory(input)) return input.size;
  return "utf8" in input ? input.utf8.length : 0;
}

export function isLarge(documents: Input[]): boolean {
  return documents.reduce((sum, input) => sum + sizeOf(input), 0) >= LARGE_RUN_BYTES;
}

/** Reads a deferred inventory into memory, for a run that is not split into parts. */
export function loaded(input: Input): Input {
  if (!isInventory(input)) return input;
  const { name, size, info, folder } = input;
  if (size > MAX_INPUT_BYTES) return oversizedInput(name);
  return { ...textInput(name, Buffer.concat([...input.chunks()]), info), folder };
}

export function readOrDeferFile(path: string, info: InputInfo = {}): Input {
  try {
    const { size, mtimeMs } = statSync(path);
    if (size <= PART_BYTES || !/\.(nd)?json[cl]?$/i.test(path)) return readFile(path, info);
    const chunks = function* () {
      const descriptor = openSync(path, "r");
      try {
        yield* chunksOf(descriptor);
        // The file is read twice, and the second pass relies on the first.
        if (fstatSync(descriptor).mtimeMs !== mtimeMs) throw new BylawError(`${path}: changed while it was checked`);
      } finally {
        closeSync(descriptor);
      }
    };
    const [head] = chunks();
    return head && looksLikeLines(head) ? deferred(path, size, info, chunks) : readFile(path, info);
  } catch (error) {
    return unreadableInput(path, error);
  }
}

/** With `mayDefer`, long JSON Lines go to a temporary file, since a stream can be read only once. */
export async function readStream(name: string, stream: AsyncIterable<Buffer>, mayDefer: boolean): Promise<Input> {
  const held: Buffer[] = [];
  let spool: Spool | undefined;
  let size = 0;
  for await (const chunk of stream) {
    held.push(chunk);
    const turnsLarge = size < LARGE_RUN_BYTES && size + chunk.length >= LARGE_RUN_BYTES;
    size += chunk.length;
    if (mayDefer && turnsLarge && looksLikeLines(Buffer.concat(held, Math.min(size, 1 << 20)))) spool = new Spool();
    if (spool) spool.write(Buffer.concat(held.splice(0)));
    else if (size > MAX_INPUT_BYTES) return oversizedInput(name);
  }
  return spool ? deferred(name, size, {}, spool.read.bind(spool)) : textInput(name, Buffer.concat(held));
}

function deferred(name: string, size: number, info: InputInfo, chunks: Inventory["chunks"]): Inventory {
  return { name, unreadable: "was not read", size, info, chunks };
}

/** Guesses whether the text is JSON Lines. The WebAssembly module decides for certain later. */
function looksLikeLines(head: Buffer): boolean {
  const [first = "", ...rest] = legacyHookDecode(head).trimStart().split("\n");
  return first.startsWith("{") && first.trimEnd() !== "{" && rest.join("").trimStart().startsWith("{");
}
