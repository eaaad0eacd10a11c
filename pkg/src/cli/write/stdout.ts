// The one place that writes standard output. Output that is cut short ends the run with status 2.
import { fstatSync, writeFileSync } from "node:fs";
import { describeFileError } from "../../node/files";
import { ExitStatus } from "../exit-status";

let hasFailed = false;

/** Resolves once more can be written, and never rejects. */
export async function writeStdout(data: string | Uint8Array): Promise<void> {
  if (hasFailed) return;
  try {
    // Node's stream for a file takes a short write for a whole one.
    if (fstatSync(process.stdout.fd).isFile()) writeFileSync(process.stdout.fd, data);
    else await new Promise((resolve) => process.stdout.write(data, resolve));
  } catch (error) {
    fail(error);
  }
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
