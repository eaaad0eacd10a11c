import { batch, signal } from "@preact/signals";
import type { Location, Resource } from "bylaw";
import { emptyWorkspace, type FileListName, type SourceFile, type Workspace } from "./workspace";

export type View = "check" | "access" | "gallery";

interface Notice {
  tone: "info" | "error";
  text: string;
  action?: { label: string; run(): void };
}

export const view = signal<View>("check");
export const workspace = signal<Workspace>(emptyWorkspace);

/** The workspace as it was opened. Each opening is saved apart, so none replaces another's work. */
export const opened = signal({ id: "", title: "", workspace: emptyWorkspace });

/** The resources of the last `read()`. */
export const resources = signal<Resource[]>([]);

/** The place that the editor holding `file` should go to. */
export const revealed = signal<{ file: SourceFile; location: Location; focus: boolean } | undefined>(undefined);

/** A message for the user, shown until it is dismissed or replaced. */
export const notice = signal<Notice | undefined>(undefined);

export function update(partial: Partial<Workspace>): void {
  workspace.value = { ...workspace.peek(), ...partial };
}

/** Replaces the workspace, and leaves the view as it is. Earlier work stays under "Recent". */
export function openWorkspace(next: Workspace, title: string): void {
  batch(() => {
    opened.value = { id: crypto.getRandomValues(new Uint32Array(2)).join("-"), title, workspace: next };
    workspace.value = next;
  });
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
