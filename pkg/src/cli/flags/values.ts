import { InvalidArgumentError } from "commander";
import { BylawError, messageOf } from "../../api/error";
import { nearestOrAll } from "../output/words";

type Assignments = Record<string, unknown>;

export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function knownFormat<Format extends string>(name: string, formats: readonly Format[]): Format {
  const format = formats.find((known) => known === name);
  if (!format) throw new InvalidArgumentError(`There is no such format${nearestOrAll(name, formats)}`);
  return format;
}

export function collectCommaSeparated(list: string, earlier: string[] = []): string[] {
  return [...earlier, ...list.split(",").map((item) => item.trim())];
}

export function collectTextAssignment(assignment: string, earlier?: Assignments): Assignments {
  const [name, text] = splitAssignment(assignment);
  return { ...earlier, [name]: text };
}

/** A value that starts with `[` or `{` is JSON. Any other is text. */
export function collectJsonAssignment(assignment: string, earlier?: Assignments): Assignments {
  const [name, text] = splitAssignment(assignment);
  try {
    return { ...earlier, [name]: /^[[{]/.test(text) ? JSON.parse(text) : text };
  } catch (error) {
    throw new InvalidArgumentError(`A value that starts with [ or { must be JSON: ${messageOf(error)}`);
  }
}

function splitAssignment(assignment: string): [name: string, text: string] {
  const equals = assignment.indexOf("=");
  // Commander's own error would quote the argument, which may hold a secret.
  if (equals < 1) throw new BylawError("a parameter must be written as NAME=VALUE");
  return [assignment.slice(0, equals), assignment.slice(equals + 1)];
}
