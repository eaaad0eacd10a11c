import type { Explanation, Resource } from "bylaw";
import { useState } from "preact/hooks";
import { useExplanations } from "./explanations";
import type { Outcome } from "./outcome";
import { LocationLink, VerdictBadge } from "./parts";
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
  return (
    <>
      <header>
        <h3>{resource.name}</h3>
      </header>
      <p class="detail-place">
        <span>{resource.type}</span>
        <span>{resource.format}</span>
        <LocationLink location={resource.location} list="documents" />
      </p>
      {resource.conditional && <p class="settle">It may not be deployed: {resource.conditional}</p>}
      {withValue && (
        <>
          <h4 class="eyebrow">As rules see it</h4>
          <ValueTree value={resource.value} />
        </>
      )}
      <div aria-busy={busy}>
        {explanations.length > 0 && <h4 class="eyebrow">How each policy came out</h4>}
        {explanations.toSorted(byVerdict).map((it) => (
          <PolicyOnResource key={ruleOf(it)} explanation={it} startOpen={explanations.length <= FEW_POLICIES} />
        ))}
        {failure}
      </div>
    </>
  );
}
