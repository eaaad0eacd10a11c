import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import type { SourceFile } from "../workspace";

const MAX_MEGABYTES = 16;

/** @throws if the file is too large, or is no text. */
export async function readFile(file: File): Promise<SourceFile> {
  if (file.size > MAX_MEGABYTES * 2 ** 20) throw new Error(`it is larger than ${MAX_MEGABYTES} MB`);
  const text = legacyHookDecode(new Uint8Array(await file.arrayBuffer()));
  if (text.includes("\0")) throw new Error("it is not text");
  return { name: file.name, text };
}
