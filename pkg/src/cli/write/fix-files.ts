import { FILE_HEADERS_ONLY, formatPatch, type StructuredPatchHunk, structuredPatch } from "diff";
import pc from "picocolors";
import { messageOf } from "../../api/error";
import { BYTE_ORDER_MARK, type RawFixedFile } from "../../api/fix";
import type { Input } from "../../inputs/input";
import { withoutCiCommands } from "../../node/ci-commands";
import { portablePath } from "../../node/portable-path";
import { printable, printError, printNote, wantsColour } from "../output/print";
import type { Bounds } from "./bounds";
import { requireUnchanged, updateFile } from "./file";
import { writeStdout } from "./stdout";

type TextInput = Extract<Input, { utf8: Uint8Array }>;

function oldText({ utf8, marked }: TextInput): string {
  return (marked ? BYTE_ORDER_MARK : "") + Buffer.from(utf8).toString();
}

function encoded(text: string, { marked }: TextInput): Buffer {
  const bytes = Buffer.from(text, marked?.startsWith("utf-16") ? "utf16le" : "utf8");
  return marked === "utf-16be" ? bytes.swap16() : bytes;
}

/** Writes a fixed file. If it cannot, it prints the reason and returns false. */
export async function replaceFile(input: TextInput, { name, text }: RawFixedFile, bounds: Bounds): Promise<boolean> {
  const wanted = encoded(text, input);
  try {
    await updateFile(name, bounds, (current) => {
      // The file was already fixed through another link to it.
      if (current?.equals(wanted)) return undefined;
      requireUnchanged(current, encoded(oldText(input), input));
      return [wanted];
    });
    return true;
  } catch (error) {
    printError(printable(messageOf(error)));
    return false;
  }
}

export function printDiff(input: TextInput, file: RawFixedFile): void {
  const path = portablePath(".", file.name);
  const secrets = file.secretLines.map((lines) => new Map(lines.map(({ line, shown }) => [line, shown])));
  let masked = 0;
  let diff = "";
  // Less context may leave out what cannot be printed as it is. `git apply` needs one line of it.
  for (const context of [3, 1]) {
    const patch = structuredPatch(`a/${path}`, `b/${path}`, oldText(input), file.text, undefined, undefined, {
      context,
    });
    masked = patch.hunks.reduce((sum, hunk) => sum + maskSecrets(hunk, secrets), 0);
    diff = formatPatch(patch, FILE_HEADERS_ONLY);
    if (masked === 0 && withoutCiCommands(diff) === diff) break;
  }
  void writeStdout(process.stdout.isTTY ? forTerminal(diff) : diff);
  const why = whyNoPatch(diff, masked, input);
  if (why) printNote(printable(`The diff of ${file.name} ${why}, so it cannot be applied: use --write.`));
}

function whyNoPatch(diff: string, maskedLines: number, input: TextInput): string | undefined {
  if (maskedLines > 0) return "hides lines that hold a secret";
  if (withoutCiCommands(diff) !== diff) return "escapes text that a CI runner would take for a command";
  return input.marked?.startsWith("utf-16") ? "is not in UTF-16" : undefined;
}

/** Returns how many lines it masked. */
function maskSecrets(hunk: StructuredPatchHunk, [before, after]: Map<number, string>[]): number {
  let { oldStart: oldLine, newStart: newLine } = hunk;
  let masked = 0;
  hunk.lines = hunk.lines.map((line) => {
    const sign = line.charAt(0);
    const oldShown = " -".includes(sign) ? before?.get(oldLine++) : undefined;
    const newShown = " +".includes(sign) ? after?.get(newLine++) : undefined;
    const shown = oldShown ?? newShown;
    if (shown === undefined) return line;
    masked += 1;
    return `${sign}${shown}`;
  });
  return masked;
}

function forTerminal(diff: string): string {
  const { red, green, cyan } = pc.createColors(wantsColour());
  const colours: Record<string, (text: string) => string> = { "-": red, "+": green, "@": cyan };
  const shown = (line: string) => (colours[line.charAt(0)] ?? String)(line.split("\t").map(printable).join("\t"));
  return diff.split(/\r?\n/).map(shown).join("\n");
}
