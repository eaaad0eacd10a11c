import type { Explanation, Resource, Result } from "bylaw";
import { useEffect, useState } from "preact/hooks";
import { evaluator } from "../evaluator";
import { latestOnly } from "../latest-only";
import { messageOf } from "../message";
import type { Outcome } from "./outcome";
import { placeOf, ruleOf } from "./rows";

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
    const { file } = item.location;
    const subject = "policy" in item ? { policy: item.policy, resource: item.resource.name } : { resource: item.name };
    enqueue(async () => {
      try {
        const all = current.results ? await evaluator.explain(current.input, { ...subject, file }) : [];
        const here = all.filter((it) => placeOf(it) === placeOf(item));
        setAnswer({ about: current, explanations: "policy" in item ? ofResult(current, item, here) : here });
      } catch (error) {
        setAnswer({ about: current, explanations: [], failure: messageOf(error) });
      }
    });
  }, [current]);
  return { ...answer, busy: answer.about !== current };
}

/** Results that share a place and a rule are told apart by their order, which explanations have too. */
function ofResult({ results = [] }: Outcome, result: Result, explanations: Explanation[]): Explanation[] {
  const isTwin = (it: Result | Explanation) =>
    it.policy === result.policy &&
    it.verdict === result.verdict &&
    ruleOf(it) === ruleOf(result) &&
    placeOf(it) === placeOf(result);
  const at = results.filter(isTwin).indexOf(result);
  return explanations.filter(isTwin).slice(at, at + 1);
}
