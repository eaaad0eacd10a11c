// The one place that writes users' files. A file is replaced whole, or stays as it was.
import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { BylawError } from "../../api/error";
import { describeFileError } from "../../node/files";
import { LOCK_FOLDER } from "../../node/folders";
import { type Bounds, targetWithin } from "./bounds";
import { writeStdout } from "./stdout";

/** Text, or bytes in pieces where they may not fit in memory. */
export type Content = string | Iterable<Uint8Array>;

/** A path to a descriptor that the shell has opened. It is appended to as a stream, even if it leads to a file. */
const OPEN_DESCRIPTOR = /^\/dev\/(stderr|fd\/\d+)$/;
const WRITE_BITS = 0o222;
/** A lock of this age was left by a run that crashed. A run that finds a lock waits for twice as long. */
const STALE_MILLISECONDS = 10_000;
const RETRY_MILLISECONDS = 50;

/** Writes a file without regard to its old content, and creates any missing folders. */
export async function writeFile(path: string, bounds: Bounds, content: Content): Promise<void> {
  try {
    const stats = fs.statSync(path, { throwIfNoEntry: false });
    if (stats && isStdout(stats)) {
      for (const piece of piecesOf(content)) await writeStdout(piece);
      return;
    }
    if (OPEN_DESCRIPTOR.test(path)) {
      withOpen(path, "a", undefined, (descriptor) => writeAll(descriptor, content));
      return;
    }
    const target = targetWithin(path, bounds);
    if (stats && !stats.isFile()) {
      // A device or a pipe is written to, not replaced.
      withOpen(path, "w", undefined, (descriptor) => writeAll(descriptor, content));
      return;
    }
    fs.mkdirSync(dirname(target), { recursive: true });
    replace(target, content);
  } catch (error) {
    throw notWritten(path, error);
  }
}

/**
 * For a file whose new content depends on the old. No other run updates it between the reading and the writing.
 * @param change is given the file's bytes, if it exists. It gives nothing to leave them, or throws to refuse.
 */
export async function updateFile(
  path: string,
  bounds: Bounds,
  change: (current: Buffer | undefined) => Content | undefined,
): Promise<void> {
  try {
    const target = targetWithin(path, bounds);
    fs.mkdirSync(dirname(target), { recursive: true });
    const unlock = await lockFolder(dirname(target));
    try {
      const current = bytesOf(target);
      const content = change(current);
      // Check again just before the rename, since an editor does not take the lock.
      if (content !== undefined) replace(target, content, () => requireUnchanged(bytesOf(target), current));
    } finally {
      // A lock that cannot be removed goes stale, and does not undo the write.
      await unlock().catch(() => {});
    }
  } catch (error) {
    throw notWritten(path, error);
  }
}

export function requireUnchanged(now: Buffer | undefined, before: Buffer | undefined): void {
  const isSame = now && before ? now.equals(before) : now === before;
  if (!isSame) throw new Error("it has changed since it was read");
}

async function lockFolder(folder: string): Promise<() => Promise<void>> {
  // The library would end the process on this signal, which Node ignores so that the write fails instead.
  if (process.listenerCount("SIGXFSZ") === 0) process.on("SIGXFSZ", () => {});
  const { lock } = await import("proper-lockfile");
  const retries = (2 * STALE_MILLISECONDS) / RETRY_MILLISECONDS;
  const options = { lockfilePath: join(folder, LOCK_FOLDER), stale: STALE_MILLISECONDS };
  // The library's own retries would also wait out errors that never pass, such as a read-only folder.
  for (let attempt = 0; ; attempt++) {
    try {
      return await lock(folder, options);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ELOCKED") throw error;
      if (attempt === retries) throw new Error(`another run holds ${options.lockfilePath}`);
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
  }
}

/** Writes a temporary file beside the target, and renames it only once all of it is on the disk. */
function replace(target: string, content: Content, beforeRename?: () => void): void {
  const old = fs.statSync(target, { throwIfNoEntry: false });
  if (old) {
    // Renaming would get past a read-only mode, and so would root.
    if (!(old.mode & WRITE_BITS)) throw new Error("it is read-only");
    fs.accessSync(target, fs.constants.W_OK);
  }
  const temporary = join(dirname(target), `.bylaw-${randomUUID()}.tmp`);
  try {
    withOpen(temporary, "wx", old?.mode, (descriptor) => {
      writeAll(descriptor, content);
      if (old) copyOwnerAndMode(descriptor, old);
      fs.fsyncSync(descriptor);
    });
    beforeRename?.();
    fs.renameSync(temporary, target);
  } finally {
    fs.rmSync(temporary, { force: true });
  }
}

function copyOwnerAndMode(descriptor: number, old: fs.Stats): void {
  try {
    fs.fchownSync(descriptor, old.uid, old.gid);
  } catch {
    // Only root may change a file's owner.
  }
  // The umask may have taken bits away. A file system that has no modes refuses to set one.
  if (fs.fstatSync(descriptor).mode !== old.mode) fs.fchmodSync(descriptor, old.mode);
}

function withOpen(path: string, flags: string, mode: number | undefined, use: (descriptor: number) => void): void {
  const descriptor = fs.openSync(path, flags, mode);
  try {
    use(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

/** `writeFileSync` goes on after a short write, and so meets the error. `writeSync` does not. */
function writeAll(descriptor: number, content: Content): void {
  for (const piece of piecesOf(content)) fs.writeFileSync(descriptor, piece);
}

function piecesOf(content: Content): Iterable<string | Uint8Array> {
  return typeof content === "string" ? [content] : content;
}

function bytesOf(path: string): Buffer | undefined {
  const stats = fs.statSync(path, { throwIfNoEntry: false });
  if (stats && !stats.isFile()) throw new Error("it is not a regular file");
  return stats && fs.readFileSync(path);
}

/** Replacing the file that standard output is redirected to would lose what was printed. */
function isStdout({ dev, ino }: fs.Stats): boolean {
  const stdout = fs.fstatSync(process.stdout.fd);
  return ino !== 0 && stdout.dev === dev && stdout.ino === ino;
}

function notWritten(path: string, error: unknown): BylawError {
  return new BylawError(`${path} was not written: ${describeFileError(error)}`);
}
