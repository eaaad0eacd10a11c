// Saves the open workspace as it changes, and holds in memory whatever the browser would not store.
import { effect, signal } from "@preact/signals";
import { latestOnly } from "../latest-only";
import { isOwnWork, notice, type Opening, opened, workspace } from "../state";
import type { Workspace } from "../workspace";
import { save, storageFailure } from "./saved";

interface Version {
  opening: Opening;
  workspace: Workspace;
}

export interface Unsaved extends Version {
  reason: string;
}

const LARGE_CHARACTERS = 50_000;
const LARGE_REST_MS = 500;

/** The work whose last save failed, by the id of its opening. */
export const unsaved = signal<ReadonlyMap<string, Unsaved>>(new Map());

/** The newest version of each opening's work, until it is stored. */
const waiting = new Map<string, Version>();

let lastSave: Promise<unknown> = Promise.resolve();

/** Resolves once the saves that have begun have ended. */
export async function savesEnded(): Promise<void> {
  await lastSave;
}

async function attemptSave(version: Version): Promise<boolean> {
  const { opening, workspace } = version;
  try {
    await save(opening, workspace);
  } catch (error) {
    // An example that was not edited can be opened again.
    if (isOwnWork(opening, workspace)) {
      const newest = waiting.get(opening.id) ?? version;
      unsaved.value = new Map(unsaved.peek()).set(opening.id, { ...newest, reason: storageFailure(error) });
    }
    return false;
  }
  if (waiting.get(opening.id)?.workspace === workspace) waiting.delete(opening.id);
  if (unsaved.peek().has(opening.id)) unsaved.value = new Map([...unsaved.peek()].filter(([id]) => id !== opening.id));
  return true;
}

/** One at a time, so that an older version never lands on a newer one. Resolves to whether it is stored. */
function saveInTurn(version: Version): Promise<boolean> {
  const result = lastSave.then(() => attemptSave(version));
  lastSave = result;
  return result;
}

/** Tries at once to store all that is waiting, as after making room. */
export async function saveWaiting(): Promise<void> {
  await Promise.all([...waiting.values()].map(saveInTurn));
}

/** Small work is saved on each key. Large work is saved less often, so that typing stays smooth. */
async function restAfterSaving({ policies, documents, earlier, roles }: Workspace): Promise<void> {
  const size = [policies, documents, earlier, roles].flat().reduce((sum, { text }) => sum + text.length, 0);
  if (size > LARGE_CHARACTERS) await new Promise((resolve) => setTimeout(resolve, LARGE_REST_MS));
}

/** Says that the work is kept only once it is. */
async function saveOnLeaving(version: Version): Promise<void> {
  const isStored = await saveInTurn(version);
  if (!isOwnWork(version.opening, version.workspace)) return;
  if (isStored) {
    notice.value ??= { tone: "info", text: "Your earlier work is kept under Recent." };
  } else {
    const text =
      "Your earlier work could not be saved. Open it again under Recent before you close or reload this tab.";
    notice.value = { tone: "error", text };
  }
}

function follow(opening: Opening): () => void {
  let newest: Version = { opening, workspace: workspace.peek() };
  let isOpen = true;
  const enqueue = latestOnly(async (version: Version) => {
    if (!isOpen) return;
    await saveInTurn(version);
    await restAfterSaving(version.workspace);
  });
  const stop = workspace.subscribe((current) => {
    if (opened.peek() !== opening) return;
    newest = { opening, workspace: current };
    if (isOwnWork(opening, current)) waiting.set(opening.id, newest);
    enqueue(newest);
  });
  return () => {
    isOpen = false;
    stop();
    void saveOnLeaving(newest);
  };
}

export function keepSaved(): void {
  effect(() => (opened.value.id ? follow(opened.value) : undefined));
  addEventListener("beforeunload", (event) => {
    if (waiting.size === 0) return;
    void saveWaiting();
    event.preventDefault();
  });
}
