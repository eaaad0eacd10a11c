import { useEffect, useMemo, useState } from "preact/hooks";
import { messageOf } from "../message";
import { type Outcome, refusal } from "./outcome";

const TYPING_PAUSE_MS = 150;

/** The worker's answer for these inputs. While `busy`, it is the answer for earlier ones. */
export function useOutcome<T>(work: () => Promise<Outcome<T>>, inputs: unknown[]): Outcome<T> & { busy: boolean } {
  const job = useMemo(() => work, inputs);
  const [done, setDone] = useState<{ job: typeof job; outcome: Outcome<T> }>();
  useEffect(() => {
    let isWanted = true;
    const run = async () => {
      const outcome = await job().catch((error) => refusal(messageOf(error)));
      if (isWanted) setDone({ job, outcome });
    };
    const timer = setTimeout(run, done ? TYPING_PAUSE_MS : 0);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [job]);
  return { problems: [], ...done?.outcome, busy: done?.job !== job };
}
