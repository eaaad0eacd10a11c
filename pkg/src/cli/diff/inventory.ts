import { isRecord } from "../../api/options";
import { find } from "../../inputs/policy-parameters";
import type { PolicySet } from "../../runtime/policy-set";
import type { Context, Problem } from "../../types";
import { parseId, placed } from "./ids";
import type { PolicyObject } from "./types";
import { isSecret, partsOf, patternOf } from "./values";

export interface Inventory {
  objects: PolicyObject[];
  problems: Problem[];
  /** The fingerprints of its secrets. */
  secrets: unknown[];
  hasUnknowns: boolean;
}

type Members = Record<string, unknown>;
type Listed = Pick<PolicyObject, "kind" | "name" | "location"> & { envelope: Members | null; properties: Members };

/** PowerShell writes the position in its enumeration. */
const ENFORCEMENT_MODES = ["Default", "DoNotEnforce"];

export function inventoryOf(policies: PolicySet, context: Context): Inventory {
  const text = policies.inventory();
  const listing: { objects: Listed[]; problems: Problem[] } = JSON.parse(text);
  const parts = text.includes('"$secret"') ? [...partsOf(listing.objects)] : [];
  return {
    objects: listing.objects.map((listed) => describe(listed, context)),
    problems: listing.problems,
    secrets: parts.filter(isSecret).map(({ $secret }) => $secret),
    hasUnknowns: text.includes('"$written"'),
  };
}

function describe({ kind, name, location, envelope, properties }: Listed, context: Context): PolicyObject {
  const whole = envelope ?? properties;
  const id = find(whole, "id") ?? find(whole, "resourceId");
  const isPlaced = kind === "assignment" || kind === "exemption";
  const written = (isPlaced ? find(properties, "scope") : undefined) ?? scopeIn(id);
  const pattern = patternOf(written);
  const scope = pattern && placed(pattern, context);
  const beside = { identity: find(envelope, "identity"), location: find(envelope, "location") };
  return {
    kind,
    name,
    location,
    scope,
    fields: { ...inRestShape({ ...(kind === "assignment" && beside), ...properties }), id, scope: written },
    builtIn: !isPlaced && !scope && /^(builtin|static)$/i.test(patternOf(find(properties, "policyType")) ?? ""),
    exported: [
      find(whole, "systemData"),
      find(find(properties, "metadata"), "createdOn"),
      id && (find(whole, "type") ?? find(whole, "resourceType")),
    ].some(Boolean),
  };
}

function scopeIn(id: unknown): unknown {
  const { scope } = parseId(patternOf(id) ?? "");
  return scope && (isRecord(id) ? { $unknown: scope, $written: "" } : scope);
}

/** Undoes what a bare rule and PowerShell do to `properties`. */
function inRestShape(properties: Members): Members {
  const [fields, rule, identity]: [[string, unknown][], Members, Members] = [[], {}, {}];
  for (const [key, value] of Object.entries(properties)) {
    if (value === undefined || /^(id|scope|systemData.+)$/i.test(key)) continue;
    if (/^(if|then)$/i.test(key)) rule[key] = value;
    else if (/^identity(type|principalId|tenantId)$/i.test(key)) identity[key.slice("identity".length)] = value;
    else if (/^identityUserAssignedIdentity$/i.test(key)) identity.userAssignedIdentities = value;
    else if (/^enforcementMode$/i.test(key) && typeof value === "number")
      fields.push([key, ENFORCEMENT_MODES[value] ?? value]);
    else fields.push([key, value]);
  }
  if (Object.keys(rule).length > 0) fields.push(["policyRule", rule]);
  if (Object.keys(identity).length > 0) fields.push(["identity", identity]);
  return Object.fromEntries(fields);
}
