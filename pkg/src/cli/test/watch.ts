import { once } from "node:events";
import { existsSync, statSync, watchFile } from "node:fs";
import { extname, relative, resolve, sep } from "node:path";
import { type FSWatcher, watch } from "chokidar";
import { messageOf } from "../../api/error";
import { DOCUMENT_EXTENSIONS, SKIPPED_FOLDERS } from "../../node/folders";
import { printError } from "../output/print";

/** An editor's save is often several events. */
const QUIET_MILLISECONDS = 100;

export interface Round {
  /** The files and folders that the round read, or wanted to. */
  sources: string[];
  show(): void;
}

/** Shows a round now, and after each change to its sources, until the process is stopped. */
export function keepRunning(run: () => Round): void {
  const polled = new Set<string>();
  const folders = new Map<string, FSWatcher>();
  let timer: NodeJS.Timeout | undefined;
  let rounds = Promise.resolve();

  const onChange = () => {
    clearTimeout(timer);
    timer = setTimeout(queueRound, QUIET_MILLISECONDS);
  };

  /** Polling goes by path, so it outlives a save by renaming and a folder that is made anew, as on a change of branch. */
  const poll = (source: string) => {
    polled.add(source);
    watchFile(source, { interval: QUIET_MILLISECONDS }, (now, before) => {
      if (now.birthtimeMs !== before.birthtimeMs) {
        void folders.get(source)?.close();
        folders.delete(source);
      } else if (now.ctimeMs === before.ctimeMs || now.isDirectory()) return;
      onChange();
    });
  };

  const watchFolder = (folder: string) => {
    const ignored = (path: string) =>
      relative(folder, path)
        .split(sep)
        .some((name) => SKIPPED_FOLDERS.has(name));
    const watcher = watch(folder, { ignoreInitial: true, ignored });
    folders.set(folder, watcher);
    watcher.on("all", (_event, path) => DOCUMENT_EXTENSIONS.has(extname(path).toLowerCase()) && onChange());
    watcher.on("error", (error) => printError(`cannot watch: ${messageOf(error)}`));
    return once(watcher, "ready");
  };

  /** Returns whether the source was not yet watched. */
  const cover = async (source: string) => {
    const isNew = !polled.has(source);
    const isNewFolder = !folders.has(source) && existsSync(source) && statSync(source).isDirectory();
    if (isNew) poll(source);
    if (isNewFolder) await watchFolder(source);
    return isNew || isNewFolder;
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
