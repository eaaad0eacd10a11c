import type { Explanation, Resource } from "bylaw";
import { useState } from "preact/hooks";
import { Message } from "../engine-text";
import { useExplanations } from "./explanations";
import type { Outcome } from "./outcome";
import { counted, LocationLink, VerdictBadge } from "./parts";
import { byVerdict, ruleOf } from "./rows";
import { TraceTree } from "./trace";
import { ValueTree } from "./value-tree";

const FEW_POLICIES = 3;

function PolicyOnResource({ explanation, startOpen }: { explanation: Explanation; startOpen: boolean }) {
  const [open, setOpen] = useState(startOpen);
  return (
    <details class="policy-on-resource" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <VerdictBadge verdict={explanation.verdict} /> <strong>{explanation.policy}</strong>{" "}
        {explanation.message !== explanation.policy && <span class="muted">{explanation.message}</span>}
      </summary>
      {open && <TraceTree trace={explanation.trace} />}
    </details>
  );
}

interface Props {
  current: Outcome;
  resource: Resource;
  withValue: boolean;
}

export function ResourceDetail({ current, resource, withValue }: Props) {
  const { explanations, busy, failure } = useExplanations(current, resource);
  const [showAll, setShowAll] = useState(false);
  const few = explanations.length <= FEW_POLICIES;
  const shown = explanations.filter(({ verdict }) => few || showAll || verdict !== "not-applicable");
  const hidden = explanations.length - shown.length;
  return (
    <>
      <header>
        <h3>{resource.name}</h3>
      </header>
      <p class="detail-place">
        {resource.parent && <span>in {resource.parent}</span>}
        <span>{resource.type}</span>
        <span>{resource.format}</span>
        <LocationLink location={resource.location} list="documents" />
      </p>
      {resource.conditional && (
        <p class="settle">
          It may not be deployed: <Message text={resource.conditional} />
        </p>
      )}
      {withValue && (
        <>
          <h4 class="eyebrow">As rules see it</h4>
          <ValueTree value={resource.value} />
        </>
      )}
      <div aria-busy={busy}>
        {explanations.length > 0 && <h4 class="eyebrow">How each policy came out</h4>}
        {shown.toSorted(byVerdict).map((it, at) => (
          <PolicyOnResource key={ruleOf(it) + at} explanation={it} startOpen={few} />
        ))}
        {hidden > 0 && (
          <button type="button" class="link" onClick={() => setShowAll(true)}>
            Show {counted(hidden, "policy that does", "policies that do")} not apply
          </button>
        )}
        {failure}
      </div>
    </>
  );
}
