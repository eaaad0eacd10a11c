import { useComputed } from "@preact/signals";
import type { Parameter } from "bylaw";
import { update, workspace } from "../state";
import type { Workspace } from "../workspace";
import { ContextAsJson, Field } from "./fields";
import { outcome } from "./outcome";
import { overridesOf } from "./setting-values";

/** Written in by the build. */
declare const PACK_NAMES: string[];

const CONTEXT_FIELDS = [
  "region",
  "accountId",
  "stackName",
  "resourceGroup.name",
  "resourceGroup.location",
  "subscription.subscriptionId",
  "utcNow",
];

/** One part of the workspace, so that typing in an editor does not draw the controls again. */
function usePart<Key extends keyof Workspace>(key: Key): Workspace[Key] {
  return useComputed(() => workspace.value[key]).value;
}

/** A value that nothing declares any more is listed too, so that it can be cleared. */
function Parameters({ group, declared }: { group: "parameters" | "policyParameters"; declared: Parameter[] }) {
  const given = Object.keys(usePart(group));
  const defaults = !usePart("anyParameters") || group === "policyParameters";
  const byName = new Map<string, Parameter>();
  for (const parameter of [...declared, ...given.map((name) => ({ name }))]) {
    if (!byName.has(parameter.name)) byName.set(parameter.name, parameter);
  }
  if (byName.size === 0) return <p class="muted">None are declared.</p>;
  return (
    <>
      {[...byName].map(([name, parameter]) => (
        <Field key={name} group={group} path={[name]} declared={parameter} defaults={defaults} />
      ))}
    </>
  );
}

function ContextField({ name }: { name: string }) {
  const overrides = useComputed(() => overridesOf(name, workspace.value).join(" and ")).value;
  return (
    <>
      <Field group="context" path={name.split(".")} declared={{ name, type: "string" }} />
      {overrides && (
        <p class="overridden">Overridden by {overrides} under Document parameters, until you change this.</p>
      )}
    </>
  );
}

function Option({ name, label, title }: { name: "anyParameters" | "complete"; label: string; title: string }) {
  return (
    <label class="option" title={title}>
      <input type="checkbox" checked={usePart(name)} onChange={(it) => update({ [name]: it.currentTarget.checked })} />
      {label}
    </label>
  );
}

function Packs({ chosen }: { chosen: string[] }) {
  const toggle = (name: string) => (chosen.includes(name) ? chosen.filter((it) => it !== name) : [...chosen, name]);
  return (
    <div class="packs">
      {[...new Set([...PACK_NAMES, ...chosen])].map((name) => (
        <label key={name} class="option">
          <input type="checkbox" checked={chosen.includes(name)} onChange={() => update({ packs: toggle(name) })} />
          {name}
        </label>
      ))}
    </div>
  );
}

function Heading({ title, count }: { title: string; count: number }) {
  return (
    <summary>
      <span class="eyebrow">{title}</span>
      {count > 0 && <span class="badge">{count} set</span>}
    </summary>
  );
}

export function Settings() {
  const { parameters = [], policies = [] } = outcome.value ?? {};
  const packs = usePart("packs");
  return (
    <section class="settings" aria-label="Settings">
      <details open>
        <Heading title="Document parameters" count={Object.keys(usePart("parameters")).length} />
        <Parameters group="parameters" declared={parameters} />
        <Option name="anyParameters" label="Ignore the defaults" title="Could anyone deploy this into a violation?" />
      </details>
      <details>
        <Heading title="Policy parameters" count={Object.keys(usePart("policyParameters")).length} />
        <Parameters group="policyParameters" declared={policies.flatMap((policy) => policy.parameters ?? [])} />
      </details>
      <details>
        <Heading title="Context" count={Object.keys(usePart("context")).length + Number(usePart("complete"))} />
        {CONTEXT_FIELDS.map((name) => (
          <ContextField key={name} name={name} />
        ))}
        <ContextAsJson />
        <Option
          name="complete"
          label="The documents are all that exists"
          title="A missing related resource is absent"
        />
      </details>
      <details>
        <Heading title="Bundled packs" count={packs.length} />
        <Packs chosen={packs} />
      </details>
    </section>
  );
}
