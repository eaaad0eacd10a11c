// The one place that writes standard output. Output that is cut short ends the run with status 2.
import { fstatSync, writeFileSync } from "node:fs";
import { StringDecoder } from "node:string_decoder";
import { withoutCiCommands } from "../../node/ci-commands";
import { describeFileError } from "../../node/files";
import { ExitStatus } from "../output/exit-status";

let hasFailed = false;
const decoder = new StringDecoder();
let unfinishedLine = "";

/**
 * Resolves once more can be written, and never rejects. Bytes may come in any pieces, and must end with a line end.
 * @param guard escapes what a CI runner would take for a command.
 */
export async function writeStdout(data: string | Uint8Array, guard = withoutCiCommands): Promise<void> {
  if (hasFailed) return;
  try {
    const text = guard(typeof data === "string" ? data : wholeLines(data));
    // Node's stream for a file does not notice a short write.
    if (fstatSync(process.stdout.fd).isFile()) writeFileSync(process.stdout.fd, text);
    else await new Promise((resolve) => process.stdout.write(text, resolve));
  } catch (error) {
    fail(error);
  }
}

/** Holds back an unfinished line, since a CI command that is split across two pieces would not be escaped. */
function wholeLines(bytes: Uint8Array): string {
  const text = decoder.write(bytes);
  const end = text.lastIndexOf("\n") + 1;
  if (end === 0) {
    unfinishedLine += text;
    return "";
  }
  const lines = unfinishedLine + text.slice(0, end);
  unfinishedLine = text.slice(end);
  return lines;
}

export function handleOutputErrors(): void {
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    // A reader such as `head` has seen enough, which does not change the verdict.
    if (error.code !== "EPIPE") fail(error);
  });
  process.stderr.on("error", () => {
    // There is nowhere left to report it.
  });
}

function fail(error: unknown): void {
  if (hasFailed) return;
  hasFailed = true;
  process.stderr.write(`error: cannot write the output: ${describeFileError(error)}\n`);
  // The command may yet set a status of its own.
  process.once("exit", () => {
    process.exitCode = ExitStatus.error;
  });
}
