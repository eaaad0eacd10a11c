import type { Excerpt, Part } from "generated:glue";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { type Input, MAX_INPUT_BYTES, textInput } from "../../inputs/input";
import type { ProgressListener } from "../../runtime/policy-set";
import { type Inventory, isInventory, sizeOf } from "./inventory";
import { PART_BYTES } from "./sizes";

/** What a worker is given at once: a part, or some lines of one. */
export interface Piece {
  partIndex: number;
  documents: Input[];
}

export function inputOf({ name, text, firstLine }: Excerpt): Input {
  return textInput(name, text, { firstLine });
}

/** Yields the pieces lazily, so that an inventory is read only as far as it is needed. */
export function* piecesOf(parts: Part[], all: Input[], onProgress?: ProgressListener): Generator<Piece> {
  const inputsByPart = parts.map((part) =>
    part.kind === "files" ? all.slice(part.start, part.end) : [inputOf(part.excerpt)],
  );
  const totalBytes = bytesOf(inputsByPart.flat());
  let doneBytes = 0;
  for (const [partIndex, inputs] of inputsByPart.entries()) {
    const inventory = inputs.find(isInventory);
    for (const documents of inventory ? linesOf(inventory) : [inputs]) {
      yield { partIndex, documents };
      doneBytes = Math.min(doneBytes + bytesOf(documents), totalBytes);
      onProgress?.(Math.floor((100 * doneBytes) / totalBytes), 100);
    }
  }
}

function bytesOf(inputs: Input[]): number {
  return inputs.reduce((sum, input) => sum + sizeOf(input), 0);
}

/** A later piece starts with the line end before it, so that its first line is read like any other of the file. */
function* linesOf(inventory: Inventory): Generator<Input[]> {
  let held = "";
  let firstLine = 1;
  const piece = (text: string) => [textInput(inventory.name, text, { firstLine })];
  for (const text of textOf(inventory)) {
    held += text;
    if (held.length > MAX_INPUT_BYTES) break;
    if (!text.includes("\n")) continue;
    for (;;) {
      // The first piece has two lines at least, which is what shows a file to be JSON Lines.
      const least = firstLine > 1 ? 0 : (/^\s*\S[^\n]*\n\s*\S/.exec(held)?.[0].length ?? held.length);
      const end = held.indexOf("\n", Math.max(PART_BYTES, least));
      if (end < 0) break;
      const lines = held.slice(0, end + 1);
      yield piece(lines);
      held = held.slice(end);
      firstLine += countLineEnds(lines) - 1;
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

function countLineEnds(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
}
