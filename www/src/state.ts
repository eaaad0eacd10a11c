import { batch, signal } from "@preact/signals";
import type { Location, Resource } from "bylaw";
import { emptyWorkspace, FILE_LISTS, type FileListName, type SourceFile, type Workspace } from "./workspace";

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

/** The title of a workspace that came from a link. Saved records are told by it. */
export const LINK_TITLE = "Shared link";

/** Whether a workspace is more than an example or a blank, which could be had again. */
export function isOwnWork(opening: Opening, current: Workspace): boolean {
  return opening.edited || current !== opening.workspace || opening.title === LINK_TITLE;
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
  reopen({ id: newId(), title, edited: false, workspace: next });
}

/** Goes to a line in the editors. `list` tells apart files of the same name. */
export function reveal(location: Location, list?: FileListName, focus = true): void {
  for (const name of list ? [list] : FILE_LISTS) {
    const file = workspace.peek()[name].find((it) => it.name === location.file);
    if (!file) continue;
    if (name === "documents" || name === "policies") view.value = "check";
    revealed.value = { file, location, focus };
    return;
  }
}
