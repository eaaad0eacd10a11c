import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { lintKeymap } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { type Extension, Prec } from "@codemirror/state";
import { keymap } from "@codemirror/view";

/** What an editor loads once it has the focus. */
export const extras: Extension = [
  closeBrackets(),
  Prec.high(keymap.of([...closeBracketsKeymap, ...searchKeymap, ...lintKeymap])),
];
