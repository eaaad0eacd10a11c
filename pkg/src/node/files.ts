import { readFileSync, realpathSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { getSystemErrorMap } from "node:util";
import { messageOf } from "../api/error";
import { type Input, type InputInfo, MAX_INPUT_BYTES, oversizedInput, textInput } from "../inputs/input";
import { outermostAssembly } from "./cdk-assembly";
import { findDocuments, type WalkOptions } from "./folders";

/** A file, or the documents under a folder. What cannot be read becomes an input that says why. */
export function readPath(path: string, extensions?: Set<string>, walk?: WalkOptions, read = readFile): Input[] {
  try {
    const isFolder = statSync(path).isDirectory();
    const folder = outermostAssembly(realpathSync.native(isFolder ? path : dirname(path)));
    return (isFolder ? readFolder(path, extensions, walk, read) : [read(path)]).map((input) => ({ ...input, folder }));
  } catch (error) {
    return [unreadableInput(path, error)];
  }
}

export function readFile(path: string, info?: InputInfo): Input {
  try {
    return statSync(path).size > MAX_INPUT_BYTES ? oversizedInput(path) : textInput(path, readFileSync(path), info);
  } catch (error) {
    return unreadableInput(path, error);
  }
}

function readFolder(folder: string, extensions?: Set<string>, walk?: WalkOptions, read = readFile): Input[] {
  const { paths, hidden, errors } = findDocuments(folder, extensions, walk);
  return [
    ...errors.map((error) => unreadableInput(error.path ?? folder, error)),
    ...paths.map((path) => read(path, { discovered: true })),
    ...hidden.map((path) => textInput(path, "", { discovered: true, hidden: true })),
  ];
}

export function unreadableInput(name: string, error: unknown): Input {
  const why = name.includes("\ufffd") ? "its name is not UTF-8" : describeFileError(error);
  return { name, unreadable: `cannot be read: ${why}` };
}

export function describeFileError(error: unknown): string {
  const { errno = 0 } = error as NodeJS.ErrnoException;
  const [, description = messageOf(error)] = getSystemErrorMap().get(errno) ?? [];
  return description;
}
