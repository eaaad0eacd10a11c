import { useEffect, useState } from "preact/hooks";
import { Icon } from "../icon";
import { openWorkspace, view } from "../state";
import { currentId, forget, listSaved, type Saved } from "../storage/saved";
import { openSaved } from "../storage/session";
import { emptyWorkspace } from "../workspace";

function describe({ savedAt, edited, workspace }: Saved): string {
  const time = new Date(savedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  const names = [...workspace.policies, ...workspace.documents].map(({ name }) => name).join(", ");
  return [`${edited ? "Edited" : "Opened"} ${time}`, names].filter(Boolean).join(" · ");
}

function leaveMenu({ currentTarget }: { currentTarget: HTMLElement }): void {
  currentTarget.closest<HTMLElement>("[popover]")?.hidePopover();
  view.value = "check";
}

export function Recent() {
  const [records, setRecords] = useState<Saved[]>([]);
  const [doomed, setDoomed] = useState("");
  const refresh = () => listSaved().then(setRecords, () => setRecords([]));
  useEffect(() => void refresh(), []);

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
      <ul class="recent">
        {records.map((record) => (
          <li key={record.id}>
            <button
              type="button"
              class="recent-open"
              onClick={(event) => {
                void openSaved(record.id);
                leaveMenu(event);
              }}
            >
              <strong>{record.title}</strong>
              <span class="muted">{describe(record)}</span>
            </button>
            {record.id === currentId() ? (
              <span class="badge">Open</span>
            ) : (
              <button
                type="button"
                class={doomed === record.id ? "" : "quiet"}
                onBlur={() => setDoomed("")}
                onClick={() => (doomed === record.id ? forget(record.id).then(refresh) : setDoomed(record.id))}
              >
                {doomed === record.id ? "Delete for good" : "Delete"}
              </button>
            )}
          </li>
        ))}
      </ul>
    </>
  );
}
