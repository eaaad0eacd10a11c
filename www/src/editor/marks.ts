import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { type EditorState, StateEffect, StateField, type Text, type TransactionSpec } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";
import type { Location, Problem } from "bylaw";
import { withControlNames } from "../flags";

function offsetOf(doc: Text, line = 1, column = 1): number {
  const { from, to } = doc.line(Math.min(Math.max(line, 1), doc.lines));
  // Columns do not count a byte order mark, which pasted text may keep.
  const skipped = from === 0 && doc.sliceString(0, 1) === "\ufeff" ? 1 : 0;
  return Math.min(from + skipped + Math.max(column, 1) - 1, to);
}

/** An empty range, such as the place where a bracket is missing, takes in one character so that it can be seen. */
function rangeOf(doc: Text, { line, column, endLine = line, endColumn = column }: Location) {
  const from = offsetOf(doc, line, column);
  const to = offsetOf(doc, endLine, endColumn);
  if (from < to) return { from, to };
  if (from < doc.lineAt(from).to) return { from, to: from + 1 };
  const end = doc.sliceString(0, from).trimEnd().length;
  return { from: Math.max(end - 1, 0), to: end };
}

function diagnosticOf(doc: Text, { severity, message, help, code, location }: Problem): Diagnostic {
  const text = withControlNames(help ? `${message}\n${help}` : message);
  return { ...rangeOf(doc, location), severity, message: text, source: code };
}

export function underline(state: EditorState, marks: readonly Problem[]): TransactionSpec {
  return setDiagnostics(
    state,
    marks.map((mark) => diagnosticOf(state.doc, mark)),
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
  const anchor = offsetOf(view.state.doc, location.line, location.column);
  const start = view.state.doc.lineAt(anchor).from;
  view.dispatch({ selection: { anchor }, effects: highlightLine.of(start) });
  // CodeMirror's own scrolling would move the page too, which on a narrow screen takes the result out of sight.
  const { scrollTop, clientHeight } = view.scrollDOM;
  const { top } = view.lineBlockAt(start);
  if (top < scrollTop || top > scrollTop + clientHeight * 0.8) view.scrollDOM.scrollTop = top - clientHeight / 4;
}
