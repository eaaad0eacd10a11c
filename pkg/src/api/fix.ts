import type { Input } from "../inputs/input";
import type { FixedFile, FixReport, Summary } from "../types";

export const BYTE_ORDER_MARK = "\ufeff";

export interface RawFixedFile extends FixedFile {
  /** The lines that hold a secret, in the old text and in the new. */
  secretLines: [SecretLine[], SecretLine[]];
}

interface SecretLine {
  /** The line number, starting at 1. */
  line: number;
  /** The line with `<secret>` for each secret. */
  shown: string;
}

/** The WebAssembly module's report, of which the public API returns only a part. */
export interface RawFixReport extends FixReport {
  files: RawFixedFile[];
  summary: Summary;
}

/** Restores the byte order marks that decoding removed, so that a file can be saved as it was read. */
export function withByteOrderMarks(report: RawFixReport, inputs: readonly Input[]): RawFixReport {
  const marked = new Set(inputs.filter((input) => input.marked).map((input) => input.name));
  for (const file of report.files.filter(({ name }) => marked.has(name))) {
    file.text = BYTE_ORDER_MARK + file.text;
    file.edits = file.edits.map(({ start, end, text }) => ({ start: start + 1, end: end + 1, text }));
  }
  return report;
}
