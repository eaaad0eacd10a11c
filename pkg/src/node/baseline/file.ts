import { existsSync } from "node:fs";
import { BylawError } from "../../api/error";
import { isRecord } from "../../api/options";
import { parseFile } from "../data-file";
import { readFile } from "../files";
import { contentOf, type Entry, IDENTITY_KEYS, type Item, keyOf, sortedBy } from "./entry";

const VERSION = 2;
const OPTIONAL_KEYS: readonly string[] = ["parent", "assignment", "referenceId"];
const ITEM_KEYS = ["scope", "pending", "limits", "evidence", "items"] as const;
const ENTRY_KEYS = [...IDENTITY_KEYS, "version", ...ITEM_KEYS] as const;

/** Says what is wrong with the entry that is being read. */
type Mistake = (message: string) => BylawError;

export function readEntries(path: string): Entry[] {
  const mistake = (message: string) => new BylawError(`${path}: ${message}`);
  if (!existsSync(path)) throw mistake("there is no such baseline; --update-baseline writes it");
  // It may quote a character that a document has lost, so that is no cause for a warning.
  const stored = parseFile(readFile(path)).value;
  if (!isRecord(stored) || stored.version === undefined) throw mistake("not a baseline: it has no `version`");
  const { version, findings } = stored;
  if (version !== 1 && version !== VERSION) {
    throw mistake(`unknown \`version\`; this release of Bylaw reads baselines of version 1 and ${VERSION}`);
  }
  if (!Array.isArray(findings)) throw mistake("not a baseline: it has no list of `findings`");
  return findings.map((entry: unknown, index) =>
    readEntry(entry, version, (message) => mistake(`\`findings[${index}]\` ${message}`)),
  );
}

function readEntry(entry: unknown, fileVersion: number, mistake: Mistake): Entry {
  if (!isRecord(entry)) throw mistake("must be an object");
  if (entry.version !== undefined && entry.version !== 1) throw mistake("has an unknown `version`");
  const isVersion1 = fileVersion === 1 || entry.version === 1;
  requireKnownKeys(entry, isVersion1 ? [...IDENTITY_KEYS, "version", "evidence"] : ENTRY_KEYS, mistake);
  const isLeftOut = (key: string) => entry[key] === undefined && OPTIONAL_KEYS.includes(key);
  const wrong = IDENTITY_KEYS.find((key) => typeof entry[key] !== "string" && !isLeftOut(key));
  if (wrong) throw mistake(`needs text for \`${wrong}\``);
  if (entry.verdict !== "fail" && entry.verdict !== "unknown") {
    throw mistake("needs a `verdict` of `fail` or `unknown`");
  }
  return { ...entry, ...readItem(entry, mistake), version: isVersion1 ? 1 : undefined } as Entry;
}

function readItem(item: Record<string, unknown>, mistake: Mistake): Item {
  const texts = (key: string, list: unknown): string[] => {
    if (Array.isArray(list) && list.every((line) => typeof line === "string")) return list.toSorted();
    throw mistake(`needs a list of texts for \`${key}\``);
  };
  const { scope, pending, limits, evidence, items } = item;
  if (scope !== undefined && !isRecord(scope)) throw mistake("needs an object for `scope`");
  if (items !== undefined && !(Array.isArray(items) && items.every(isRecord))) {
    throw mistake("needs a list of objects for `items`");
  }
  for (const inner of items ?? []) requireKnownKeys(inner, ITEM_KEYS, mistake);
  return {
    scope: scope && Object.fromEntries(Object.entries(scope).map(([key, list]) => [key, texts(key, list)])),
    pending: pending === undefined ? undefined : texts("pending", pending),
    limits: limits === undefined ? undefined : texts("limits", limits),
    evidence: texts("evidence", evidence),
    items: items?.map((inner) => readItem(inner, mistake)),
  };
}

function requireKnownKeys(object: object, known: readonly string[], mistake: Mistake): void {
  const stranger = Object.keys(object).find((key) => !known.includes(key));
  if (stranger !== undefined) throw mistake(`has the unknown key \`${stranger}\``);
}

/** The same text for the same entries, in any order and any locale. */
export function baselineText(entries: Entry[]): string {
  const sorted = sortedBy(entries, (entry) => keyOf(entry) + contentOf(entry));
  const findings = sorted.map((entry) => Object.fromEntries(ENTRY_KEYS.map((key) => [key, entry[key]])));
  return `${JSON.stringify({ version: VERSION, findings }, null, 2)}\n`;
}
