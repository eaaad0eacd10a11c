// Azure ids, in which a template leaves a `${…}` for each part that only its deployment can tell.
import type { Context } from "../../types";

const HOLE = /\$\{[^}]*\}/;
/** What says where a template of policies is deployed. */
const PLACE = /\$\{(?:subscription|resourceGroup|managementGroup|tenant|deployment)\(\)\.\w+\}/gi;
const POLICY_ID = /^(.*)\/providers\/Microsoft\.Authorization\/(policy\w+)\/([^/]+)\/*$/i;

export function parseId(id: string): { scope?: string; collection?: string; name: string } {
  const [, scope, collection, name = segmentsOf(id).at(-1) ?? ""] = POLICY_ID.exec(id) ?? [];
  return { scope: scope || undefined, collection: collection?.toLowerCase(), name: name.toLowerCase() };
}

export function segmentsOf(id: string): string[] {
  return id.toLowerCase().split("/").filter(Boolean);
}

export function isKnown(pattern: string): boolean {
  return !HOLE.test(pattern);
}

export function isKnownButForPlace(pattern: string): boolean {
  return isKnown(pattern.replace(PLACE, ""));
}

/** A template of policies is taken to be deployed to the same place as the documents. */
export function placed(pattern: string, { subscription, resourceGroup }: Context): string {
  const given: Record<string, string | undefined> = {
    "subscription().subscriptionid": subscription?.subscriptionId,
    "resourcegroup().name": resourceGroup?.name,
  };
  return pattern.replace(PLACE, (hole) => given[hole.slice(2, -1).toLowerCase()] ?? hole);
}

/** A segment with an unknown part may be any segment, and an id that is nothing but an unknown any id. */
export function couldBeSame(one: string, other: string): boolean {
  const [ones, others] = [segmentsOf(one), segmentsOf(other)];
  if ([ones, others].some((it) => it.length === 1 && HOLE.test(it.join()))) return true;
  const fits = (own: string, partner = "") => own === partner || HOLE.test(own) || HOLE.test(partner);
  return ones.length === others.length && ones.every((segment, at) => fits(segment, others[at]));
}
