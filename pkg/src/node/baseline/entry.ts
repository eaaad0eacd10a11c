// An accepted finding. What this file makes is stored, so a change to it needs a new version of the baseline.
import type { ReadOptions, Result } from "../../types";
import { isPlainObject, storedText, withoutPasswords } from "./spelling";

/** What tells one finding from another, wherever in its file it moves. */
export interface Identity {
  file: string;
  resource: string;
  type: string;
  parent?: string;
  policy: string;
  assignment?: string;
  referenceId?: string;
  verdict: Result["verdict"];
}

/** The resource, or an object in one of its lists, such as a container or a statement. Every list is sorted. */
export interface Item {
  /** Which item it is, where it applies and what it grants: the values of each such key. */
  scope?: Record<string, string[]>;
  /** The keys of `scope` whose values a plan did not know yet. */
  pending?: string[];
  /** The conditions and exceptions that narrow what it grants. */
  limits?: string[];
  /** Each offending field and its value. */
  evidence: string[];
  /** The offending items inside it. */
  items?: Item[];
}

export interface Entry extends Identity, Item {
  /** An entry of version 1 has only `evidence`, for all its items together and repeated as often as it occurs. */
  version?: 1;
}

/** A result that fails or is unknown, as each version of the baseline would store it. */
export interface Finding {
  /** Its position in the report. */
  index: number;
  /** The same in two runs over the same documents. */
  place: string;
  entry: Entry;
  version1: Entry;
}

type Field = [name: string, value: unknown];

/** See `src/report/baseline.rs`. */
export interface ResultEvidence {
  values: Field[];
  items: {
    parent: number | null;
    values: Field[];
    /** Each key comes with all the values that a deployment can give it. */
    scope: [string, unknown[]][];
    limits: [string, unknown[]][];
    pending: string[];
  }[];
}

/** In the order in which entries are sorted. */
export const IDENTITY_KEYS = [
  "file",
  "resource",
  "type",
  "parent",
  "policy",
  "assignment",
  "referenceId",
  "verdict",
] as const;

/** A condition's words for people, which narrow nothing. */
const LABELS = ["title", "description"];

export function identityOf({ resource, policy, assignment, referenceId, verdict }: Result, file: string): Identity {
  const { name, type, parent } = resource;
  return { file, resource: name, type, parent, policy, assignment, referenceId, verdict };
}

/** macOS may store the `ü` of a file's name as two characters. */
export function keyOf(identity: Identity): string {
  return JSON.stringify(IDENTITY_KEYS.map((key) => identity[key] ?? "")).normalize();
}

/** The same text for items that hold the same. */
export function contentOf({ scope = {}, pending = [], limits = [], evidence, items = [] }: Item): string {
  const keys = Object.keys(scope).sort();
  const own = JSON.stringify([keys.map((key) => [key, scope[key]]), pending, limits, evidence]);
  return `${own}(${items.map(contentOf).sort().join()})`;
}

export function sortedBy<T>(list: T[], textOf: (member: T) => string): T[] {
  return list
    .map((member) => ({ member, text: textOf(member) }))
    .sort((a, b) => Number(a.text > b.text) - Number(a.text < b.text))
    .map(({ member }) => member);
}

export function findingOf(
  index: number,
  result: Result,
  file: string,
  { values, items }: ResultEvidence,
  { anyParameters }: ReadOptions,
): Finding {
  const identity = identityOf(result, file);
  // Under `--any-parameters` this is the step from an unknown that passes the gate to one that blocks.
  const step = result.failsWhen ? ["some values of the parameters make it fail"] : [];
  // Bylaw finds more such values than it did when version 1 was written, which matters only where they block.
  const stepOfVersion1 = anyParameters ? step : [];
  const root = treeOf(items);
  return {
    index,
    place: `${keyOf(identity)}${result.location.line}:${result.location.column}`,
    entry: { ...identity, ...root, evidence: [...root.evidence, ...step].sort() },
    version1: { ...identity, version: 1, evidence: [...version1Lines(identity, values), ...stepOfVersion1].sort() },
  };
}

/** When version 1 was written, a binding left out what was not known of it, such as a managed policy's actions. */
function version1Lines({ type }: Identity, values: Field[]): string[] {
  const lines = values.map(line);
  const isUnknown = (text: string) => text.endsWith(" is <unknown>");
  if (type !== "Bylaw/binding" || !lines.some(isUnknown)) return lines;
  // The count of an unknown list is given as the least that it can be.
  return lines.filter((text) => !isUnknown(text) && !/^count\(.*\) is 0$/.test(text));
}

function line([field, value]: Field): string {
  return `${field} is ${storedText(value)}`;
}

function distinct(texts: string[]): string[] {
  return [...new Set(texts)].sort();
}

/** Each item comes after its parent, and the first is the resource. */
function treeOf(given: ResultEvidence["items"]): Item {
  const items = given.map(itemOf);
  for (const [index, item] of items.entries()) {
    const parent = items[given[index]?.parent ?? -1];
    if (!parent) continue;
    parent.items ??= [];
    parent.items.push(item);
  }
  for (const item of items) item.items &&= sortedBy(item.items, contentOf);
  return items[0] ?? { evidence: [] };
}

function itemOf({ values, scope, limits, pending }: ResultEvidence["items"][number]): Item {
  const terms = new Map<string, string[]>();
  for (const [key, possible] of sortedBy(scope, ([key]) => key)) {
    terms.set(key, distinct([...(terms.get(key) ?? []), ...possible.flatMap((value) => termsOf(key, value))]));
  }
  // A limit that only some deployments have is another limit than one that all have.
  const narrowing = limits.flatMap(([key, possible]) =>
    limitsOf(key, withoutPasswords(key, possible.length === 1 ? possible[0] : possible)),
  );
  return {
    scope: terms.size > 0 ? Object.fromEntries(terms) : undefined,
    pending: pending.length > 0 ? distinct(pending) : undefined,
    limits: narrowing.length > 0 ? distinct(narrowing) : undefined,
    evidence: distinct(values.map(([field, value]) => line([field, withoutPasswords(field, value)]))),
  };
}

/** A text for each action, port or principal, so that a list may shrink. */
function termsOf(key: string, value: unknown): string[] {
  if (key.toLowerCase() !== "principal" || !isPlainObject(value)) return [value].flat().map(storedText);
  return Object.entries(value).flatMap(([kind, names]) => [names].flat().map((name) => `${kind} ${storedText(name)}`));
}

/** A text for each test of a condition, so that one may be added. */
function limitsOf(path: string, value: unknown): string[] {
  if (!isPlainObject(value)) return [line([path, Array.isArray(value) && value.length === 1 ? value[0] : value])];
  const members = Object.entries(value).filter(([key, member]) => member !== null && !LABELS.includes(key));
  return members.flatMap(([key, member]) => limitsOf(`${path}.${key}`, member));
}
