import { once } from "node:events";
import { existsSync, statSync } from "node:fs";
import { dirname, extname, relative, resolve, sep } from "node:path";
import { watch } from "chokidar";
import { messageOf } from "../../error";
import { DOCUMENT_EXTENSIONS, SKIPPED_FOLDERS } from "../../node/folders";
import { printError } from "../output";

/** An editor's save is often several events. */
const QUIET_MILLISECONDS = 100;

export interface Round {
  /** The files and folders that the round read, or wanted to. */
  sources: string[];
  show(): void;
}

/** Shows a round now, and after each change to its sources, until the process is stopped. */
export function keepRunning(run: () => Round): void {
  const watched = new Set<string>();
  const wanted = new Set<string>();
  let timer: NodeJS.Timeout | undefined;
  let rounds = Promise.resolve();

  const onChange = (_event: string, path: string) => {
    if (!wanted.has(path) && !DOCUMENT_EXTENSIONS.has(extname(path).toLowerCase())) return;
    clearTimeout(timer);
    timer = setTimeout(queueRound, QUIET_MILLISECONDS);
  };

  /** A file is watched through its folder, which outlives a save by renaming. Returns whether that is a new one. */
  const cover = async (source: string) => {
    wanted.add(source);
    let folder = source;
    while (!(existsSync(folder) && statSync(folder).isDirectory()) && folder !== dirname(folder)) {
      wanted.add(folder);
      folder = dirname(folder);
    }
    const isDeep = folder === source;
    const key = `${isDeep} ${folder}`;
    if (watched.has(key)) return false;
    const ignored = (path: string) =>
      relative(folder, path)
        .split(sep)
        .some((name) => SKIPPED_FOLDERS.has(name));
    // Polling goes by path, so it also outlives a folder that is removed and made again between two events.
    const reach = isDeep ? {} : { depth: 0, usePolling: true };
    const watcher = watch(folder, { ignoreInitial: true, ignored, ...reach });
    watched.add(key);
    watcher.on("all", onChange).on("error", (error) => printError(`cannot watch: ${messageOf(error)}`));
    // A folder that comes back, as on a change of branch, needs a new watcher.
    watcher.on("unlinkDir", (path) => {
      if (path !== folder) return;
      watched.delete(key);
      void watcher.close();
      onChange("unlinkDir", path);
    });
    await once(watcher, "ready");
    return true;
  };

  const showRound = async (): Promise<void> => {
    const round = run();
    const added = await Promise.all(round.sources.map((source) => cover(resolve(source))));
    // What changed before its watcher was ready would go unseen.
    return added.includes(true) ? showRound() : round.show();
  };

  function queueRound(): void {
    rounds = rounds.then(showRound).catch((error) => printError(messageOf(error)));
  }

  queueRound();
}
