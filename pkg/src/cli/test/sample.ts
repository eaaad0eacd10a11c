import { existsSync, realpathSync, statSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { type Input, textInput } from "../../inputs/input";
import { readPath } from "../../node/files";
import { findDocuments } from "../../node/folders";
import { isInside } from "../../node/opener";
import type { Location } from "../../types";
import type { TestCase } from "./format";
import { mistake } from "./mistakes";
import { jsonOnItsLines, plain } from "./outline";

export interface Sample {
  inputs: Input[];
  /** Rewrites the locations in a report, so that those of an inline document are lines of the test's file. */
  relocate<Report>(report: Report): Report;
}

export function samplePaths({ sample, location }: TestCase): string[] {
  const paths = "files" in sample ? sample.files : [];
  return paths.map((path) => (isAbsolute(path) ? path : join(dirname(location.file), path)));
}

/** The real folders that samples may be in: the current one, and those of the paths that the run was given. */
export function sampleFolders(paths: string[]): string[] {
  const folders = paths
    .filter((path) => existsSync(path))
    .map((path) => (statSync(path).isDirectory() ? path : dirname(path)));
  return [...new Set([".", ...folders].map((folder) => realpathSync.native(folder)))];
}

function readSample(path: string, { location }: TestCase, folders: string[]): Input[] {
  const requireInside = (name: string) => {
    if (!existsSync(name)) return;
    const realPath = realpathSync.native(name);
    if (folders.some((folder) => isInside(folder, realPath))) return;
    throw mistake(location, `the sample \`${name}\` is outside the current folder and the folders that were given`);
  };
  requireInside(path);
  if (existsSync(path) && statSync(path).isDirectory()) findDocuments(path).paths.forEach(requireInside);
  // Nor may the files that a sample refers to be outside.
  return readPath(path).map((input) => {
    const { folder } = input;
    return folder && !folders.some((it) => isInside(it, folder)) ? { ...input, folder: undefined } : input;
  });
}

export function loadSample(test: TestCase, folders: string[]): Sample {
  if ("files" in test.sample) {
    return {
      inputs: samplePaths(test).flatMap((path) => readSample(path, test, folders)),
      relocate: (report) => report,
    };
  }
  const { document } = test.sample;
  const { file, line: start = 1 } = document;
  const value = plain(document);
  const isText = typeof value === "string";
  // In the test's folder, for the files that it refers to, and with no extension that would choose a syntax.
  const name = `${file}#document`;
  const input = textInput(name, isText ? value : jsonOnItsLines(document));
  const inFile = ({ line = 1 }: Location) => ({ file, line: isText && !document.multiline ? start : start + line - 1 });
  const move = (key: string, it: Location | null) => (key === "location" && it?.file === name ? inFile(it) : it);
  return {
    inputs: [{ ...input, folder: realpathSync.native(dirname(file)) }],
    relocate: (report) => JSON.parse(JSON.stringify(report), move),
  };
}
