import { signal } from "@preact/signals";
import type { ComponentProps } from "preact";
import { useEffect } from "preact/hooks";
import { evaluator } from "../evaluator";
import { notice } from "../state";
import type { CodeEditor } from "./code-editor";

const PREVIEW_CHARACTERS = 4000;

const loaded = signal<typeof CodeEditor | undefined>(undefined);

function load(): void {
  import("./code-editor").then(
    (it) => {
      loaded.value = it.CodeEditor;
    },
    () => {
      notice.value = { tone: "error", text: "The editor could not be loaded. Reload the page to try again." };
    },
  );
}

/** The worker answers in order, so the second answer follows whatever was asked while the engine was loading. */
async function firstAnswersShown(): Promise<void> {
  await evaluator.ping();
  await evaluator.ping();
  await new Promise(requestAnimationFrame);
}

/** Shows the text at once, and fetches CodeMirror when it no longer delays the first verdict, or is reached for. */
export function LateEditor(props: ComponentProps<typeof CodeEditor>) {
  const Editor = loaded.value;
  useEffect(() => {
    if (!Editor) firstAnswersShown().then(load, load);
  }, []);
  if (Editor) return <Editor {...props} />;
  return (
    <pre class="code-preview" onPointerEnter={load}>
      {props.file.text.slice(0, PREVIEW_CHARACTERS)}
    </pre>
  );
}
