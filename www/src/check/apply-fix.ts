import type { FixReport } from "bylaw";
import { origins } from "../editor/origins";
import { withControlNames } from "../flags";
import { notice, reveal, update, workspace } from "../state";
import { offerUndo, type UndoOffer, withdrawUndo } from "../undo";
import type { Workspace } from "../workspace";
import { counted } from "./parts";

function summaryOf({ fixed, left }: FixReport): string {
  const done = fixed.length > 0 ? `Fixed ${counted(fixed.length, "result")}.` : "Nothing was fixed.";
  const [first] = left;
  if (!first) return done;
  const which = left.length > 1 ? `${counted(left.length, "result")}, such as ` : "";
  return `${done} Left ${which}${first.resource.name}: ${withControlNames(first.reason)}.`;
}

/** Puts the fixed texts in the editor, with the caret on the first edit. `input` is what the report was made from. */
export function applyFix(input: Workspace, report: FixReport): void {
  if (input !== workspace.peek()) {
    notice.value = { tone: "info", text: "Nothing was fixed, because the workspace changed meanwhile." };
    return;
  }
  const [first] = report.files;
  if (!first) {
    notice.value = { tone: "info", text: summaryOf(report) };
    return;
  }
  const fixedFiles = new Map(report.files.map((file) => [file.name, file]));
  const documents = input.documents.map((file) => {
    const fixed = fixedFiles.get(file.name);
    if (!fixed) return file;
    const next = { name: file.name, text: fixed.text };
    origins.set(next, { file, edits: fixed.edits });
    return next;
  });
  update({ documents });
  const { start = 0, text = "" } = first.edits[0] ?? {};
  reveal(
    { file: first.name, line: first.text.slice(0, start + text.trimEnd().length).split("\n").length },
    "documents",
  );
  offerUndoUntilEdited(summaryOf(report), input.documents);
}

/** The offer ends with the next edit, which it would otherwise discard. Ctrl+Z in the editor still takes a fix back. */
function offerUndoUntilEdited(text: string, before: Workspace["documents"]): void {
  const after = workspace.peek().documents;
  const offer: UndoOffer = { text, scope: "workspace", run: () => update({ documents: before }) };
  offerUndo(offer);
  const stop = workspace.subscribe(({ documents }) => {
    if (documents === after) return;
    withdrawUndo(offer);
    stop();
  });
}
