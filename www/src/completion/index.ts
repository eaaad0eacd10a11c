import { autocompletion, type Completion } from "@codemirror/autocomplete";
import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { resources } from "../state";
import "./completion.css";
import { complete } from "./source";

const theme = EditorView.theme({
  ".cm-tooltip.cm-tooltip-autocomplete > ul": { maxWidth: "min(640px, 92vw)", maxHeight: "15em", padding: "3px" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li": { padding: "3px 8px", borderRadius: "4px" },
  ".cm-completionMatchedText": { color: "var(--accent)", fontWeight: "700", textDecoration: "none" },
  ".cm-completionDetail": { marginLeft: "1.5em", color: "var(--muted)", fontStyle: "normal" },
  ".cm-signature .cm-completionDetail": { marginLeft: "0" },
  "[aria-selected] .cm-completionDetail": { color: "var(--text)" },
  ".cm-tooltip.cm-completionInfo": {
    inset: "calc(100% + 3px) -1px auto",
    maxWidth: "none",
    padding: "5px 11px",
    fontFamily: "var(--font)",
  },
  ".cm-tooltip-above > .cm-tooltip.cm-completionInfo": { inset: "auto -1px calc(100% + 3px)" },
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
    // The theme puts the help at the list's far end. By default it covers the list on a narrow screen.
    positionInfo: () => ({ style: "width: auto" }),
    icons: false,
  }),
  theme,
];
