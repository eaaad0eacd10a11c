import { contentOf, type Entry, type Finding, type Item, keyOf } from "./entry";

const SECRET = "<secret>";
const STORED_SCALAR = String.raw`(?:'(?:[^']|'')*'|[\d.-]+|sha256:\w+|${SECRET})`;

/** Gives each finding an entry of its own, if there is one. A finding may have become less, but not more or other. */
export function match(findings: Finding[], entries: Entry[]): { accepted: Set<Finding>; unused: Entry[] } {
  const accepted = new Set<Finding>();
  const used = new Set<Entry>();
  for (const version of [undefined, 1]) {
    const open = findings.filter((finding) => !accepted.has(finding));
    const forms = new Map(open.map((finding) => [version === 1 ? finding.version1 : finding.entry, finding]));
    const stored = entries.filter((entry) => entry.version === version);
    const pairs = pairUp([...forms.keys()], stored, keyOf, version === 1 ? coversOnceMasked : covers);
    for (const [form, finding] of forms) if (pairs.has(form)) accepted.add(finding);
    for (const entry of pairs.values()) used.add(entry);
  }
  return { accepted, unused: entries.filter((entry) => !used.has(entry)) };
}

/** For each present item, a stored one of its own that has the same name and covers it, if there is one. */
function pairUp<T extends Item>(present: T[], stored: T[], nameOf: (item: T) => string, accepts = covers): Map<T, T> {
  const pairs = new Map<T, T>();
  const unused = new Set(stored);
  const pairBy = (key: (item: T) => string, fits: (old: T, now: T) => boolean) => {
    const groups = new Map<string, Set<T>>();
    for (const old of unused) {
      const name = key(old);
      groups.set(name, (groups.get(name) ?? new Set<T>()).add(old));
    }
    for (const now of present.filter((item) => !pairs.has(item))) {
      const group = groups.get(key(now));
      for (const old of group ?? []) {
        if (!fits(old, now)) continue;
        pairs.set(now, old);
        unused.delete(old);
        group?.delete(old);
        break;
      }
    }
  };
  // What is unchanged goes first, so that a namesake cannot take its place.
  pairBy(
    (item) => nameOf(item) + contentOf(item),
    () => true,
  );
  pairBy(nameOf, accepts);
  return pairs;
}

function covers(old: Item, now: Item): boolean {
  const { items = [] } = now;
  return (
    includesAll(old.evidence, now.evidence) &&
    coversScope(old, now) &&
    includesAll(now.limits ?? [], old.limits ?? []) &&
    pairUp(items, old.items ?? [], () => "").size === items.length
  );
}

/** Version 1 spelt out what only looks like a secret, and a finding now has `<secret>` in its place. */
function coversOnceMasked(old: Item, now: Item): boolean {
  if (covers(old, now)) return true;
  const unused = [...old.evidence];
  const take = (fits: (line: string) => boolean) => {
    const index = unused.findIndex(fits);
    return index >= 0 && unused.splice(index, 1).length > 0;
  };
  const masked = now.evidence.filter((line) => line.includes(SECRET));
  const plain = now.evidence.filter((line) => !line.includes(SECRET));
  if (masked.length === 0 || !plain.every((line) => take((stored) => stored === line))) return false;
  return masked.every((line) => {
    const pieces = line.split(SECRET).map((piece) => piece.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
    const pattern = new RegExp(`^${pieces.join(STORED_SCALAR)}$`);
    return take((stored) => pattern.test(stored));
  });
}

function coversScope(old: Item, now: Item): boolean {
  return Object.keys({ ...old.scope, ...now.scope }).every((key) => {
    const hasBeenApplied = old.pending?.includes(key) && !now.pending?.includes(key);
    const [before, after] = [old.scope?.[key], now.scope?.[key]];
    // A list that is left out often means all, as a firewall's ports do.
    return hasBeenApplied || (before !== undefined && after !== undefined && includesAll(before, after));
  });
}

/** Both lists are sorted, and repeats count. */
function includesAll(whole: string[], part: string[]): boolean {
  let found = 0;
  for (const line of whole) if (line === part[found]) found++;
  return found === part.length;
}
