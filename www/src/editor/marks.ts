import { syntaxTree } from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { type EditorState, StateEffect, StateField, type TransactionSpec } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";
import type { Problem } from "bylaw";

type Location = Problem["location"];

function offsetOf({ doc }: EditorState, { line = 1, column = 1 }: Location): number {
  const { from, to } = doc.line(Math.min(Math.max(line, 1), doc.lines));
  // Columns do not count a byte order mark, which pasted text may keep.
  const skipped = from === 0 && doc.sliceString(0, 1) === "\ufeff" ? 1 : 0;
  return Math.min(from + skipped + Math.max(column, 1) - 1, to);
}

/** A location is only a start. It ends with the largest node that starts there and stays on the line. */
function rangeOf(state: EditorState, location: Location): { from: number; to: number } {
  const from = offsetOf(state, location);
  const line = state.doc.lineAt(from);
  if (from === line.to) return { from: Math.max(line.from, from - 1), to: from };
  let to = line.to;
  for (const node = syntaxTree(state).cursorAt(from, 1); node.from === from && node.to <= line.to; ) {
    if (node.to > from + 1) to = node.to;
    if (!node.parent()) break;
  }
  return { from, to };
}

export function underline(state: EditorState, marks: readonly Problem[]): TransactionSpec {
  return setDiagnostics(
    state,
    marks.map(({ severity, message, location }) => ({ ...rangeOf(state, location), severity, message })),
  );
}

const highlightLine = StateEffect.define<number>();

/** The line that was last gone to, until the user moves on. */
export const revealedLine = StateField.define({
  create: () => Decoration.none,
  update(shown, { effects, docChanged, selection }) {
    const start = effects.find((effect) => effect.is(highlightLine))?.value;
    if (start !== undefined) return Decoration.set(Decoration.line({ class: "cm-revealed" }).range(start));
    return docChanged || selection ? Decoration.none : shown;
  },
  provide: (field) => EditorView.decorations.from(field),
});

export function goTo(view: EditorView, location: Location): void {
  const anchor = offsetOf(view.state, location);
  const start = view.state.doc.lineAt(anchor).from;
  view.dispatch({ selection: { anchor }, effects: highlightLine.of(start) });
  // CodeMirror's own scrolling would move the page too, which on a narrow screen takes the result out of sight.
  const { scrollTop, clientHeight } = view.scrollDOM;
  const { top } = view.lineBlockAt(start);
  if (top < scrollTop || top > scrollTop + clientHeight * 0.8) view.scrollDOM.scrollTop = top - clientHeight / 4;
}
