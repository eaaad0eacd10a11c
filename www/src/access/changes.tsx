import type { AccessChange, Binding } from "bylaw";
import { changeWithUndo } from "../editor/file-list";
import { evaluator } from "../evaluator";
import { workspace } from "../state";
import { BindingTable, DECISIONS, Empty, Needs, Paged, Problems } from "./parts";
import { showFiles, side } from "./state";
import { useOutcome } from "./use-outcome";

const DIRECTIONS = {
  gained: {
    title: "Gained",
    sign: "+",
    possibly: "possibly wider",
    tone: "fail",
    grants: "documents",
    denies: "earlier",
  },
  lost: { title: "Lost", sign: "−", possibly: "possibly narrower", tone: "", grants: "earlier", denies: "documents" },
} as const;

type Direction = (typeof DIRECTIONS)[keyof typeof DIRECTIONS];

function takeAsEarlier(): void {
  const { documents, earlier, refused } = workspace.peek();
  side.value = "documents";
  // What is missing from the documents is missing from their copy too.
  const missing = refused.filter(({ list }) => list === "documents").map((it) => ({ ...it, list: "earlier" as const }));
  const wasMissing = refused.filter(({ list }) => list === "earlier");
  if (JSON.stringify([documents, missing]) === JSON.stringify([earlier, wasMissing])) return;
  changeWithUndo(
    "earlier",
    earlier.length > 0 ? "Replaced the earlier version." : "Kept the documents as the earlier version.",
    documents.map((file) => ({ ...file })),
    [...refused.filter(({ list }) => list !== "earlier"), ...missing],
  );
}

export function Changes({ isPartial }: { isPartial: boolean }) {
  const { documents, earlier } = workspace.value;
  const buttons = (
    <div class="access-row">
      <button
        type="button"
        class={earlier.length > 0 ? "" : "primary"}
        disabled={documents.length === 0}
        onClick={takeAsEarlier}
      >
        Use the documents as the earlier version
      </button>
      <button type="button" onClick={() => showFiles("earlier")}>
        Edit the earlier version
      </button>
    </div>
  );
  if (earlier.length === 0) {
    return (
      <Empty title="There is no earlier version to compare with">
        <p>Keep the documents as they are now, then edit them to see who gains and loses access.</p>
        {buttons}
      </Empty>
    );
  }
  return (
    <div class="access-stack">
      {buttons}
      <Diff isPartial={isPartial} />
    </div>
  );
}

function Diff({ isPartial }: { isPartial: boolean }) {
  const input = workspace.value;
  const { value: diff, problems, busy } = useOutcome(() => evaluator.access.diff(input), [input]);
  const unread = diff?.unread ?? [];
  const isSame = diff && diff.gained.length + diff.lost.length + unread.length === 0;
  return (
    <div class="access-stack access-diff" aria-busy={busy}>
      <Problems title="The comparison does not cover everything" problems={problems} version="earlier" />
      <Problems title="New or changed, and not read: possibly a gain" problems={unread} />
      {!diff && !busy && (
        <Empty title="The versions cannot be compared">
          <p>Fix the errors above. Until then, any access may have changed.</p>
        </Empty>
      )}
      {isSame && (
        <Empty
          title={
            isPartial || problems.length > 0 ? "No change in the parts that were read" : "Nobody gains or loses access"
          }
        >
          <p>Edit a binding to see its effect. A grant that a broader one already covers is no gain.</p>
        </Empty>
      )}
      <ChangeList direction={DIRECTIONS.gained} changes={diff?.gained ?? []} />
      <ChangeList direction={DIRECTIONS.lost} changes={diff?.lost ?? []} />
    </div>
  );
}

function ChangeList({ direction, changes }: { direction: Direction; changes: AccessChange[] }) {
  if (changes.length === 0) return null;
  return (
    <section class="access-stack" aria-label={direction.title}>
      <h3>
        {direction.title} <span class="badge">{changes.length}</span>
      </h3>
      <Paged items={changes}>
        {(shown) => shown.map((change, index) => <Change key={index} direction={direction} change={change} />)}
      </Paged>
    </section>
  );
}

function Change({ direction, change }: { direction: Direction; change: AccessChange }) {
  const { principal, role, actions, target, certain, before, after, by, needs } = change;
  const versionOf = (binding: Binding) => (binding.effect === "allow" ? direction.grants : direction.denies);
  return (
    <article class={`access-card ${certain ? "" : "uncertain"}`}>
      <div class="access-change">
        <span class={`badge ${certain ? direction.tone : "unknown"}`}>
          {direction.sign} {certain ? direction.title.toLowerCase() : direction.possibly}
        </span>
        <p>
          <code>{principal}</code> <span class="muted">{role ? "as" : "doing"}</span>{" "}
          <code>{role ?? actions?.join(", ")}</code> <span class="muted">on</span> <code>{target}</code>
        </p>
      </div>
      {role && actions && (
        <p>
          <span class="muted">Actions:</span> <code>{actions.join(", ")}</code>
        </p>
      )}
      <Needs needs={needs} />
      <details>
        <summary>
          Before: {DECISIONS[before].label.toLowerCase()}. Now: {DECISIONS[after].label.toLowerCase()}.
        </summary>
        <BindingTable bindings={by} versionOf={versionOf} />
      </details>
    </article>
  );
}
