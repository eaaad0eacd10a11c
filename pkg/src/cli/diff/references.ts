import { find } from "../../inputs/policy-parameters";
import { parseId, segmentsOf } from "./ids";
import type { PolicyObject } from "./types";
import { patternOf } from "./values";

export interface Resolution {
  /** The other side's built-ins that this one refers to. */
  borrowed: PolicyObject[];
  /** Each `gapKey` of a policy that neither gives. */
  gaps: Set<string>;
}

export function gapKey(assignment: string | undefined, policy: string): string {
  return JSON.stringify([assignment ?? "", policy]).toLowerCase();
}

const wholeId = (id: unknown) => segmentsOf(patternOf(id) ?? "").join("/");

/** Follows a side's assignments and initiatives. Built-ins are in every tenant, so the other side's will do. */
export function resolveReferences(own: PolicyObject[], other: PolicyObject[]): Resolution {
  const policies = own.filter(({ kind }) => kind === "definition" || kind === "initiative");
  const offered = new Set(other.filter(({ builtIn }) => builtIn));
  const keysOf = ({ kind, name, fields }: PolicyObject) => [
    `${kind}/${name.toLowerCase()}`,
    `${kind}:${wholeId(fields.id)}`,
  ];
  const known = new Map([...offered, ...policies].flatMap((it) => keysOf(it).map((key) => [key, it] as const)));
  const [borrowed, gaps] = [new Set<PolicyObject>(), new Set<string>()];

  const follow = (holder: unknown, assignment: string | undefined, mayBeSet: boolean) => {
    const id = find(holder, "policyDefinitionId");
    const { collection, name } = parseId(patternOf(id) ?? "");
    // As in a check: of several with one name, the one with the whole id, and else the last.
    const lookUp = (kind: string) => {
      const exact = known.get(`${kind}:${wholeId(id)}`);
      return exact?.name.toLowerCase() === name ? exact : known.get(`${kind}/${name}`);
    };
    const definition = collection === "policysetdefinitions" ? undefined : lookUp("definition");
    const found = definition ?? (mayBeSet && collection !== "policydefinitions" ? lookUp("initiative") : undefined);
    if (!found) gaps.add(gapKey(assignment, name));
    else if (offered.has(found)) borrowed.add(found);
    if (found?.kind === "initiative") followMembers(found, assignment);
  };
  const followMembers = ({ fields }: PolicyObject, assignment?: string) => {
    const members = find(fields, "policyDefinitions");
    for (const member of Array.isArray(members) ? members : []) follow(member, assignment, false);
  };

  const assignments = own.filter(({ kind }) => kind === "assignment");
  for (const { fields, name } of assignments) follow(fields, name, true);
  if (assignments.length === 0) for (const policy of policies) followMembers(policy);
  return { borrowed: [...borrowed], gaps };
}
