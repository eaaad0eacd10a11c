import type { Binding, Holder } from "bylaw";
import { useMemo } from "preact/hooks";
import { evaluator } from "../evaluator";
import { messageOf } from "../message";
import { workspace } from "../state";
import type { Workspace } from "../workspace";
import { refusal } from "./outcome";
import { BindingTable, DecisionBadge, Empty, Needs, Paged, Problems } from "./parts";
import { asked, draft, type Question } from "./state";
import { useOutcome } from "./use-outcome";

const MOST_SUGGESTIONS = 500;
const CONTEXT_EXAMPLES: Record<Binding["cloud"], string> = {
  gcp: '{"request": {"time": "2027-01-15T09:00:00Z"}}',
  aws: '{"aws:SecureTransport": "true"}',
  azure: '{"subOperation": null, "attributes": {}}',
};

function edit(change: Partial<Question>): void {
  draft.value = { ...draft.value, ...change };
}

function suggestionsFrom(bindings: Binding[]) {
  const distinct = (pick: (binding: Binding) => string | string[] | undefined) =>
    [...new Set(bindings.flatMap((binding) => pick(binding) ?? []))].slice(0, MOST_SUGGESTIONS);
  return {
    principal: distinct((binding) => binding.principal),
    action: distinct((binding) => binding.actions?.filter((action) => !action.includes("*"))),
    role: distinct((binding) => binding.role),
    resource: distinct((binding) => binding.target),
  };
}

interface AskProps {
  bindings: Binding[];
  /** Whether some of the input was not read. */
  isPartial: boolean;
}

export function Ask({ bindings, isPartial }: AskProps) {
  const suggestions = useMemo(() => suggestionsFrom(bindings), [bindings]);
  const cloud = bindings[0]?.cloud ?? "gcp";
  // Outside AWS, a question about an action needs role files.
  const kind = draft.value.kind ?? (cloud === "aws" || workspace.value.roles.length > 0 ? "action" : "role");

  function submit(event: Event) {
    event.preventDefault();
    edit({ kind });
    asked.value = draft.value;
  }

  return (
    <div class="access-stack">
      <form class="access-form" onSubmit={submit}>
        <label for="access-principal">Can</label>
        <Field
          name="principal"
          label="Can principal"
          hint="who? Empty lists all who can"
          options={suggestions.principal}
        />
        <select
          aria-label="Ask about"
          value={kind}
          onChange={(event) => edit({ kind: event.currentTarget.value as typeof kind })}
        >
          <option value="action">do</option>
          <option value="role">hold role</option>
        </select>
        <Field
          name="what"
          label="Action or role"
          hint={kind === "role" ? "a role" : "an action"}
          options={suggestions[kind]}
        />
        <label for="access-resource">on</label>
        <Field name="resource" label="On resource" hint="a resource" options={suggestions.resource} />
        <details open={draft.peek().context !== "" || undefined}>
          <summary>Request context, for conditions</summary>
          <textarea
            aria-label="Request context"
            rows={3}
            spellcheck={false}
            placeholder={CONTEXT_EXAMPLES[cloud]}
            value={draft.value.context}
            onInput={(event) => edit({ context: event.currentTarget.value })}
          />
        </details>
        <button type="submit" class="primary">
          {draft.value.principal.trim() ? "Ask" : "Ask who can"}
        </button>
      </form>
      <div aria-live="polite">
        {asked.value && <Answer key={JSON.stringify(asked.value)} question={asked.value} isPartial={isPartial} />}
      </div>
    </div>
  );
}

function Field(props: { name: "principal" | "what" | "resource"; label: string; hint: string; options: string[] }) {
  const { name, label, hint, options } = props;
  const isRequired = name !== "principal";
  return (
    <>
      <input
        id={`access-${name}`}
        list={`access-${name}-options`}
        aria-label={label}
        placeholder={isRequired && options[0] ? `${hint}, such as ${options[0]}` : hint}
        required={isRequired}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        value={draft.value[name]}
        onInput={(event) => edit({ [name]: event.currentTarget.value })}
      />
      <datalist id={`access-${name}-options`}>
        {options.map((option) => (
          <option key={option} value={option} />
        ))}
      </datalist>
    </>
  );
}

async function answer(input: Workspace, { principal, kind = "action", what, resource, context }: Question) {
  let attributes: object;
  try {
    attributes = JSON.parse(context.trim() || "{}");
  } catch (error) {
    return refusal(`the request context is not JSON: ${messageOf(error)}`);
  }
  return evaluator.access.ask(input, principal.trim(), {
    [kind]: what.trim(),
    resource: resource.trim(),
    context: attributes,
  });
}

function Answer({ question, isPartial }: { question: Question; isPartial: boolean }) {
  const input = workspace.value;
  const { value: holders, problems, busy } = useOutcome<Holder[]>(() => answer(input, question), [input]);
  return (
    <div class="access-stack access-answer" aria-busy={busy}>
      <h3>
        {question.principal.trim() ? (
          <>
            Can <code>{question.principal}</code>
          </>
        ) : (
          "Who can"
        )}
        {question.kind === "role" ? " hold " : " do "}
        <code>{question.what}</code> on <code>{question.resource}</code>?
      </h3>
      {question.context.trim() && (
        <p class="access-note">
          With the request context <code>{question.context}</code>
        </p>
      )}
      <Problems title="The question could not be answered" problems={problems} />
      {holders && isPartial && (
        <p class="access-note">This counts only what was read. The rest may grant or deny more.</p>
      )}
      {holders?.length === 0 && (
        <Empty title={isPartial ? "Not known" : "Nobody in these documents"}>
          <p>Nothing that was read grants it. Check the spelling of the names.</p>
        </Empty>
      )}
      <Paged items={holders ?? []}>
        {(shown) =>
          shown.map(({ principal, decision, by, needs }) => (
            <article key={principal} class="access-card">
              <div class="access-row">
                <DecisionBadge decision={decision} />
                <code>{principal}</code>
              </div>
              {decision === "implicit-deny" && <p class="muted">Nothing that was read grants it.</p>}
              <Needs needs={needs} />
              <BindingTable bindings={by} />
            </article>
          ))
        }
      </Paged>
    </div>
  );
}
