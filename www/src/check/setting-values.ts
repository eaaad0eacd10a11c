import { update, workspace } from "../state";
import { isRecord } from "../workspace";
import { outcome } from "./outcome";

export type Group = "parameters" | "policyParameters" | "context";

const CONTEXT_PREFIX = "context.";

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

export function setValue(group: Group, path: string[], value: unknown): void {
  update({ [group]: withValue(workspace.peek()[group], path, value) ?? {} });
}

/** Where the value goes that a result calls `name`. */
export function settingOf(name: string): [Group, string[]] {
  const { parameters = [], policies = [] } = outcome.peek() ?? {};
  const declares = (declared: { name: string }[] = []) => declared.some((it) => it.name === name);
  if (declares(parameters)) return ["parameters", [name]];
  if (name.startsWith(CONTEXT_PREFIX)) return ["context", name.slice(CONTEXT_PREFIX.length).split(".")];
  return [policies.some((policy) => declares(policy.parameters)) ? "policyParameters" : "parameters", [name]];
}

export function applyValues(values: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(values)) setValue(...settingOf(name), value);
}

export function fieldId(group: Group, path: string[]): string {
  return `${group}.${encodeURIComponent(path.join("."))}`;
}

/** What has no field of its own is a part of the context, which can be written as JSON. */
export function focusSetting(name: string): void {
  const id = CSS.escape(fieldId(...settingOf(name)));
  const field =
    document.querySelector<HTMLElement>(`#${id}, [id^=${id}\\.]`) ?? document.getElementById(fieldId("context", []));
  field?.closest("details")?.setAttribute("open", "");
  field?.focus();
}
