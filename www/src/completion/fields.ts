import type { Resource } from "bylaw";

export type Scalar = string | number | boolean;

export interface Field {
  /** What the first resource has there: `string`, `array`, `unknown`, `secret` and so on. */
  kind: string;
  /** Some of the values that it has. Never a secret. */
  values: Set<Scalar>;
  /** The types of the resources that have it. */
  types: Set<string>;
}

const MOST_FIELDS = 5000;
const MOST_VALUES = 20;
/** A password that a template spells out is not marked as a secret, and still must not be copied into a policy. */
const SECRET_KEY =
  /(password|passwd|secret|token|credentials?|(private|access|api)_?key|(secret|connection)_?string)('\])?$/i;

const cache = new WeakMap<readonly Resource[], Map<string, Field>>();

/** Every path that a rule could read in the resources, with `[*]` for the members of an array. */
export function fieldsOf(resources: readonly Resource[]): Map<string, Field> {
  const fields = cache.get(resources) ?? collect(resources);
  cache.set(resources, fields);
  return fields;
}

function collect(resources: readonly Resource[]): Map<string, Field> {
  const fields = new Map<string, Field>();
  function visit(path: string, value: unknown, type: string): void {
    if (!fields.has(path) && fields.size >= MOST_FIELDS) return;
    const kind = typeof value === "string" && SECRET_KEY.test(path) ? "secret" : kindOf(value);
    const field = fields.get(path) ?? { kind, values: new Set(), types: new Set() };
    fields.set(path, field);
    field.types.add(type);
    if (kind === "array") for (const member of value as unknown[]) visit(`${path}[*]`, member, type);
    if (kind === "object") for (const [key, it] of Object.entries(value as object)) visit(join(path, key), it, type);
    const isScalar = ["string", "number", "boolean"].includes(kind);
    if (isScalar && field.values.size < MOST_VALUES) field.values.add(value as Scalar);
  }
  for (const { type, value, format } of resources) {
    for (const [key, member] of Object.entries(value)) {
      // In a manifest these are the document's own keys, which the built-in fields of the same name hide.
      const isHidden = format === "kubernetes" && ["type", "name"].includes(key);
      visit(isHidden ? `['${key}']` : join("", key), member, type);
    }
  }
  return fields;
}

function kindOf(value: unknown): string {
  if (value === null) return "null";
  if (Array.isArray(value)) return "array";
  if (typeof value !== "object") return typeof value;
  if ("$secret" in value) return "secret";
  return "$unknown" in value ? "unknown" : "object";
}

function join(path: string, key: string): string {
  if (!/^[\w-]+$/.test(key)) return `${path}['${key.replaceAll("'", "''")}']`;
  return path ? `${path}.${key}` : key;
}
