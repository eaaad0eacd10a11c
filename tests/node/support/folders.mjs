import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

const scratch = mkdtempSync(join(tmpdir(), "bylaw-test-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** Writes files, by relative path. Content that is neither text nor bytes is written as JSON. */
export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, typeof content === "string" || Buffer.isBuffer(content) ? content : JSON.stringify(content));
  }
}

/** A new folder outside the checkout, removed when the process ends. */
export function folderWith(files) {
  const folder = mkdtempSync(join(scratch, "case-"));
  writeFiles(folder, files);
  return folder;
}
