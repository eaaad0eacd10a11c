import { type Entry, keyOf } from "./entry";

/** Gives each finding an entry of its own, if there is one. A finding may have lost evidence, but not gained any. */
export function match(findings: Entry[], entries: Entry[]): { accepted: Set<Entry>; unused: Entry[] } {
  const accepted = new Set<Entry>();
  const unused = new Set(entries);
  const pairBy = (key: (entry: Entry) => string) => {
    const groups = new Map<string, Set<Entry>>();
    for (const entry of unused) groups.set(key(entry), (groups.get(key(entry)) ?? new Set<Entry>()).add(entry));
    for (const finding of findings.filter((it) => !accepted.has(it))) {
      const group = groups.get(key(finding));
      for (const entry of group ?? []) {
        if (!includesAll(entry.evidence, finding.evidence)) continue;
        accepted.add(finding);
        unused.delete(entry);
        group?.delete(entry);
        break;
      }
    }
  };
  // Unchanged findings go first, so that a namesake cannot take their entries.
  pairBy((entry) => keyOf(entry) + JSON.stringify(entry.evidence));
  pairBy(keyOf);
  return { accepted, unused: [...unused] };
}

/** Both lists are sorted, and repeats count. */
function includesAll(whole: string[], part: string[]): boolean {
  let found = 0;
  for (const line of whole) if (line === part[found]) found++;
  return found === part.length;
}
