import type { Change, FixReport, Result } from "bylaw";
import { useEffect, useState } from "preact/hooks";
import { Message } from "../engine-text";
import { evaluator } from "../evaluator";
import { latestOnly } from "../latest-only";
import { messageOf } from "../message";
import { notice } from "../state";
import { applyFix } from "./apply-fix";
import { type Outcome, stale } from "./outcome";

const enqueue = latestOnly((task: () => Promise<void>) => task());

export function hasFix({ verdict, fixable, changes = [] }: Result): boolean {
  return verdict === "fail" && (fixable === true || changes.length > 0);
}

function ChangeWords({ change: { operation, field, value } }: { change: Change }) {
  const [where, what] = [<code>{field}</code>, <code>{JSON.stringify(value)}</code>];
  if (operation === "remove") return <p>Removes {where}</p>;
  if (operation !== "addOrReplace" && field.endsWith("[*]"))
    return (
      <p>
        Adds {what} to {where}
      </p>
    );
  return (
    <p>
      Sets {where} to {what}
    </p>
  );
}

/** Tries the fix first, so that the button is offered only if it works, and says what it does. */
export function FixOffer({ current, result }: { current: Outcome; result: Result }) {
  const [tried, setTried] = useState<{ about: Outcome; report?: FixReport; failure?: string }>();
  useEffect(() => {
    const subject = { policy: result.policy, resource: result.resource.name, ...result.location };
    enqueue(() =>
      evaluator.fix(current.input, subject).then(
        (report) => setTried({ about: current, report }),
        (error) => setTried({ about: current, failure: messageOf(error) }),
      ),
    );
  }, [current]);

  const { report, failure } = tried ?? {};
  const busy = tried?.about !== current;
  const { fixed = [], left = [] } = report ?? {};
  const changes = new Map(fixed.flatMap((it) => it.changes).map((change) => [JSON.stringify(change), change]));
  const reasons = new Set(failure ? [failure] : left.map(({ reason }) => reason));
  return (
    <div class="settle fix" aria-busy={busy}>
      <div>
        {!tried && <p>Trying the fix…</p>}
        {[...changes].map(([key, change]) => (
          <ChangeWords key={key} change={change} />
        ))}
        {fixed.length > 1 && <p>It fixes all {fixed.length} results of this policy for this resource.</p>}
        {[...reasons].map((reason) => (
          <p key={reason}>
            <strong>Left for you to fix:</strong> <Message text={reason} />
          </p>
        ))}
      </div>
      {report && fixed.length > 0 && (
        <button
          type="button"
          class="primary"
          disabled={busy || stale.value}
          onClick={() => applyFix(current.input, report)}
        >
          Apply fix
        </button>
      )}
    </div>
  );
}

export function FixAll({ current: { input, results } }: { current: Outcome }) {
  const [busy, setBusy] = useState(false);
  async function fixAll() {
    setBusy(true);
    try {
      applyFix(input, await evaluator.fix(input, {}));
    } catch (error) {
      notice.value = { tone: "error", text: `Nothing was fixed: ${messageOf(error)}` };
    }
    setBusy(false);
  }
  if (!results?.some(hasFix)) return null;
  return (
    <button type="button" class="fix-all" disabled={busy || stale.value} onClick={fixAll}>
      Fix all
    </button>
  );
}
