import { autocompletion, type Completion } from "@codemirror/autocomplete";
import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { resources } from "../state";
import { complete } from "./source";

const theme = EditorView.theme({
  ".cm-tooltip.cm-tooltip-autocomplete > ul": { maxWidth: "min(640px, 92vw)", maxHeight: "15em", padding: "3px" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li": { padding: "3px 8px", borderRadius: "4px" },
  ".cm-completionMatchedText": { color: "var(--accent)", fontWeight: "700", textDecoration: "none" },
  ".cm-completionDetail": { marginLeft: "1.5em", color: "var(--muted)", fontStyle: "normal" },
  ".cm-signature .cm-completionDetail": { marginLeft: "0" },
  "[aria-selected] .cm-completionDetail": { color: "var(--text)" },
  ".cm-tooltip.cm-completionInfo": { padding: "6px 10px", fontFamily: "var(--font)" },
});

/** A key leads on to its value, and `parameters` or `field` to a name. */
function leadsOn({ type, label }: Completion): boolean {
  return type === "key" || (type === "function" && ["parameters", "field"].includes(label));
}

export const policyCompletion: Extension = [
  autocompletion({
    override: [(context) => complete(context, resources.peek())],
    activateOnCompletion: leadsOn,
    optionClass: ({ type }) => (type === "function" ? "cm-signature" : ""),
    icons: false,
  }),
  theme,
];
