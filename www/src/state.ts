import { batch, signal } from "@preact/signals";
import type { Location, Resource } from "bylaw";
import { emptyWorkspace, type FileListName, type SourceFile, type Workspace } from "./workspace";

export type View = "check" | "access" | "gallery";

/** A workspace as it was when it was opened. Each opening is saved apart, so none replaces another's work. */
export interface Opening {
  id: string;
  title: string;
  /** Whether it already held work of the user's. */
  edited: boolean;
  workspace: Workspace;
}

export interface Place {
  file: SourceFile;
  location: Location;
  focus: boolean;
}

interface Notice {
  tone: "info" | "error";
  text: string;
  action?: { label: string; run(): void };
}

export const view = signal<View>("check");
export const workspace = signal<Workspace>(emptyWorkspace);

export const opened = signal<Opening>({ id: "", title: "", edited: false, workspace: emptyWorkspace });

/** The resources of the last `read()`. */
export const resources = signal<Resource[]>([]);

/** Asks the editor that holds a file to go to a place in it. That editor clears it. */
export const revealed = signal<Place | undefined>(undefined);

/** A message for the user, shown until it is dismissed or replaced. */
export const notice = signal<Notice | undefined>(undefined);

export function update(partial: Partial<Workspace>): void {
  workspace.value = { ...workspace.peek(), ...partial };
}

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

export function reopen(opening: Opening): void {
  batch(() => {
    opened.value = opening;
    workspace.value = opening.workspace;
    notice.value = undefined;
  });
}

/** Replaces the workspace, and leaves the view as it is. Earlier work stays under "Recent". */
export function openWorkspace(next: Workspace, title: string): void {
  const earlier = opened.peek();
  const hadWork = earlier.edited || earlier.workspace !== workspace.peek();
  reopen({ id: newId(), title, edited: false, workspace: next });
  if (hadWork) notice.value = { tone: "info", text: "Your earlier work is kept under Recent." };
}

/** Goes to a line in the editors. `list` tells apart files of the same name. */
export function reveal(location: Location, list?: FileListName, focus = true): void {
  for (const name of list ? [list] : (["documents", "policies", "roles", "earlier"] as const)) {
    const file = workspace.peek()[name].find((it) => it.name === location.file);
    if (!file) continue;
    if (name === "documents" || name === "policies") view.value = "check";
    revealed.value = { file, location, focus };
    return;
  }
}
