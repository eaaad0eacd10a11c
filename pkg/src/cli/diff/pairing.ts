export interface Pairing<T> {
  pairs: [before: T, after: T][];
  removed: T[];
  added: T[];
}

/** Gives what two items must share to be a pair, or nothing for an item that this pass leaves alone. */
export type Key<T> = (item: T) => string | undefined;

export function groupBy<T>(items: readonly T[], key: Key<T>): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const own = key(item);
    if (own === undefined) continue;
    const group = groups.get(own);
    if (group) group.push(item);
    else groups.set(own, [item]);
  }
  return groups;
}

/** Pairs items by each key in turn, so the strictest comes first. Items of one key pair in their order. */
export function pairUp<T extends object>(before: T[], after: T[], keys: Key<T>[]): Pairing<T> {
  const pairing: Pairing<T> = { pairs: [], removed: before, added: after };
  for (const key of keys) {
    const waiting = groupBy([...pairing.removed].reverse(), key);
    const taken = new Set<T>();
    pairing.added = pairing.added.filter((item) => {
      const own = key(item);
      const partner = own === undefined ? undefined : waiting.get(own)?.pop();
      if (partner === undefined) return true;
      taken.add(partner);
      pairing.pairs.push([partner, item]);
      return false;
    });
    pairing.removed = pairing.removed.filter((item) => !taken.has(item));
  }
  return pairing;
}
