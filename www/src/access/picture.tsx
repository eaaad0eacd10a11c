import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Edge, Focus, Graph, GraphNode, Stroke } from "./graph";
import { COLUMNS, counted, HEADINGS, shortenAmong } from "./names";

const TOP = 26;
const NODE_HEIGHT = 24;
const PADDING = 8;
/** Of the 12px monospace font in access.css. */
const CHARACTER_WIDTH = 7.25;
const COLUMN_SHARE = 0.26;
const MOST_NAMES_IN_TOOLTIP = 12;
/** Lines of different kinds between the same two nodes run side by side. */
const LANES: Record<Stroke, number> = { allow: 0, conditional: -5, deny: 5, "conditional-deny": 9 };

interface PictureProps {
  graph: Graph;
  focus: Focus;
  width: number;
  onChoose(node: GraphNode): void;
  onEscape(): void;
}

export function Picture({ graph, focus, width, onChoose, onEscape }: PictureProps) {
  const svg = useRef<SVGSVGElement>(null);
  const keepsKeyboard = useRef(false);
  const [pointedId, setPointedId] = useState<string>();
  const [tabStopId, setTabStopId] = useState<string>();
  const nodes = graph.columns.flat();
  const pointed = nodes.find((node) => node.id === pointedId);
  const tabStop = nodes.find((node) => node.id === tabStopId) ?? nodes[0];

  const rows = Math.max(...graph.columns.map((column) => column.length));
  const height = rows * (rows > 8 ? 29 : 44);
  const nodeWidth = width * COLUMN_SHARE;
  const left = (index: number) => 2 + (index * (width - nodeWidth - 4)) / 2;
  const xOf = (node: GraphNode) => left(COLUMNS.indexOf(node.column));
  const yOf = (node: GraphNode) => TOP + node.place * height;
  const emphasis = (bindings: Edge["bindings"]) =>
    pointed ? (bindings.some((binding) => pointed.bindings.has(binding)) ? "lit" : "faded") : "";

  // A choice reorders and regroups the nodes, which would drop the keyboard's focus.
  useLayoutEffect(() => {
    if (keepsKeyboard.current) svg.current?.querySelector<SVGElement>('[tabindex="0"]')?.focus();
    keepsKeyboard.current = false;
  }, [graph]);

  function onKeyDown(event: KeyboardEvent, node: GraphNode) {
    const next = neighbourOf(graph, node, event.key);
    if (next) svg.current?.querySelectorAll<SVGElement>(".node")[nodes.indexOf(next)]?.focus();
    else if (event.key === "Enter" || event.key === " ") onChoose(node);
    else if (event.key === "Escape") onEscape();
    else return;
    keepsKeyboard.current = !next;
    event.preventDefault();
  }

  return (
    // biome-ignore lint/a11y/useSemanticElements: SVG has no fieldset
    <svg
      ref={svg}
      class={`access-picture ${graph.edges.length > 40 ? "dense" : ""}`}
      width={width}
      height={TOP + height + 2}
      role="group"
      aria-label="Principals, roles and resources. Arrow keys move, Enter chooses and Escape clears."
    >
      {COLUMNS.map((column, index) => (
        <text key={column} class="heading" x={left(index)} y={14}>
          {HEADINGS[column]}
        </text>
      ))}
      {graph.edges
        .toSorted((a, b) => Math.abs(LANES[a.stroke]) - Math.abs(LANES[b.stroke]))
        .map(({ from, to, stroke, bindings }) => (
          <Line
            key={`${from.id} ${to.id} ${stroke}`}
            start={[xOf(from) + nodeWidth, yOf(from) + LANES[stroke]]}
            end={[xOf(to), yOf(to) + LANES[stroke]]}
            stroke={stroke}
            emphasis={emphasis(bindings)}
          />
        ))}
      {nodes.map((node) => (
        // biome-ignore lint/a11y/useSemanticElements: SVG has no button
        <g
          key={node.id}
          class={`node ${node.anyone ? "anyone" : ""} ${emphasis([...node.bindings])}`}
          transform={`translate(${xOf(node)} ${yOf(node) - NODE_HEIGHT / 2})`}
          role="button"
          tabindex={node === tabStop ? 0 : -1}
          aria-label={describe(node)}
          aria-pressed={isChosen(node, focus)}
          onClick={() => {
            setPointedId(undefined);
            onChoose(node);
          }}
          onKeyDown={(event) => onKeyDown(event, node)}
          onPointerMove={() => setPointedId(node.id)}
          onPointerLeave={() => setPointedId(undefined)}
          onFocus={() => {
            setTabStopId(node.id);
            setPointedId(node.id);
          }}
          onBlur={() => setPointedId(undefined)}
        >
          <Box node={node} column={graph.columns[COLUMNS.indexOf(node.column)] ?? []} width={nodeWidth} />
        </g>
      ))}
    </svg>
  );
}

export function isChosen(node: GraphNode, focus: Focus): boolean {
  return focus[node.column]?.names.length === node.names.length;
}

function describe(node: GraphNode): string {
  const group = node.names.length > 1 ? `, a group of ${node.names.length}` : "";
  const anyone = node.anyone ? ", anyone" : "";
  return `${HEADINGS[node.column]} ${node.label}${group}${anyone}, ${counted(node.bindings.size, "binding")}`;
}

function neighbourOf(graph: Graph, node: GraphNode, key: string): GraphNode | undefined {
  const index = COLUMNS.indexOf(node.column);
  const column = graph.columns[index] ?? [];
  const nearestIn = (nodes: GraphNode[] = []) =>
    nodes.toSorted((a, b) => Math.abs(a.place - node.place) - Math.abs(b.place - node.place))[0];
  return {
    ArrowUp: column[column.indexOf(node) - 1],
    ArrowDown: column[column.indexOf(node) + 1],
    ArrowLeft: nearestIn(graph.columns[index - 1]),
    ArrowRight: nearestIn(graph.columns[index + 1]),
    Home: column[0],
    End: column.at(-1),
  }[key];
}

function Box({ node, column, width }: { node: GraphNode; column: GraphNode[]; width: number }) {
  const { names } = node;
  const tag = names.length > 1 ? `×${names.length}` : node.anyone ? "anyone" : "";
  const room = Math.floor((width - 2 * PADDING) / CHARACTER_WIDTH) - (tag ? tag.length + 1 : 0);
  const label = useMemo(
    () =>
      shortenAmong(
        node.label,
        column.map((it) => it.label),
        room,
      ),
    [node, column, room],
  );
  const unlisted = names.length - MOST_NAMES_IN_TOOLTIP;
  return (
    <>
      <title>
        {[...names.slice(0, MOST_NAMES_IN_TOOLTIP), ...(unlisted > 0 ? [`and ${unlisted} more`] : [])].join("\n")}
      </title>
      {names.length > 1 && <rect x={3} y={3} width={width - 6} height={NODE_HEIGHT} rx={4} />}
      <rect width={width} height={NODE_HEIGHT} rx={node.anyone ? NODE_HEIGHT / 2 : 4} />
      <text x={PADDING} y={16}>
        {label}
      </text>
      <text class="tag" x={width - PADDING} y={16}>
        {tag}
      </text>
    </>
  );
}

type Point = [x: number, y: number];

function Line(props: { start: Point; end: Point; stroke: Stroke; emphasis?: string }) {
  const [[x1, y1], [x2, y2]] = [props.start, props.end];
  const middle = (x1 + x2) / 2;
  return (
    <g class={`access-line ${props.stroke} ${props.emphasis ?? ""}`}>
      <path d={`M${x1} ${y1}C${middle} ${y1} ${middle} ${y2} ${x2} ${y2}`} />
      {props.stroke.endsWith("deny") && <path class="cross" d={`M${middle - 4} ${(y1 + y2) / 2 - 4}l8 8m0 -8l-8 8`} />}
    </g>
  );
}

export function Legend() {
  return (
    <ul class="access-legend" aria-label="Legend">
      {(["allow", "conditional", "deny"] as const).map((stroke) => (
        <li key={stroke}>
          <svg width={30} height={12} aria-hidden="true">
            <Line start={[0, 6]} end={[30, 6]} stroke={stroke} />
          </svg>
          {stroke}
        </li>
      ))}
      <li>
        <b>×3</b> a group, which opens when chosen
      </li>
    </ul>
  );
}
