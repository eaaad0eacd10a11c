// Values as the engine lists them: a secret is `{ $secret: fingerprint }`, and an unknown `{ $unknown, $written }`.
import { fingerprint } from "generated:glue";
import { isRecord } from "../../api/options";
import { callWasm } from "../../runtime/instance";

export const SECRET = { $secret: true };

export function isSecret(value: unknown): value is { $secret: unknown } {
  return isRecord(value) && "$secret" in value && Object.keys(value).length === 1;
}

export function isUnknown(value: unknown): value is { $unknown: string } {
  return isRecord(value) && typeof value.$unknown === "string" && "$written" in value;
}

/** An object that is neither a secret nor an unknown. */
export function hasMembers(value: unknown): value is Record<string, unknown> {
  return isRecord(value) && !isSecret(value) && !isUnknown(value);
}

/** A string, with `${…}` for each part that is not known. */
export function patternOf(value: unknown): string | undefined {
  return isUnknown(value) ? value.$unknown : typeof value === "string" ? value : undefined;
}

/** The value and all that it holds. */
export function* partsOf(value: unknown): Generator<unknown> {
  yield value;
  if (Array.isArray(value) || hasMembers(value)) for (const child of Object.values(value)) yield* partsOf(child);
}

export function holdsSecret(value: unknown): boolean {
  for (const part of partsOf(value)) if (isSecret(part)) return true;
  return false;
}

/** An export has in the clear what a template keeps secret. Concealing it makes the two equal, and prints neither. */
export function conceal(value: unknown, secrets: Set<unknown>): unknown {
  if (typeof value !== "string" && !Array.isArray(value) && !hasMembers(value)) return value;
  const own = callWasm(() => fingerprint(JSON.stringify(value)));
  if (secrets.has(own)) return { $secret: own };
  if (typeof value === "string") return value;
  return Array.isArray(value) ? value.map((item) => conceal(item, secrets)) : concealMembers(value, secrets);
}

export function concealMembers(object: Record<string, unknown>, secrets: Set<unknown>): Record<string, unknown> {
  if (secrets.size === 0) return object;
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, conceal(value, secrets)]));
}
