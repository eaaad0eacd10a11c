import { createHash } from "node:crypto";
import { isRecord } from "../../options";
import type { Result } from "../../types";

/** An accepted finding. What this file writes is stored, so a change to it needs a new version of the baseline. */
export interface Entry extends Identity {
  /** Each offending field and its value, sorted, and repeated as often as it occurs. */
  evidence: string[];
}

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

export type Offence = [field: string, value: unknown];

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

const LONGEST_VALUE = 120;
const DIGEST_LENGTH = 32;

export function identityOf({ resource, policy, assignment, referenceId, verdict }: Result, file: string): Identity {
  const { name, type, parent } = resource;
  return { file, resource: name, type, parent, policy, assignment, referenceId, verdict };
}

/** macOS may store the `ü` of a file's name as two characters. */
export function keyOf(identity: Identity): string {
  return JSON.stringify(IDENTITY_KEYS.map((key) => identity[key] ?? "")).normalize();
}

export function digestOf(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, DIGEST_LENGTH);
}

export function entryOf(result: Result, file: string, offences: Offence[]): Entry {
  const evidence = offences.map(([field, value]) => `${field} is ${shortened(spelt(value))}`);
  // Under `--any-parameters` this is the step from an unknown that passes the gate to one that blocks.
  if (result.failsWhen) evidence.push("some values of the parameters make it fail");
  return { ...identityOf(result, file), evidence: evidence.sort() };
}

/** The same text for a value however it is ordered, and whether or not its numbers and booleans are quoted. */
function spelt(value: unknown): string {
  if (value === null) return "not set";
  if (Array.isArray(value)) return `[${value.map(spelt).sort().join(", ")}]`;
  if (typeof value === "string") return /^(-?\d+(\.\d+)?|true|false)$/.test(value) ? value : quoted(value);
  if (!isRecord(value)) return String(value);
  const members = Object.entries(value);
  if (members.length === 1 && value.$secret === true) return "<secret>";
  if (members.length === 1 && typeof value.$unknown === "string") {
    // A text with unknown parts keeps its known ones. The wording of a cause may change between releases.
    return value.$unknown.includes("${") ? quoted(value.$unknown) : "<unknown>";
  }
  const texts = members.map(([key, member]) => `${quoted(key)}: ${key === "$unknown" ? "<unknown>" : spelt(member)}`);
  return `{${texts.sort().join(", ")}}`;
}

/** Single quotes need no escape in the file. */
function quoted(text: string): string {
  return `'${text.replaceAll("'", "''")}'`;
}

function shortened(text: string): string {
  return text.length > LONGEST_VALUE ? `sha256:${digestOf(text)}` : text;
}
