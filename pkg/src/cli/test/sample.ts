import { realpathSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { type Input, textInput } from "../../input";
import { readPath } from "../../node/files";
import type { Location } from "../../types";
import type { TestCase } from "./format";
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

export function loadSample(test: TestCase): Sample {
  if ("files" in test.sample) {
    return { inputs: samplePaths(test).flatMap((path) => readPath(path)), relocate: (report) => report };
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
