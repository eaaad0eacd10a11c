// Workspaces in IndexedDB, one record for each time that one was opened.
import { createStore, del, get, set, update, values } from "idb-keyval";
import { newId, type Opening } from "../state";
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
const UNEDITED_KEPT = 5;
const store = createStore("bylaw-playground", "workspaces");

/** For each opening, the record that this tab last read or wrote. */
const known = new Map<string, { id: string; revision: string }>();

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

function markCurrent(opening: string, { id, revision }: Saved): void {
  known.set(opening, { id, revision });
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
  markCurrent(opening.id, saved);
  return opening;
}

/** Where another tab has changed the record meanwhile, this tab's work goes on in a copy. */
export async function save(opening: Opening, workspace: Workspace): Promise<void> {
  const last = known.get(opening.id);
  const changed = workspace !== opening.workspace;
  if (last && !changed) return;
  const record: Saved = {
    version: VERSION,
    id: last?.id ?? opening.id,
    title: opening.title,
    edited: opening.edited || changed,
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
  markCurrent(opening.id, record);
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

export function forget(id: string): Promise<void> {
  return del(id, store);
}

/** Only examples and links that were never edited are dropped unasked. */
async function prune(): Promise<void> {
  const unedited = (await listSaved()).filter(({ edited }) => !edited);
  for (const { id } of unedited.slice(UNEDITED_KEPT)) await forget(id);
}
