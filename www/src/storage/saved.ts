// Workspaces in IndexedDB, one record for each time that one was opened.
import { createStore, del, get, set, update, values } from "idb-keyval";
import { messageOf } from "../message";
import { isOwnWork, newId, type Opening, opened } from "../state";
import { isRecord, type Workspace } from "../workspace";
import { recall, remember } from "./preferences";
import { toWorkspace } from "./validate";

export interface Saved extends Opening {
  version: typeof VERSION;
  /** Changes with each write, which shows that another tab has written. */
  revision: string;
  savedAt: number;
}

const VERSION = 1;
const EXAMPLES_KEPT = 5;
const store = createStore("bylaw-playground", "workspaces");

/** For each opening, the record that this tab last read or wrote. */
const known = new Map<string, { id: string; revision: string; workspace: Workspace }>();

function toSaved(record: unknown): Saved {
  if (!isRecord(record) || record.version !== VERSION) throw new Error("it was saved by another version of Bylaw");
  return {
    version: VERSION,
    id: String(record.id),
    title: String(record.title),
    edited: record.edited !== false,
    revision: String(record.revision),
    savedAt: Number(record.savedAt),
    workspace: toWorkspace(record.workspace),
  };
}

/** Why the browser would not read or write, in words. */
export function storageFailure(error: unknown): string {
  if (error instanceof DOMException && error.name === "QuotaExceededError") return "its storage is full";
  return messageOf(error).replace(/\.$/, "");
}

/** The id of the record that holds an opening, once it has one. */
export function recordIdOf(opening: Opening): string | undefined {
  return known.get(opening.id)?.id;
}

function markCurrent({ id }: Saved): void {
  remember("sessionStorage", "current", id);
  remember("localStorage", "current", id);
}

/** The id of the record that this tab works on, or in a new tab that of the last one to be used. */
export function currentId(): string | undefined {
  return recall("sessionStorage", "current") ?? recall("localStorage", "current");
}

/** Reads a record in order to go on working on it. */
export async function resume(id: string): Promise<Opening | undefined> {
  const record = await get(id, store);
  if (record === undefined) return undefined;
  const saved = toSaved(record);
  const opening = { ...saved, id: newId() };
  known.set(opening.id, saved);
  markCurrent(saved);
  return opening;
}

/** Where another tab has changed the record meanwhile, this tab's work goes on in a copy. */
export async function save(opening: Opening, workspace: Workspace): Promise<void> {
  const last = known.get(opening.id);
  // Another tab may have deleted the record.
  if (last?.workspace === workspace && (await get(last.id, store)) !== undefined) return;
  const record: Saved = {
    version: VERSION,
    id: last?.id ?? opening.id,
    title: opening.title,
    edited: opening.edited || workspace !== opening.workspace,
    revision: newId(),
    savedAt: Date.now(),
    workspace,
  };
  let taken = false;
  const replaceOwn = (stored?: Saved) => {
    taken = stored !== undefined && stored.revision !== last?.revision;
    return taken ? stored : record;
  };
  await update(record.id, replaceOwn as (stored?: Saved) => Saved, store);
  if (taken) {
    record.id = newId();
    await set(record.id, record, store);
  }
  known.set(opening.id, record);
  if (opened.peek().id === opening.id) markCurrent(record);
  if (!last) await prune();
}

/** Newest first. A record that cannot be read is left alone, for the version that wrote it. */
export async function listSaved(): Promise<Saved[]> {
  const readable = (await values(store)).flatMap((record) => {
    try {
      return toSaved(record);
    } catch {
      return [];
    }
  });
  return readable.sort((a, b) => b.savedAt - a.savedAt);
}

/** Deletes a record, and returns it as it was last written. */
export async function forget(id: string): Promise<Saved | undefined> {
  const record = await get<Saved>(id, store);
  await del(id, store);
  return record;
}

/** Puts back a deleted record, unless another tab has saved its newer work there since. */
export function restore(record: Saved): Promise<void> {
  return update<Saved>(record.id, (stored) => stored ?? record, store);
}

/** Only examples and blank workspaces that were never edited are dropped unasked. */
async function prune(): Promise<void> {
  const examples = (await listSaved()).filter((record) => !isOwnWork(record, record.workspace));
  for (const { id } of examples.slice(EXAMPLES_KEPT)) await del(id, store);
}
