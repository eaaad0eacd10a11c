import policies, { type PackPolicy } from "gallery:pack-policies";
import { signal } from "@preact/signals";
import { notice, update, view, workspace } from "../state";
import { PolicyDetail } from "./policy-detail";

const PACKS = [...new Set(["recommended", ...policies.flatMap(({ packs }) => packs)])];
const SEVERITIES = ["high", "medium", "low"];

// Outside the component, so that a search is still there after a visit to the editors.
const query = signal("");
const pack = signal("");
const severity = signal("");
const expanded = signal("");

/** Each word follows a space, so that "rds" finds `AWS::RDS` and not "wildcards". */
function wordsOf(...texts: string[]): string {
  return ` ${texts.join(" ")}`.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, " ");
}

const searchable = policies.map((policy) => {
  const { name, displayName, description, fix, alsoKnownAs, text } = policy;
  const ids = [name, ...alsoKnownAs].map((id) => id.toLowerCase());
  const heading = wordsOf(...ids, displayName);
  return { policy, ids, heading, all: wordsOf(heading, description, fix, text) };
});

/** An exact name or id comes first, then a match in the heading, then one anywhere in the definition. */
function search(text: string): PackPolicy[] {
  const phrase = text.trim().toLowerCase();
  const words = wordsOf(phrase).match(/ \S+/g) ?? [];
  const holdsWords = (haystack: string) => words.every((word) => haystack.includes(word));
  const found = [
    ...searchable.filter(({ ids }) => ids.includes(phrase)),
    ...searchable.filter(({ heading }) => holdsWords(heading)),
    ...searchable.filter(({ all }) => holdsWords(all)),
  ];
  return [...new Set(found.map(({ policy }) => policy))];
}

function checkWithPack(name: string): void {
  update({ packs: [...new Set([...workspace.peek().packs, name])] });
  notice.value = undefined;
  view.value = "check";
}

export function PackBrowser() {
  const found = search(query.value)
    .filter((policy) => !pack.value || policy.packs.includes(pack.value))
    .filter((policy) => !severity.value || policy.severity === severity.value);
  const chosenPack = pack.value || "recommended";
  return (
    <>
      <div class="pack-filters">
        <input
          type="search"
          aria-label="Search policies"
          placeholder="Search by name, text or another tool's id"
          value={query.value}
          onInput={(event) => (query.value = event.currentTarget.value)}
        />
        <Filter label="Pack" any="All packs" options={PACKS} chosen={pack} />
        <Filter label="Severity" any="Any severity" options={SEVERITIES} chosen={severity} />
        <button type="button" onClick={() => checkWithPack(chosenPack)}>
          Check my documents with the {chosenPack} pack
        </button>
      </div>
      <p class="muted" role="status">
        {found.length > 0 ? `${found.length} of ${policies.length} policies` : "No policy matches."}
      </p>
      <ul class="pack-policies">
        {found.map((policy) => (
          <Row key={policy.name} policy={policy} isExpanded={expanded.value === policy.name} />
        ))}
      </ul>
    </>
  );
}

function Filter({
  label,
  any,
  options,
  chosen,
}: {
  label: string;
  any: string;
  options: string[];
  chosen: typeof pack;
}) {
  return (
    <select aria-label={label} value={chosen.value} onChange={(event) => (chosen.value = event.currentTarget.value)}>
      <option value="">{any}</option>
      {options.map((option) => (
        <option key={option}>{option}</option>
      ))}
    </select>
  );
}

function Row({ policy, isExpanded }: { policy: PackPolicy; isExpanded: boolean }) {
  return (
    <li>
      <button
        type="button"
        class="pack-row"
        aria-expanded={isExpanded}
        onClick={() => (expanded.value = isExpanded ? "" : policy.name)}
      >
        <span class="pack-title">{policy.displayName}</span>
        <code>{policy.name}</code>
        <span class="pack-name">{policy.packs[0]}</span>
        <span class={`badge severity-${policy.severity}`}>{policy.severity}</span>
      </button>
      {isExpanded && <PolicyDetail policy={policy} />}
    </li>
  );
}
