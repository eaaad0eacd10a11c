import { update, workspace } from "../state";
import { isRecord, type Workspace } from "../workspace";
import { outcome } from "./outcome";

export type Group = "parameters" | "policyParameters" | "context";

const CONTEXT_PREFIX = "context.";

/**
 * CloudFormation's pseudo parameters, which win over the key of the context that would give them. The first of each
 * list is that key's own value, and the others follow from it.
 */
const PSEUDO_PARAMETERS = new Map([
  ["region", ["AWS::Region", "AWS::Partition", "AWS::URLSuffix"]],
  ["accountId", ["AWS::AccountId"]],
  ["stackName", ["AWS::StackName"]],
]);

/** The parameters that are set and win over a key of the context. */
export function overridesOf(key: string, { parameters }: Workspace): string[] {
  return (PSEUDO_PARAMETERS.get(key) ?? []).filter((name) => Object.hasOwn(parameters, name));
}

export function valueAt(values: unknown, [key, ...rest]: string[]): unknown {
  if (key === undefined) return values;
  return isRecord(values) && Object.hasOwn(values, key) ? valueAt(values[key], rest) : undefined;
}

/** `undefined` removes the value, and with it any object that is left empty. */
function withValue(values: unknown, [key, ...rest]: string[], value: unknown): unknown {
  if (key === undefined) return value;
  const changed = { ...(isRecord(values) ? values : {}), [key]: withValue(valueAt(values, [key]), rest, value) };
  if (changed[key] === undefined) delete changed[key];
  return Object.keys(changed).length > 0 ? changed : undefined;
}

/** What the user set last is what counts, so a change to the context clears the parameters that would win over it. */
export function setValue(group: Group, path: string[], value: unknown): void {
  const before = workspace.peek();
  const after: Workspace = { ...before, [group]: withValue(before[group], path, value) ?? {} };
  const changedKeys = [...PSEUDO_PARAMETERS.keys()].filter((key) => after.context[key] !== before.context[key]);
  const outdated = changedKeys.flatMap((key) => overridesOf(key, before));
  if (outdated.length > 0) {
    after.parameters = Object.fromEntries(
      Object.entries(after.parameters).filter(([name]) => !outdated.includes(name)),
    );
  }
  update(after);
}

/** Where the value goes that a result calls `name`. */
export function settingOf(name: string): [Group, string[]] {
  const { parameters = [], policies = [] } = outcome.peek() ?? {};
  const declares = (declared: { name: string }[] = []) => declared.some((it) => it.name === name);
  if (declares(parameters)) return ["parameters", [name]];
  for (const [key, [own]] of PSEUDO_PARAMETERS) {
    if (name === own) return ["context", [key]];
  }
  if (name.startsWith(CONTEXT_PREFIX)) return ["context", name.slice(CONTEXT_PREFIX.length).split(".")];
  return [policies.some((policy) => declares(policy.parameters)) ? "policyParameters" : "parameters", [name]];
}

export function applyValues(values: Record<string, unknown>): void {
  // The context goes first, since setting it clears parameters.
  for (const wanted of ["context", "parameters", "policyParameters"]) {
    for (const [name, value] of Object.entries(values)) {
      const [group, path] = settingOf(name);
      if (group !== wanted) continue;
      setValue(group, path, value);
      showField(group, path);
    }
  }
}

export function fieldId(group: Group, path: string[]): string {
  return `${group}.${encodeURIComponent(path.join("."))}`;
}

/** Opens the section that holds a setting. What has no field of its own is a part of the context's JSON. */
function showField(group: Group, path: string[]): HTMLElement | null {
  const id = CSS.escape(fieldId(group, path));
  const field =
    document.querySelector<HTMLElement>(`#${id}, [id^=${id}\\.]`) ?? document.getElementById(fieldId("context", []));
  field?.closest("details")?.setAttribute("open", "");
  return field;
}

export function focusSetting(name: string): void {
  showField(...settingOf(name))?.focus();
}
