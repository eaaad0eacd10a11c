// What is open on arrival.
import { firstExample } from "../gallery/first";
import { messageOf } from "../message";
import { LINK_TITLE, notice, opened, openWorkspace, reopen, view } from "../state";
import { keepSaved, savesEnded } from "./autosave";
import { recall, remember } from "./preferences";
import { currentId, resume, storageFailure } from "./saved";

export async function openSaved(id: string): Promise<void> {
  try {
    await savesEnded();
    const opening = await resume(id);
    if (opening) reopen(opening);
    else notice.value = { tone: "error", text: "Your saved work cannot be opened: it is no longer in this browser." };
  } catch (error) {
    notice.value = { tone: "error", text: `Your saved work cannot be opened: ${storageFailure(error)}.` };
  }
}

async function followLink(): Promise<void> {
  const fragment = location.hash;
  if (!fragment) return;
  // Left in the address, the link would be opened again by a reload, in place of the edits made to it.
  history.replaceState(null, "", location.pathname + location.search);
  try {
    const shared = await (await import("./link")).fromFragment(fragment);
    openWorkspace(shared.workspace, LINK_TITLE);
    view.value = shared.view;
  } catch (error) {
    notice.value = { tone: "error", text: `This link cannot be opened: ${messageOf(error)}.` };
  }
}

export async function startSession(): Promise<void> {
  keepSaved();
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
}
