import type { Binding } from "bylaw";
import { FileEditor } from "../editor/file-editor";
import { evaluator } from "../evaluator";
import { view, workspace } from "../state";
import { Ask } from "./ask";
import { Bindings } from "./bindings";
import { Changes } from "./changes";
import { Choice, Empty, Problems } from "./parts";
import { SettingsNote } from "./settings-note";
import { type Panel, panel, type Side, side } from "./state";
import { useOutcome } from "./use-outcome";
import "./access.css";
import "./picture.css";

const PANELS: Record<Panel, string> = { bindings: "Bindings", ask: "Can X do Y on Z?", changes: "Gained and lost" };
const SIDES: Record<Side, string> = { documents: "Documents", earlier: "Earlier version", roles: "Roles and groups" };
const HINTS: Record<Side, string> = {
  documents: "Type, paste or drop documents with IAM bindings here.",
  earlier: "Type, paste or drop the earlier version of the documents here.",
  roles: `Paste or drop what one of these prints:
  gcloud iam roles describe ROLE
  aws iam get-account-authorization-details
  az role definition list

A file named groups.json lists members:
  {"group:ops@example.com": ["user:ana@example.com"]}`,
};
const NO_BINDINGS: Binding[] = [];

export function AccessView() {
  const input = workspace.value;
  const { value: bindings, problems, busy } = useOutcome(() => evaluator.access.bindings(input), [input]);
  const isPartial = problems.length > 0;
  const files = side.value;
  return (
    <div class="access">
      <section class="access-results" aria-label="Access" aria-busy={busy}>
        <div class="access-bar">
          <Choice
            label="Access"
            options={PANELS}
            value={panel.value}
            onChoose={(next) => {
              panel.value = next;
            }}
          />
        </div>
        <div class="access-panel access-stack">
          <Problems
            title="Part of the input was not read, so there may be more access than is shown"
            problems={problems}
          />
          <SettingsNote />
          {panel.value === "bindings" &&
            bindings &&
            (bindings.length > 0 ? <Bindings bindings={bindings} /> : <NoBindings isPartial={isPartial} />)}
          {panel.value === "ask" && <Ask bindings={bindings ?? NO_BINDINGS} isPartial={isPartial} />}
          {panel.value === "changes" && <Changes isPartial={isPartial} />}
        </div>
      </section>
      <div class="access-sources">
        <div class="access-bar">
          <Choice
            label="Files to edit"
            options={SIDES}
            value={files}
            onChoose={(next) => {
              side.value = next;
            }}
          />
        </div>
        <FileEditor
          key={files}
          label={SIDES[files]}
          hint={HINTS[files]}
          list={files}
          marks={busy || files === "earlier" ? undefined : problems}
        />
      </div>
    </div>
  );
}

function NoBindings({ isPartial }: { isPartial: boolean }) {
  return (
    <Empty title={isPartial ? "No bindings in the parts that were read" : "These documents have no IAM bindings"}>
      <p>
        Add Config Connector IAM objects, AWS roles and policies, or Azure role assignments. Terraform plans and Pulumi
        previews work too.
      </p>
      <button
        type="button"
        onClick={() => {
          view.value = "gallery";
        }}
      >
        Browse the examples
      </button>
    </Empty>
  );
}
