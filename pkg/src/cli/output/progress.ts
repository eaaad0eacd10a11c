import type { ProgressListener } from "../../runtime/policy-set";

const QUIET_MILLISECONDS = 500;

/** Runs work, with a progress bar if it takes long and standard error is a terminal. */
export async function withProgress<T>(work: (onProgress?: ProgressListener) => T | Promise<T>): Promise<T> {
  if (!process.stderr.isTTY || process.env.TERM === "dumb") return work();

  const { SingleBar } = await import("cli-progress");
  const bar = new SingleBar({
    format: "Checking {bar} {value}/{total}",
    stream: process.stderr,
    clearOnComplete: true,
    // Leaves the terminal's modes alone, so that Ctrl-C has nothing to restore.
    linewrap: true,
  });
  const showAt = Date.now() + QUIET_MILLISECONDS;
  try {
    return await work((done, total) => {
      if (bar.isActive) bar.update(done);
      else if (Date.now() >= showAt) bar.start(total, done);
    });
  } finally {
    bar.stop();
  }
}
