/// <reference lib="es2024.collection" />
import type { Binding } from "bylaw";
import { COLUMNS, type Column, familyOf, isAnyone, nameIn, nodeNameIn } from "./names";

/** One name, or several drawn as one. */
export interface GraphNode {
  id: string;
  column: Column;
  label: string;
  names: string[];
  anyone: boolean;
  bindings: Set<Binding>;
  /** From 0 at the top of its column to 1 at the bottom. */
  place: number;
}

export type Stroke = "allow" | "conditional" | "deny" | "conditional-deny";

export interface Edge {
  from: GraphNode;
  to: GraphNode;
  stroke: Stroke;
  bindings: Binding[];
}

export interface Graph {
  columns: GraphNode[][];
  edges: Edge[];
}

/** The nodes that the user chose. A binding is shown if it passes through all of them. */
export type Focus = Partial<Record<Column, Pick<GraphNode, "label" | "names">>>;

const MOST_ROWS = 18;
const MOST_ROWS_WHEN_CHOSEN = 80;
const ORDERING_SWEEPS = 6;

export function strokeOf(binding: Binding): Stroke {
  const isConditional = binding.condition !== undefined || binding.conditional !== undefined;
  if (binding.effect === "deny") return isConditional ? "conditional-deny" : "deny";
  return isConditional ? "conditional" : "allow";
}

/** The bindings that hold every word of the filter and pass through the focus. */
export function select(bindings: Binding[], filter: string, focus: Focus): Binding[] {
  const words = filter.toLowerCase().split(/\s+/).filter(Boolean);
  const chosen = COLUMNS.flatMap((column) => (focus[column] ? [{ column, names: new Set(focus[column].names) }] : []));
  return bindings.filter((binding) => {
    const text = [
      ...COLUMNS.map((column) => nodeNameIn(column, binding)),
      ...(binding.actions ?? []),
      strokeOf(binding),
      isAnyone(binding.principal) ? "anyone public" : "",
    ]
      .join(" ")
      .toLowerCase();
    return (
      words.every((word) => text.includes(word)) &&
      chosen.every(({ column, names }) => names.has(nodeNameIn(column, binding)))
    );
  });
}

export function buildGraph(bindings: Binding[], focus: Focus): Graph {
  const columns = COLUMNS.map((column) => {
    const nodes = nodesOf(column, bindings);
    return focus[column] ? foldRest(column, nodes, MOST_ROWS_WHEN_CHOSEN) : collapse(column, nodes);
  });
  const [principals = [], roles = [], targets = []] = columns;
  const edges = [...edgesBetween(principals, roles), ...edgesBetween(roles, targets)];
  untangle(columns, edges);
  return { columns, edges };
}

function nodesOf(column: Column, bindings: Binding[]): GraphNode[] {
  return [...Map.groupBy(bindings, (binding) => nodeNameIn(column, binding))]
    .sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }))
    .map(([name, own]) => ({
      id: `${column} ${name}`,
      column,
      label: name,
      names: [name],
      anyone: column === "principal" && own.some((binding) => isAnyone(nameIn(column, binding))),
      bindings: new Set(own),
      place: 0,
    }));
}

/** Groups no more than it takes to fit: names with the same bindings, then families, then the least used. */
function collapse(column: Column, nodes: GraphNode[]): GraphNode[] {
  const others = COLUMNS.filter((other) => other !== column);
  const pathOf = (binding: Binding) =>
    [strokeOf(binding), ...others.map((other) => nodeNameIn(other, binding))].join("\n");
  const twins = mergeBy(
    nodes,
    (node) => [...new Set([...node.bindings].map(pathOf))].sort().join("\n"),
    (_, [first]) => first?.label ?? "",
  );
  if (twins.length <= MOST_ROWS) return twins;
  const families = mergeBy(
    nodes,
    (node) => familyOf(column, node.label),
    (family) => family,
  );
  return foldRest(column, families.length <= twins.length ? families : twins, MOST_ROWS);
}

/** Merges the nodes that share a key, the largest sets first. A principal that means anyone always stands alone. */
function mergeBy(
  nodes: GraphNode[],
  keyOf: (node: GraphNode) => string | undefined,
  labelOf: (key: string, members: GraphNode[]) => string,
): GraphNode[] {
  if (nodes.length <= MOST_ROWS) return nodes;
  const sets = [...Map.groupBy(nodes, (node) => (node.anyone ? undefined : keyOf(node)))];
  let excess = nodes.length - MOST_ROWS;
  return sets
    .sort(([, a], [, b]) => b.length - a.length)
    .flatMap(([key, members]) => {
      if (key === undefined || members.length === 1 || excess <= 0) return members;
      excess -= members.length - 1;
      return merge(members, labelOf(key, members));
    });
}

function foldRest(column: Column, nodes: GraphNode[], rows: number): GraphNode[] {
  if (nodes.length <= rows) return nodes;
  const ranked = nodes.toSorted((a, b) => Number(b.anyone) - Number(a.anyone) || b.bindings.size - a.bindings.size);
  const label = `other ${column === "target" ? "resource" : column}s`;
  return [...ranked.slice(0, rows - 1), ...merge(ranked.slice(rows - 1), label)];
}

function merge(members: GraphNode[], label: string): GraphNode[] {
  return members.slice(0, 1).map((first) => ({
    ...first,
    label,
    names: members.flatMap((member) => member.names),
    bindings: new Set(members.flatMap((member) => [...member.bindings])),
  }));
}

function edgesBetween(left: GraphNode[], right: GraphNode[]): Edge[] {
  const ends = new Map(right.flatMap((node) => [...node.bindings].map((binding) => [binding, node] as const)));
  return left.flatMap((from) =>
    [...Map.groupBy(from.bindings, (binding) => ends.get(binding))].flatMap(([to, shared]) =>
      to ? [...Map.groupBy(shared, strokeOf)].map(([stroke, bindings]) => ({ from, to, stroke, bindings })) : [],
    ),
  );
}

/** The barycentre method: each node moves to the mean place of its neighbours, sweeping right and back. */
function untangle(columns: GraphNode[][], edges: Edge[]): void {
  const neighbours = new Map(columns.flat().map((node) => [node, new Set<GraphNode>()]));
  for (const { from, to } of edges) {
    neighbours.get(from)?.add(to);
    neighbours.get(to)?.add(from);
  }
  const spread = (nodes: GraphNode[]) => {
    for (const [row, node] of nodes.entries()) node.place = (row + 0.5) / nodes.length;
  };
  columns.forEach(spread);
  for (let sweep = 0; sweep < ORDERING_SWEEPS; sweep++) {
    for (const nodes of [...columns.slice(1), ...columns.slice(0, -1).reverse()]) {
      for (const node of nodes) {
        const near = [...(neighbours.get(node) ?? [])];
        node.place = near.reduce((sum, other) => sum + other.place, 0) / near.length;
      }
      spread(nodes.sort((a, b) => a.place - b.place));
    }
  }
}
