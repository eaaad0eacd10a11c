import { diffArrays } from "diff";
import { find } from "../../inputs/policy-parameters";
import type { Context } from "../../types";
import { couldBeSame, parseId, segmentsOf } from "./ids";
import { type Node, normalise } from "./normalise";
import { type Key, pairUp } from "./pairing";
import { SHAPES } from "./shapes";
import type { FieldChange, PolicyObject } from "./types";
import { concealMembers, holdsSecret, SECRET } from "./values";

export interface Surroundings {
  context: Context;
  /** The fingerprints of both sides' secrets. */
  secrets: Set<unknown>;
  /** The names of both sides' built-ins, in lower case. */
  builtIns: Set<string>;
}

interface Item {
  index: number;
  node: Node;
}

/** Beyond this many insertions and deletions, a list's items are paired by what they are about. */
const MOST_EDITS = 1000;

/** The members that say what an item of a list is about, the most telling first. */
const SUBJECTS = "policydefinitionreferenceid policydefinitionid name field value count allof anyof not".split(" ");

export function changedFields(before: PolicyObject, after: PolicyObject, around: Surroundings): FieldChange[] {
  const nodeOf = (own: PolicyObject, other: PolicyObject) => {
    const fields = comparesScope(own, other) ? own.fields : { ...own.fields, scope: null };
    return normalise(concealMembers(fields, around.secrets), SHAPES[own.kind], around.context);
  };
  const comparison = new Comparison(before.exported, after.exported, around.builtIns);
  comparison.compare("", nodeOf(before, after), nodeOf(after, before));
  return comparison.changes;
}

/** An id gives a scope to what was written without one. A `scope` that was added or dropped is a change. */
function comparesScope(own: PolicyObject, other: PolicyObject): boolean {
  return other.scope !== undefined || find(own.fields, "id") === undefined;
}

class Comparison {
  readonly changes: FieldChange[] = [];

  constructor(
    private readonly oldIsExport: boolean,
    private readonly newIsExport: boolean,
    private readonly builtIns: Set<string>,
  ) {}

  compare(path: string, before: Node | undefined, after: Node | undefined): void {
    if (!before || !after) {
      if (before && !(this.oldIsExport && isFilled(before))) this.changes.push({ path, old: before.shown });
      if (after && !(this.newIsExport && isFilled(after))) this.changes.push({ path, new: after.shown });
    } else if (before.members && after.members) {
      for (const [key, { name }] of new Map([...before.members, ...after.members])) {
        this.compare(memberPath(path, name), before.members.get(key)?.node, after.members.get(key)?.node);
      }
    } else if (before.items && after.items && !(before.shape.literal && holdsSecret([before.shown, after.shown]))) {
      this.compareItems(path, before.items, after.items, before.shape.unordered);
    } else if (!this.isSame(before, after)) {
      // What a secret replaces, or is replaced by, is likely to be one too.
      const isHidden = holdsSecret([before.shown, after.shown]);
      this.changes.push({ path, old: isHidden ? SECRET : before.shown, new: isHidden ? SECRET : after.shown });
    }
  }

  private isSame(before: Node, after: Node): boolean {
    if (before.id === undefined || after.id === undefined) return before.key === after.key;
    if (before.shape.compareAs !== "reference") return couldBeSame(before.id, after.id);
    const [one, other] = [parseId(before.id), parseId(after.id)];
    if (one.name !== other.name) return false;
    if (one.collection && other.collection && one.collection !== other.collection) return false;
    if (one.scope && other.scope) return couldBeSame(one.scope, other.scope);
    // Salt names a definition without its scope. A built-in's id has none either, but is not that of a custom copy.
    return one.scope === other.scope || !this.builtIns.has(one.name);
  }

  private compareItems(path: string, before: Node[], after: Node[], unordered = false): void {
    const [olds = [], news = []] = [before, after].map((nodes) => nodes.map((node, index) => ({ node, index })));
    for (const [removed, added] of unordered ? [[olds, news] as const] : stretches(olds, news)) {
      const pairing = pairUp(removed, added, unordered ? [wholeKey, ...SUBJECT_KEYS] : SUBJECT_KEYS);
      // In a list of few edits, what takes another's place is that item, changed.
      const inPlace = !unordered && pairing.removed.length === pairing.added.length;
      const rest = pairUp(pairing.removed, pairing.added, inPlace ? [() => ""] : []);
      const pairs = [...pairing.pairs, ...rest.pairs].sort(([, one], [, other]) => one.index - other.index);
      const isReordered = !unordered && pairs.some(([{ index }], at) => index < (pairs[at - 1]?.[0].index ?? 0));
      for (const { index, node } of isReordered ? removed : rest.removed)
        this.compare(`${path}[${index}]`, node, undefined);
      for (const [one, other] of isReordered ? [] : pairs)
        this.compare(`${path}[${other.index}]`, one.node, other.node);
      for (const { index, node } of isReordered ? added : rest.added)
        this.compare(`${path}[${index}]`, undefined, node);
    }
  }
}

const wholeKey: Key<Item> = ({ node }) => node.key;

const SUBJECT_KEYS: Key<Item>[] = [
  ...SUBJECTS.map(
    (subject): Key<Item> =>
      ({ node }) => {
        const member = node.members?.get(subject)?.node;
        return member && (member.members || member.items ? subject : member.key);
      },
  ),
  ({ node }) => (node.id === undefined ? undefined : segmentsOf(node.id).at(-1)),
];

/** The runs of two lists that lie between the items they share. */
function stretches(before: Item[], after: Item[]): [removed: Item[], added: Item[]][] {
  const comparator = (one: Item, other: Item) => one.node.key === other.node.key;
  const runs = diffArrays(before, after, { comparator, maxEditLength: MOST_EDITS });
  if (!runs) return [[before, after]];
  const found: [Item[], Item[]][] = [];
  let open: [Item[], Item[]] | undefined;
  for (const { added, removed, value } of runs) {
    if (!added && !removed) {
      open = undefined;
      continue;
    }
    if (!open) {
      open = [[], []];
      found.push(open);
    }
    open[added ? 1 : 0] = open[added ? 1 : 0].concat(value);
  }
  return found;
}

function isFilled({ shape, shown }: Node): boolean {
  return typeof shown === "string" && shape.filled?.test(shown) === true;
}

function memberPath(path: string, name: string): string {
  if (!/^[\w$-]+$/.test(name)) return `${path}[${JSON.stringify(name)}]`;
  return path ? `${path}.${name}` : name;
}
