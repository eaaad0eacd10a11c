import type { Result } from "../../types";
import { type Key, pairUp } from "./pairing";
import { gapKey } from "./references";
import type { Flip, Outcome } from "./types";

export interface Judged {
  results: Result[];
  gaps: Set<string>;
}

const subject = ({ location, resource, policy }: Result) => [location, resource, policy.toLowerCase()];
const assigned = (result: Result) => [...subject(result), result.assignment?.toLowerCase()];
const placement = (it: Result) => [...assigned(it), it.initiative?.toLowerCase(), it.referenceId?.toLowerCase()];
const state = (it: Result) => [it.verdict, it.effect, it.blocking, it.enforced ?? true, it.changes];

/** A result that only moved to another assignment or reference id is the same result. */
const KEYS = [placement, assigned, subject].flatMap((names): Key<Result>[] => [
  (result) => JSON.stringify([names(result), state(result)]),
  (result) => JSON.stringify(names(result)),
]);

/** Worst first, and then by place. */
export function flipsBetween(before: Judged, after: Judged): Flip[] {
  const { pairs, removed, added } = pairUp(before.results, after.results, KEYS);
  const changed = pairs.filter(([one, other]) => JSON.stringify(state(one)) !== JSON.stringify(state(other)));
  const flips = [
    ...changed.map(([one, other]) => flipTo(other, outcomeOf(one))),
    ...added.map((result) => flipTo(result, absence(result, before))),
    ...removed.map((result): Flip => {
      const { policy, resource, location, assignment, initiative, referenceId } = result;
      const names = { policy, resource, location, assignment, initiative, referenceId };
      return { old: outcomeOf(result), new: absence(result, after), ...names, reasons: [] };
    }),
  ];
  const { compare } = new Intl.Collator("en");
  return flips.sort(
    (one, other) =>
      rank(one) - rank(other) ||
      compare(one.location.file, other.location.file) ||
      (one.location.line ?? 0) - (other.location.line ?? 0),
  );
}

export const isNewlyBlocking = (flip: Flip): boolean => flip.new.blocking && !flip.old.blocking;
export const isNoLongerBlocking = (flip: Flip): boolean => flip.old.blocking && !flip.new.blocking;

const WORST_FIRST: ((flip: Flip) => boolean)[] = [
  isNewlyBlocking,
  (flip) => flip.new.verdict === "fail" && flip.old.verdict !== "fail",
  (flip) => flip.new.verdict === "unknown" || flip.new.verdict === "not-judged",
  isNoLongerBlocking,
  (flip) => flip.old.verdict === "fail",
  (flip) => flip.old.verdict === "unknown",
  () => true,
];

function rank(flip: Flip): number {
  return WORST_FIRST.findIndex((holds) => holds(flip));
}

function outcomeOf({ verdict, effect, blocking, enforced }: Result): Outcome {
  return { verdict, effect, blocking, enforced };
}

function flipTo(result: Result, old: Outcome): Flip {
  const { verdict, effect, blocking, enforced, ...rest } = result;
  return { old, new: { verdict, effect, blocking, enforced }, ...rest };
}

function absence({ assignment, initiative, policy }: Result, { gaps }: Judged): Outcome {
  const isGap = [policy, initiative].some((name) => name !== undefined && gaps.has(gapKey(assignment, name)));
  return { verdict: isGap ? "not-judged" : "not-applicable", blocking: false };
}
