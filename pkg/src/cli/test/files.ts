// The file system as `src/tools/test` sees it.
import type { TestFiles } from "generated:glue";
import { existsSync, realpathSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, resolve } from "node:path";
import { type Input, textInput } from "../../inputs/input";
import { readPath } from "../../node/files";
import { findDocuments } from "../../node/folders";
import { isInside } from "../../node/opener";
import { documentSources } from "../../runtime/job";
import { type Config, otherThan } from "../inputs/config";

/** Samples may be under the current folder, and under the folders of `samplesUnder`. */
export function testFiles(config: Config, samplesUnder: string[]): TestFiles {
  const folders = realFolders([".", ...samplesUnder]);
  const isAllowed = (realPath: string) => folders.some((folder) => isInside(folder, realPath));
  // The files that a sample refers to must be inside those folders too.
  const confined = (input: Input) =>
    input.folder && !isAllowed(input.folder) ? { ...input, folder: undefined } : input;
  return {
    readPath: (path) => documentSources(readPath(path).filter(otherThan(config))),
    findForbidden(path) {
      const isForbidden = (name: string) => existsSync(name) && !isAllowed(realpathSync.native(name));
      if (isForbidden(path)) return path;
      return isFolder(path) ? findDocuments(path).paths.find(isForbidden) : undefined;
    },
    readSample: (path) => documentSources(readPath(path).map(confined)),
    readBeside: (file) => documentSources([], [{ ...textInput(file, ""), folder: realpathSync.native(dirname(file)) }]),
    exists: (path) => existsSync(path),
    absolute: (path) => resolve(path),
    pathFrom: (file, path) => (isAbsolute(path) ? path : join(dirname(file), path)),
  };
}

function realFolders(paths: string[]): string[] {
  const folders = paths.filter((path) => existsSync(path)).map((path) => (isFolder(path) ? path : dirname(path)));
  return [...new Set(folders.map((folder) => realpathSync.native(folder)))];
}

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}
