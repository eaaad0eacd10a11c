import { outlineData, outlinePolicies } from "generated:glue";
import { type Input, toWasmSources } from "../../inputs/input";
import { openerFor } from "../../node/opener";
import { callWasm } from "../../runtime/instance";
import type { Location, PolicyInfo, Problem } from "../../types";

/** A value as the engine parses it, at its place in a file. It has `items`, `members` or `json`. */
export interface Outline extends Location {
  items?: Outline[];
  members?: Member[];
  json?: string;
  /** The scalar is written on lines of its own. */
  multiline?: boolean;
}

export interface Member extends Location {
  key: string;
  value: Outline;
}

/** A policy's `properties`. */
export type PolicyOutline = Outline & Pick<PolicyInfo, "name" | "kind">;

export function readOutlines(input: Input): Outline[] {
  const documents: Outline[] = JSON.parse(callWasm(() => outlineData(toWasmSources([input]))));
  for (const document of documents) inheritFile(document, input.name);
  return documents;
}

export function readPolicies(inputs: Input[]): { policies: PolicyOutline[]; problems: Problem[] } {
  const found = JSON.parse(callWasm(() => outlinePolicies(toWasmSources(inputs, openerFor(inputs)))));
  for (const policy of found.policies) inheritFile(policy, "");
  return found;
}

function inheritFile(node: Outline, file: string): void {
  node.file ??= file;
  for (const item of node.items ?? []) inheritFile(item, node.file);
  for (const member of node.members ?? []) {
    member.file ??= node.file;
    inheritFile(member.value, node.file);
  }
}

export function locationOf({ file, line, column }: Location): Location {
  return { file, line, column };
}

/** As in Azure, a key of a policy may be in any letter case. */
export function find(node: Outline | undefined, key: string): Outline | undefined {
  return node?.members?.find((member) => member.key.toLowerCase() === key.toLowerCase())?.value;
}

export function plain(node: Outline): unknown {
  if (node.members) return Object.fromEntries(node.members.map(({ key, value }) => [key, plain(value)]));
  return node.items ? node.items.map(plain) : JSON.parse(node.json ?? "null");
}

/** JSON that breaks its lines where the file does, so that a line of it leads back to a line of the file. */
export function jsonOnItsLines(root: Outline): string {
  let current = root.line ?? 1;
  const moveTo = ({ line = current }: Location) => {
    const breaks = Math.max(0, line - current);
    current += breaks;
    return "\n".repeat(breaks);
  };
  const member = (it: Member) => `${moveTo(it)}${JSON.stringify(it.key)}:${write(it.value)}`;
  const write = (node: Outline): string => {
    const start = moveTo(node);
    if (node.members) return `${start}{${node.members.map(member).join()}}`;
    return node.items ? `${start}[${node.items.map(write).join()}]` : `${start}${node.json}`;
  };
  return write(root);
}
