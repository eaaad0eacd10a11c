import { signal } from "@preact/signals";
import type { Location } from "bylaw";
import { opened, revealed, workspace } from "../state";
import type { Focus } from "./graph";

export type Side = "documents" | "earlier" | "roles";
export type Panel = "bindings" | "ask" | "changes";

export interface Question {
  principal: string;
  /** Until the user chooses, it is whichever the bindings speak of. */
  kind?: "action" | "role";
  what: string;
  resource: string;
  context: string;
}

const BLANK_QUESTION: Question = { principal: "", what: "", resource: "", context: "" };

export const panel = signal<Panel>("bindings");
/** The files that the editor shows. */
export const side = signal<Side>("documents");
export const filter = signal("");
export const focus = signal<Focus>({});
export const draft = signal(BLANK_QUESTION);
export const asked = signal<Question | undefined>(undefined);

opened.subscribe(() => {
  side.value = "documents";
  filter.value = "";
  focus.value = {};
  draft.value = BLANK_QUESTION;
  asked.value = undefined;
});

/** Goes to a line in this view's own editor. A binding of either version may come from a role file. */
export function showLine(location: Location, version: Side): void {
  for (const name of [version, "roles"] as const) {
    const file = workspace.peek()[name].find((it) => it.name === location.file);
    if (!file) continue;
    side.value = name;
    revealed.value = { file, location, focus: true };
    return;
  }
}

/** On a narrow screen the editor is below the results, so it is scrolled to. */
export function showFiles(name: Side): void {
  side.value = name;
  document.querySelector(".access-sources")?.scrollIntoView({ block: "nearest" });
}
