import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Icon } from "../icon";
import { notice, opened, openWorkspace, reopen, view } from "../state";
import { savesEnded, saveWaiting, type Unsaved, unsaved } from "../storage/autosave";
import { forget, listSaved, recordIdOf, restore, type Saved, storageFailure } from "../storage/saved";
import { openSaved } from "../storage/session";
import { offerUndo, type UndoOffer } from "../undo";
import { emptyWorkspace, type Workspace } from "../workspace";

const listing = signal<{ records: Saved[]; failure?: string }>({ records: [] });

async function refresh(): Promise<void> {
  await savesEnded();
  try {
    listing.value = { records: await listSaved() };
  } catch (error) {
    listing.value = { records: [], failure: storageFailure(error) };
  }
}

async function deleteRecord({ id, title }: Saved): Promise<void> {
  try {
    const record = await forget(id);
    if (record) offerUndo(undoOfDeleting(record));
  } catch (error) {
    notice.value = { tone: "error", text: `“${title}” could not be deleted: ${storageFailure(error)}.` };
  }
  await saveWaiting();
  await refresh();
}

function undoOfDeleting(record: Saved): UndoOffer {
  async function run() {
    try {
      await restore(record);
    } catch (error) {
      notice.value = { tone: "error", text: `“${record.title}” could not be brought back: ${storageFailure(error)}.` };
      offerUndo(undoOfDeleting(record));
    }
    await refresh();
  }
  return { text: `Deleted “${record.title}”.`, scope: "page", run };
}

function describe(state: string, { policies, documents }: Workspace): string {
  const names = [...policies, ...documents].map(({ name }) => name).join(", ");
  return [state, names].filter(Boolean).join(" · ");
}

function leaveMenu({ currentTarget }: { currentTarget: HTMLElement }): void {
  currentTarget.closest<HTMLElement>("[popover]")?.hidePopover();
  view.value = "check";
}

function OpenButton({ title, details, onOpen }: { title: string; details: string; onOpen(): void }) {
  return (
    <button
      type="button"
      class="recent-open"
      onClick={(event) => {
        onOpen();
        leaveMenu(event);
      }}
    >
      <strong>{title}</strong>
      <span class="muted">{details}</span>
    </button>
  );
}

function UnsavedRow({ work: { opening, workspace } }: { work: Unsaved }) {
  const isOpen = opening.id === opened.value.id;
  function open() {
    if (!isOpen) reopen({ ...opening, workspace, edited: opening.edited || workspace !== opening.workspace });
  }
  return (
    <li>
      <OpenButton title={opening.title} details={describe("Only in this tab", workspace)} onOpen={open} />
      {isOpen && <span class="badge">Open</span>}
      <span class="badge fail">Not saved</span>
    </li>
  );
}

function SavedRow({ record }: { record: Saved }) {
  const isOpen = record.id === recordIdOf(opened.value);
  const time = new Date(record.savedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  function open() {
    if (!isOpen) void openSaved(record.id);
  }
  return (
    <li>
      <OpenButton
        title={record.title}
        details={describe(`${record.edited ? "Edited" : "Opened"} ${time}`, record.workspace)}
        onOpen={open}
      />
      {isOpen ? (
        <span class="badge">Open</span>
      ) : (
        <button type="button" class="quiet" onClick={() => deleteRecord(record)}>
          Delete
        </button>
      )}
    </li>
  );
}

export function Recent() {
  useEffect(() => void refresh(), []);
  const { records, failure } = listing.value;
  const inMemory = [...unsaved.value.values()];
  const outdated = new Set(inMemory.map(({ opening }) => recordIdOf(opening)));

  return (
    <>
      <div class="menu-head">
        <h2>Saved in this browser</h2>
        <button
          type="button"
          onClick={(event) => {
            openWorkspace(emptyWorkspace, "Untitled");
            leaveMenu(event);
          }}
        >
          <Icon name="add" />
          New workspace
        </button>
      </div>
      {failure && (
        <p class="callout">
          <Icon name="warning" />
          Saved work cannot be listed: {failure}.
        </p>
      )}
      <ul class="recent">
        {inMemory.map((work) => (
          <UnsavedRow key={work.opening.id} work={work} />
        ))}
        {records
          .filter(({ id }) => !outdated.has(id))
          .map((record) => (
            <SavedRow key={record.id} record={record} />
          ))}
      </ul>
    </>
  );
}
