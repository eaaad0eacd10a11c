import type { Binding } from "bylaw";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Icon } from "../icon";
import { buildGraph, type GraphNode, select } from "./graph";
import { COLUMNS, type Column, counted, HEADINGS } from "./names";
import { BindingTable, Choice, Empty } from "./parts";
import { isChosen, Legend, Picture } from "./picture";
import { filter, focus } from "./state";

const FORMS = { picture: "Picture", table: "Table" };
/** Below this, three columns of names cannot be read. */
const LEAST_PICTURE_WIDTH = 560;

function release(column: Column): void {
  focus.value = { ...focus.value, [column]: undefined };
}

function choose(node: GraphNode): void {
  if (isChosen(node, focus.value)) release(node.column);
  else focus.value = { ...focus.value, [node.column]: { label: node.label, names: node.names } };
}

function showAll(): void {
  focus.value = {};
  filter.value = "";
}

export function Bindings({ bindings }: { bindings: Binding[] }) {
  const frame = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  const [chosenForm, setForm] = useState<keyof typeof FORMS>();
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(Math.floor(entry?.contentRect.width ?? 0)));
    if (frame.current) observer.observe(frame.current);
    setWidth(frame.current?.clientWidth ?? 0);
    return () => observer.disconnect();
  }, []);

  const shown = useMemo(() => select(bindings, filter.value, focus.value), [bindings, filter.value, focus.value]);
  const graph = useMemo(() => buildGraph(shown, focus.value), [shown]);
  const form = chosenForm ?? (width < LEAST_PICTURE_WIDTH ? "table" : "picture");
  const isFocused = COLUMNS.some((column) => focus.value[column]);

  return (
    <div class="access-stack" ref={frame}>
      <div class="access-row">
        <input
          type="search"
          aria-label="Filter bindings"
          placeholder="Filter by name, deny, conditional or public"
          value={filter.value}
          onInput={(event) => {
            filter.value = event.currentTarget.value;
          }}
        />
        <span class="muted access-count" role="status">
          {shown.length < bindings.length && `${shown.length} of `}
          {counted(bindings.length, "binding")}
        </span>
        <Choice label="Show as" options={FORMS} value={form} onChoose={(next) => setForm(next)} />
      </div>
      {(isFocused || form === "picture") && <FocusBar isFocused={isFocused} />}
      {shown.length === 0 && (
        <Empty title="No binding matches">
          <button type="button" onClick={showAll}>
            Show all
          </button>
        </Empty>
      )}
      {shown.length > 0 && form === "picture" && (
        <>
          <div class="access-scroll">
            <Picture
              graph={graph}
              focus={focus.value}
              width={Math.max(width, LEAST_PICTURE_WIDTH)}
              onChoose={choose}
              onEscape={() => {
                focus.value = {};
              }}
            />
          </div>
          <Legend />
        </>
      )}
      <BindingTable bindings={shown} />
    </div>
  );
}

function FocusBar({ isFocused }: { isFocused: boolean }) {
  return (
    <div class="access-row access-focus">
      <span class="muted">
        {isFocused
          ? "Only through"
          : "Lines merge at a role. Point at a name to trace its own paths, or choose it to see only those."}
      </span>
      {COLUMNS.map((column) => {
        const chosen = focus.value[column];
        if (!chosen) return null;
        const text = chosen.names.length > 1 ? `${chosen.label} ×${chosen.names.length}` : chosen.label;
        return (
          <button
            key={column}
            type="button"
            aria-label={`Clear ${HEADINGS[column]} ${text}`}
            onClick={() => release(column)}
          >
            <code>{text}</code>
            <Icon name="close" />
          </button>
        );
      })}
    </div>
  );
}
