// What is open on arrival, and keeping it saved from then on.
import { effect } from "@preact/signals";
import { firstExample } from "../gallery/first";
import { latestOnly } from "../latest-only";
import { messageOf } from "../message";
import { notice, type Opening, opened, openWorkspace, reopen, view, workspace } from "../state";
import type { Workspace } from "../workspace";
import { recall, remember } from "./preferences";
import { currentId, resume, save } from "./saved";

const LARGE_CHARACTERS = 50_000;
const LARGE_REST_MS = 500;

export async function openSaved(id: string): Promise<void> {
  try {
    const opening = await resume(id);
    if (opening) reopen(opening);
  } catch (error) {
    notice.value = { tone: "error", text: `Your saved work cannot be opened: ${messageOf(error)}.` };
  }
}

async function followLink(): Promise<void> {
  const fragment = location.hash;
  if (!fragment) return;
  // Left in the address, the link would be opened again by a reload, in place of the edits made to it.
  history.replaceState(null, "", location.pathname + location.search);
  try {
    const shared = await (await import("./link")).fromFragment(fragment);
    openWorkspace(shared.workspace, "Shared link");
    view.value = shared.view;
  } catch (error) {
    notice.value = { tone: "error", text: `This link cannot be opened: ${messageOf(error)}.` };
  }
}

/** Small work is saved on each key. Large work is saved less often, so that typing stays smooth. */
async function restAfterSaving({ policies, documents, earlier, roles }: Workspace): Promise<void> {
  const size = [policies, documents, earlier, roles].flat().reduce((sum, { text }) => sum + text.length, 0);
  if (size > LARGE_CHARACTERS) await new Promise((resolve) => setTimeout(resolve, LARGE_REST_MS));
}

function keepSaved(): void {
  let warned = false;
  async function saveOrWarn([opening, current]: [Opening, Workspace]) {
    try {
      await save(opening, current);
    } catch (error) {
      if (!warned) notice.value = { tone: "error", text: `This browser is not saving your work: ${messageOf(error)}` };
      warned = true;
    }
    await restAfterSaving(current);
  }
  effect(() => {
    const opening = opened.value;
    // Each opening has its own queue, so that the next cannot supersede its last edit.
    const enqueue = latestOnly(saveOrWarn);
    return workspace.subscribe((current) => {
      if (opened.peek() === opening) enqueue([opening, current]);
    });
  });
}

export async function startSession(): Promise<void> {
  const id = currentId();
  if (id) await openSaved(id);
  const lastView = recall("sessionStorage", "view");
  if (lastView === "access" || lastView === "gallery") view.value = lastView;
  await followLink();
  if (!opened.value.id) {
    const failure = notice.value;
    openWorkspace(firstExample, "First example");
    notice.value = failure ?? {
      tone: "info",
      text: "Edit the policy or the document. The results follow as you type.",
    };
  }
  addEventListener("hashchange", followLink);
  view.subscribe((name) => remember("sessionStorage", "view", name));
  keepSaved();
}
