// Which conditions of a rule the samples made true, and which false.
import type { Explanation, Location, Trace } from "../../types";
import { place } from "../output/words";
import { find, locationOf, type Outline, type PolicyOutline, plain } from "./outline";

const SUBJECTS = ["field", "value", "count", "source"];

export interface Uncovered {
  policy: string;
  text: string;
  location: Location;
  /** What no sample made it. */
  missing: ("true" | "false")[];
}

export interface Coverage {
  conditions: number;
  covered: number;
  uncovered: Uncovered[];
}

export class CoverageRecorder {
  readonly #seen = new Map<PolicyOutline, Set<string>>();

  record(policy: PolicyOutline, explanations: Explanation[]): void {
    const seen = this.#seen.get(policy) ?? new Set();
    this.#seen.set(policy, seen);
    for (const { trace } of explanations) {
      const nodes = truthByType(trace) === false ? typeConditions(trace) : reached(trace);
      for (const { ruleLocation, truth } of nodes) if (ruleLocation) seen.add(`${truth} ${place(ruleLocation)}`);
    }
  }

  coverageOf(policies: PolicyOutline[]): Coverage {
    const all = policies.flatMap((policy) =>
      conditionsOf(policy).map((condition) => ({
        policy: policy.name,
        text: inWords(condition),
        location: locationOf(condition),
        missing: (["true", "false"] as const).filter((it) => !this.#seen.get(policy)?.has(`${it} ${place(condition)}`)),
      })),
    );
    const uncovered = all.filter(({ missing }) => missing.length > 0);
    return { conditions: all.length, covered: all.length - uncovered.length, uncovered };
  }
}

/** A condition that an earlier one made needless could be anything, and no verdict would show it. */
function reached(node: Trace): Trace[] {
  if (node.skipped) return [];
  return [...(node.operator ? [node] : []), ...(node.children ?? []).flatMap(reached)];
}

function isOnType(node: Trace): boolean {
  return node.kind === "condition" && node.field?.toLowerCase() === "type";
}

function typeConditions(node: Trace): Trace[] {
  if (node.operator || node.kind === "related") return isOnType(node) ? [node] : [];
  return (node.children ?? []).flatMap(typeConditions);
}

/** False for a resource that its type rules out. What the other conditions make of such a resource is an accident. */
function truthByType(node: Trace): boolean | undefined {
  if (isOnType(node)) return node.truth === "true" || (node.truth === "false" ? false : undefined);
  if (!["allOf", "anyOf", "not"].includes(node.kind) || node.omitted) return undefined;
  const parts = (node.children ?? []).map(truthByType);
  if (node.kind === "not") return parts[0] === undefined ? undefined : !parts[0];
  const decisive = node.kind === "anyOf";
  if (parts.includes(decisive)) return decisive;
  return parts.includes(undefined) ? undefined : !decisive;
}

/** Taken from the policy, since no trace holds the `where` of a count that has no members. */
function conditionsOf(policy: PolicyOutline): Outline[] {
  const rule = find(policy, "policyRule") ?? policy;
  const existence = find(find(find(rule, "then"), "details"), "existenceCondition");
  const all = [find(rule, "if"), existence].flatMap(comparisons);
  // A YAML alias repeats a condition that is written once.
  return [...new Map(all.map((condition) => [place(condition), condition])).values()];
}

function comparisons(node: Outline | undefined): Outline[] {
  if (!node?.members) return [];
  const negated = find(node, "not");
  const parts = negated ? [negated] : (find(node, "allOf") ?? find(node, "anyOf"))?.items;
  return parts ? parts.flatMap(comparisons) : [node, ...comparisons(find(find(node, "count"), "where"))];
}

function inWords(condition: Outline): string {
  const subject = (node: Outline | undefined) => {
    const value = node && plain(node);
    return typeof value === "string" ? value : JSON.stringify(value);
  };
  const first = (node: Outline, keys: string[]) => keys.map((key) => find(node, key)).find(Boolean);
  const count = find(condition, "count");
  const left = count
    ? `count(${subject(first(count, ["field", "value", "linked"]))})`
    : subject(first(condition, SUBJECTS));
  const operator = condition.members?.find(({ key }) => !SUBJECTS.includes(key.toLowerCase()));
  return operator ? `${left} ${operator.key} ${JSON.stringify(plain(operator.value))}` : left;
}
