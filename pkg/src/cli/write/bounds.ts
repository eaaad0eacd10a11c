// Limits where Bylaw may write, because a repository can hold a symbolic link to any file on the machine that checks
// it.
import { lstatSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { isInside } from "../../node/opener";

/** The folders that a link must not lead out of. */
export interface Bounds {
  /** The files and folders that the command was given. A file stands for its folder. */
  given: string[];
  /** The current folder and that of the config, for a path that is in none of those. */
  project: string[];
}

/**
 * The real path that writing to `path` would change.
 * @throws if a link on the way leads out of the bounds.
 */
export function targetWithin(path: string, bounds: Bounds): string {
  const target = realPath(path);
  const passed = foldersOnTheWay(path);
  for (const paths of [bounds.given, bounds.project]) {
    const folders = paths.map(realFolder);
    const holds = (it: string) => folders.some((folder) => isInside(folder, it));
    if (!passed.some(holds)) continue;
    if (holds(target)) return target;
    throw leaving(target);
  }
  // The user chose a place elsewhere. The system's own links, such as those in /dev, lead to pipes and devices.
  const isStream = statSync(path, { throwIfNoEntry: false })?.isFile() === false;
  if (isStream || isInside(realPath(dirname(path)), target)) return target;
  throw leaving(target);
}

function leaving(target: string): Error {
  return new Error(`a link leads out of the given folders, to ${target}`);
}

function foldersOnTheWay(path: string): string[] {
  const folders: string[] = [];
  for (let at = resolve(path); at !== dirname(at); at = dirname(at)) folders.push(realPath(dirname(at)));
  return folders;
}

function realFolder(path: string): string {
  return realPath(statSync(path, { throwIfNoEntry: false })?.isDirectory() ? path : dirname(path));
}

/** The real path, even for a file that does not exist yet or a link to such a file. */
function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOENT" || path === dirname(path)) throw error;
    const folder = realPath(dirname(path));
    const entry = join(folder, basename(path));
    const isLink = lstatSync(entry, { throwIfNoEntry: false })?.isSymbolicLink();
    return isLink ? realPath(resolve(folder, readlinkSync(entry))) : entry;
  }
}
