import type { Explanation, Resource, Result } from "bylaw";
import { useEffect, useState } from "preact/hooks";
import { evaluator } from "../evaluator";
import { latestOnly } from "../latest-only";
import { messageOf } from "../message";
import type { Outcome } from "./outcome";
import { placeOf } from "./rows";

interface Answer {
  about?: Outcome;
  explanations: Explanation[];
  failure?: string;
}

const enqueue = latestOnly((task: () => Promise<void>) => task());

/** The explanations of a result, or of every policy for a resource. While `busy` they are about older text. */
export function useExplanations(current: Outcome, item: Result | Resource): Answer & { busy: boolean } {
  const [answer, setAnswer] = useState<Answer>({ explanations: [] });
  useEffect(() => {
    const { file, line } = item.location;
    const subject = "policy" in item ? { policy: item.policy, resource: item.resource.name } : { resource: item.name };
    enqueue(async () => {
      try {
        const all = current.results ? await evaluator.explain(current.input, { ...subject, file }) : [];
        const named = all.filter((it) => placeOf(it) === placeOf(item));
        setAnswer({ about: current, explanations: nearest(current, named, item, line) });
      } catch (error) {
        setAnswer({ about: current, explanations: [], failure: messageOf(error) });
      }
    });
  }, [current]);
  return { ...answer, busy: answer.about !== current };
}

/** Where a file has several resources of one name, keeps the explanations that lie within the one at `line`. */
function nearest(current: Outcome, explanations: Explanation[], item: Result | Resource, line = 0): Explanation[] {
  const place = placeOf(item);
  const starts = (current.resources ?? []).filter((it) => placeOf(it) === place).map((it) => it.location.line ?? 0);
  const ownerOf = (at = 0) => starts.findLast((start) => start <= at);
  return starts.length > 1 ? explanations.filter((it) => ownerOf(it.location.line) === ownerOf(line)) : explanations;
}
