// Evaluates the workspace as it changes.
import { batch, computed, signal } from "@preact/signals";
import { evaluator } from "../evaluator";
import { latestOnly } from "../latest-only";
import { messageOf } from "../message";
import { opened, resources, workspace } from "../state";
import type { Workspace } from "../workspace";
import type { Evaluation } from "./worker-api";

export interface Outcome extends Evaluation {
  /** What was evaluated. */
  input: Workspace;
}

const SHORTEST_PAUSE = 40;
const LONGEST_PAUSE = 300;

export const outcome = signal<Outcome | undefined>(undefined);

/** Whether the outcome is about older text. */
export const stale = computed(() => outcome.value?.input !== workspace.value);

let lastDuration = 0;

const evaluate = latestOnly(async (input: Workspace) => {
  const start = performance.now();
  const json = await evaluator.checkAsJson(input).catch((error) => {
    const problem = { severity: "error", message: messageOf(error), location: { file: "" }, list: "documents" };
    return JSON.stringify({ problems: [problem] });
  });
  lastDuration = performance.now() - start;
  if (input !== workspace.peek()) return;
  const evaluation: Evaluation = JSON.parse(json);
  // The controls and the completions keep what was last declared, so that they do not flicker during an edit.
  const { policies, parameters } = outcome.peek() ?? {};
  const unreadable = evaluation.problems.some(({ severity }) => severity === "error");
  batch(() => {
    outcome.value = {
      ...evaluation,
      policies: evaluation.policies ?? policies,
      parameters: unreadable && !evaluation.parameters?.length ? parameters : evaluation.parameters,
      input,
    };
    resources.value = evaluation.resources ?? [];
  });
});

opened.subscribe(() => {
  outcome.value = undefined;
});

/** Slow evaluations wait for a longer pause in the typing. Returns the function that stops following. */
export function followWorkspace(): () => void {
  let timer: number | undefined;
  return workspace.subscribe((input) => {
    clearTimeout(timer);
    if (outcome.peek()?.input === input) return;
    const pause = outcome.peek() ? Math.min(Math.max(lastDuration, SHORTEST_PAUSE), LONGEST_PAUSE) : 0;
    timer = window.setTimeout(() => evaluate(input), pause);
  });
}
