import { dirname } from "node:path";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { type Input, MAX_INPUT_BYTES, textInput } from "../../inputs/input";
import { type Inventory, isInventory, sizeOf } from "./inventory";
import { PART_BYTES } from "./sizes";

/** Files that follow each other in the run, or one inventory. */
export type Batch = Input[] | Inventory;

/** What one call of the module is given. */
export interface Piece {
  batch: Batch;
  documents: Input[];
  /** It has later lines of the file of the piece before it. */
  continues: boolean;
}

/** Cuts between folders where it can, since the files that belong together are mostly in one. */
export function batchesOf(documents: Input[]): Batch[] {
  const batches: Batch[] = [];
  let size = 0;
  for (const input of documents) {
    const last = batches.at(-1);
    const open = Array.isArray(last) ? last : undefined;
    const isFull = size >= PART_BYTES * (dirname(open?.at(-1)?.name ?? "") === dirname(input.name) ? 4 : 1);
    if (open && !isFull && !isInventory(input)) {
      open.push(input);
      size += sizeOf(input);
    } else {
      batches.push(isInventory(input) ? input : [input]);
      size = sizeOf(input);
    }
  }
  return batches;
}

export function* piecesOf(batches: Batch[]): Generator<Piece> {
  for (const batch of batches) {
    if (Array.isArray(batch)) yield { batch, documents: batch, continues: false };
    else yield* linesOf(batch);
  }
}

/** A later piece starts with the line end before it, so that its first line is read like any other of the file. */
function* linesOf(batch: Inventory): Generator<Piece> {
  let [held, firstLine, continues] = ["", 1, false];
  const piece = (text: string) => ({ batch, documents: [textInput(batch.name, text, { firstLine })], continues });
  for (const text of textOf(batch)) {
    held += text;
    if (held.length > MAX_INPUT_BYTES) break;
    if (!text.includes("\n")) continue;
    for (;;) {
      // The first piece has two lines at least, which is what shows a file to be JSON Lines.
      const least = continues ? 0 : (/^\s*\S[^\n]*\n\s*\S/.exec(held)?.[0].length ?? held.length);
      const end = held.indexOf("\n", Math.max(PART_BYTES, least));
      if (end < 0) break;
      const lines = held.slice(0, end + 1);
      yield piece(lines);
      [held, firstLine, continues] = [held.slice(end), firstLine + countLineEnds(lines) - 1, true];
    }
  }
  yield piece(held);
}

function* textOf(inventory: Inventory): Generator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for (const chunk of inventory.chunks()) {
    decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? "utf-8");
    yield decoder.decode(chunk, { stream: true });
  }
  yield decoder?.decode() ?? "";
}

export function countLineEnds(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
}
