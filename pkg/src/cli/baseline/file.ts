import { existsSync } from "node:fs";
import { BylawError } from "../../error";
import { readFile } from "../../node/files";
import { isRecord } from "../../options";
import { parseFile } from "../data-file";
import { escapeControls } from "../output";
import { type Entry, IDENTITY_KEYS, keyOf } from "./entry";

const VERSION = 1;
const OPTIONAL_KEYS: readonly string[] = ["parent", "assignment", "referenceId"];
const KEYS: readonly string[] = [...IDENTITY_KEYS, "evidence"];

export function readEntries(path: string): Entry[] {
  const mistake = (message: string) => new BylawError(`${path}: ${message}`);
  if (!existsSync(path)) throw mistake("there is no such baseline; --update-baseline writes it");
  // It may quote a character that a document has lost, so that is no cause for a warning.
  const stored = parseFile(readFile(path)).value;
  if (!isRecord(stored) || stored.version === undefined) throw mistake("not a baseline: it has no `version`");
  if (stored.version !== VERSION) {
    throw mistake(`unknown \`version\`; this release of Bylaw reads baselines of version ${VERSION}`);
  }
  if (!Array.isArray(stored.findings)) throw mistake("not a baseline: it has no list of `findings`");
  return stored.findings.map((entry: unknown, index) => {
    const fault = faultOf(entry);
    if (fault) throw mistake(`\`findings[${index}]\` ${fault}`);
    const { evidence, ...identity } = entry as Entry;
    return { ...identity, evidence: evidence.toSorted() };
  });
}

function faultOf(entry: unknown): string | undefined {
  if (!isRecord(entry)) return "must be an object";
  const stranger = Object.keys(entry).find((key) => !KEYS.includes(key));
  if (stranger !== undefined) return `has the unknown key \`${stranger}\``;
  const isLeftOut = (key: string) => entry[key] === undefined && OPTIONAL_KEYS.includes(key);
  const wrong = IDENTITY_KEYS.find((key) => typeof entry[key] !== "string" && !isLeftOut(key));
  if (wrong) return `needs text for \`${wrong}\``;
  if (entry.verdict !== "fail" && entry.verdict !== "unknown") return "needs a `verdict` of `fail` or `unknown`";
  const { evidence } = entry;
  const isTexts = Array.isArray(evidence) && evidence.every((line) => typeof line === "string");
  return isTexts ? undefined : "needs a list of texts for `evidence`";
}

/** The same text for the same entries, in any order and any locale. */
export function baselineText(entries: Entry[]): string {
  const findings = entries
    .map((entry) => ({ entry, order: keyOf(entry) + JSON.stringify(entry.evidence) }))
    .sort((a, b) => Number(a.order > b.order) - Number(a.order < b.order))
    .map(({ entry }) => entry);
  return `${escapeControls(JSON.stringify({ version: VERSION, findings }, ["version", "findings", ...KEYS], 2))}\n`;
}
