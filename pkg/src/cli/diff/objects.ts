import { isDeepStrictEqual } from "node:util";
import { find } from "../../inputs/policy-parameters";
import { changedFields, type Surroundings } from "./fields";
import { couldBeSame, isKnown, segmentsOf } from "./ids";
import { groupBy, type Pairing, pairUp } from "./pairing";
import { KINDS, type ObjectChange, type PolicyObject } from "./types";
import { conceal } from "./values";

export interface Matching extends Pairing<PolicyObject> {
  /** OLD's built-ins that NEW lacks, and that Azure keeps all the same. */
  kept: PolicyObject[];
}

const nameKey = ({ kind, name }: PolicyObject) => `${kind}/${name.toLowerCase()}`;
const placeKey = (object: PolicyObject) => JSON.stringify([nameKey(object), segmentsOf(object.scope ?? "")]);
const isVague = ({ scope }: PolicyObject) => scope === undefined || !isKnown(scope);

export function matchObjects(before: PolicyObject[], after: PolicyObject[]): Matching {
  const { pairs, removed, added } = pairUp(before, after, [placeKey]);
  const waiting = groupBy(removed, nameKey);
  const vague = groupBy(removed.filter(isVague), nameKey);
  const taken = new Set<PolicyObject>();
  for (const own of added) {
    const candidates = (isVague(own) ? waiting : vague).get(nameKey(own)) ?? [];
    const fits = ({ scope }: PolicyObject) => !scope || !own.scope || couldBeSame(scope, own.scope);
    const partner = candidates.find((other) => !taken.has(other) && fits(other));
    if (!partner) continue;
    taken.add(partner).add(own);
    pairs.push([partner, own]);
  }
  const gone = removed.filter((object) => !taken.has(object));
  // Where NEW has most of the built-ins it is a copy of them, and one that it lacks was taken out.
  const isCopy = pairs.filter(([old]) => old.builtIn).length > gone.filter(({ builtIn }) => builtIn).length;
  const isKept = ({ builtIn }: PolicyObject) => builtIn && !isCopy;
  return {
    pairs,
    added: added.filter((object) => !taken.has(object)),
    removed: gone.filter((object) => !isKept(object)),
    kept: gone.filter(isKept),
  };
}

export function objectChanges({ pairs, added, removed }: Matching, around: Surroundings): ObjectChange[] {
  const entry = (change: ObjectChange["change"], { kind, name, scope, location, fields }: PolicyObject) => {
    const title = conceal(find(fields, "displayName"), around.secrets);
    return { change, kind, name, displayName: typeof title === "string" ? title : undefined, scope, location };
  };
  const changed = pairs.flatMap(([before, after]) => {
    const fields = isDeepStrictEqual(before.fields, after.fields) ? [] : changedFields(before, after, around);
    return fields.length > 0 ? [{ ...entry("changed", after), scope: after.scope ?? before.scope, fields }] : [];
  });
  const all = [...added.map((it) => entry("created", it)), ...changed, ...removed.map((it) => entry("removed", it))];
  const { compare } = new Intl.Collator("en");
  return all.sort((one, other) => KINDS.indexOf(one.kind) - KINDS.indexOf(other.kind) || compare(one.name, other.name));
}
