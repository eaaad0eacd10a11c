import {
  type Completion,
  type CompletionContext,
  type CompletionResult,
  pickedCompletion,
} from "@codemirror/autocomplete";
import type { Resource } from "bylaw";
import type { Scalar } from "./fields";
import { type Position, positionIn } from "./position";
import { type Suggestions, suggest } from "./suggestions";

/** The cursor ends up between `text` and `after`. */
interface Edit {
  from: number;
  to: number;
  text: string;
  after?: string;
}

export function complete(context: CompletionContext, resources: readonly Resource[]): CompletionResult | null {
  const position = positionIn(context.state.doc.toString(), context.pos);
  if (!position) return null;
  const suggestions = suggest(position, resources);
  const { role, typed, options } = suggestions;
  // A list that opened on a mere indent would take the Enter that was meant for a new line.
  const isUninvited = role === "key" && !typed && !position.quote && !context.explicit;
  if (options.length === 0 || isUninvited) return null;
  return {
    from: context.pos - typed.length,
    options: options.map(
      ({ value, ...help }): Completion => ({
        ...help,
        label: String(value),
        type: role,
        apply(view, completion) {
          const { from, to, text, after = "" } = editFor(value, suggestions, position, context);
          view.dispatch({
            changes: { from, to, insert: text + after },
            selection: { anchor: from + text.length },
            annotations: pickedCompletion.of(completion),
            userEvent: "input.complete",
            scrollIntoView: true,
          });
        },
      }),
    ),
  };
}

function editFor(value: Scalar, { role, typed }: Suggestions, position: Position, context: CompletionContext): Edit {
  const { from, to, quote, hasColon } = position;
  if (role === "key") return { from, to, text: spell(value, position) + (hasColon ? "" : ": ") };
  if (role === "value") return { from, to, text: spell(value, position) };

  const apostrophe = quote === "'" ? "''" : "'";
  const rest = context.state.sliceDoc(context.pos, to);
  const restOfWord = (role === "name" ? /^[^']*(?=')/ : /^\w*/).exec(rest)?.[0] ?? "";
  const range = { from: context.pos - typed.length, to: context.pos + restOfWord.length };
  if (role === "name") {
    const literal = String(value).replaceAll("'", apostrophe.repeat(2));
    return { ...range, text: quote === '"' ? JSON.stringify(literal).slice(1, -1) : literal };
  }
  if (rest.startsWith("(", restOfWord.length)) return { ...range, text: String(value) };
  const opening = value === "parameters" || value === "field" ? apostrophe : "";
  return { ...range, text: `${value}(${opening}`, after: `${opening})` };
}

/** The scalar as this place needs it written. In YAML's flow style, a path with `[*]` must be quoted. */
function spell(value: Scalar, { isJson, inFlow, quote }: Position): string {
  if (typeof value !== "string") return String(value);
  // A string that starts with a bracket and ends with one would be an expression.
  const text = /^\[(?!').*\]$/.test(value) ? `[${value}` : value;
  const safe = inFlow ? /^[a-z][\w./:-]*$/i : /^[a-z][\w./:[\]*'-]*$/i;
  const canBePlain = !isJson && !quote && safe.test(text) && !/^(true|false|null)$|:$/i.test(text);
  return canBePlain ? text : JSON.stringify(text);
}
