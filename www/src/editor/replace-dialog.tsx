import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { opened } from "../state";

type Choice = "replace" | "keep-both" | "cancel";

interface Question {
  names: string[];
  answer(choice: Choice): void;
}

const question = signal<Question | undefined>(undefined);

opened.subscribe(() => question.peek()?.answer("cancel"));

/** Asks what to do with new copies of the open files of these names. */
export function askToReplace(names: string[]): Promise<Choice> {
  return new Promise((resolve) => {
    function answer(choice: Choice) {
      question.value = undefined;
      resolve(choice);
    }
    question.value = { names, answer };
  });
}

export function ReplaceDialog() {
  const dialog = useRef<HTMLDialogElement>(null);
  const asked = question.value;
  useLayoutEffect(() => dialog.current?.showModal(), [asked]);
  if (!asked) return null;

  const { names, answer } = asked;
  function close(choice: Choice) {
    // Closing, and not only removing it, gives the focus back.
    dialog.current?.close();
    answer(choice);
  }

  return (
    <dialog class="replace" ref={dialog} aria-labelledby="replace-title" onCancel={() => answer("cancel")}>
      <h2 id="replace-title">{names.length === 1 ? "Replace the open file?" : "Replace the open files?"}</h2>
      <p>
        <strong>{names.join(", ")}</strong> {names.length === 1 ? "is" : "are"} already open, with different text. If
        you keep both copies, both count in the results.
      </p>
      <div>
        <button type="button" class="primary" onClick={() => close("replace")}>
          Replace
        </button>
        <button type="button" onClick={() => close("keep-both")}>
          Keep both
        </button>
        <button type="button" onClick={() => close("cancel")}>
          Cancel
        </button>
      </div>
    </dialog>
  );
}
