import type { Resource, Result } from "bylaw";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../icon";
import { type Row, subjectOf, VERDICTS } from "./rows";

const ROW_HEIGHT = 46;
const SPARE_ROWS = 4;

interface Props {
  label: string;
  rows: Row[];
  chosen: Row | undefined;
  /** Whether the resources' verdicts are known. */
  judged: boolean;
  /** `enter` asks to go on in the editor. */
  onChoose(row: Row, enter: boolean): void;
}

/** Names repeat, so the parent or the line is given too. It is drawn beside the name, and read out last. */
function Cells({ item, verdict }: { item: Result | Resource; verdict: string }) {
  const { name, type, parent } = subjectOf(item);
  return (
    <>
      <strong>{name}</strong>
      <span class="row-verdict">{verdict}</span>
      <span class="row-note">{"message" in item ? item.message : type}</span>
      <small>{parent ? `in ${parent}` : item.location.line && `line ${item.location.line}`}</small>
    </>
  );
}

/** A list box that draws only the rows in sight. */
export function RowList({ label, rows, chosen, judged, onChoose }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const [topRow, setTopRow] = useState(0);
  const at = chosen ? rows.indexOf(chosen) : -1;
  const count = Math.ceil(innerHeight / ROW_HEIGHT) + SPARE_ROWS;
  const first = Math.max(0, Math.min(topRow - SPARE_ROWS, rows.length - count));

  useLayoutEffect(() => {
    if (!box.current) return;
    const { scrollTop, clientHeight } = box.current;
    box.current.scrollTop = Math.min(Math.max(scrollTop, (at + 1) * ROW_HEIGHT - clientHeight), at * ROW_HEIGHT);
  }, [at]);

  function onKeyDown(event: KeyboardEvent) {
    const steps = { ArrowDown: 1, ArrowUp: -1, PageDown: 8, PageUp: -8, Home: -Infinity, End: Infinity, Enter: 0 };
    const step = steps[event.key as keyof typeof steps];
    const row = rows[Math.min(Math.max(at + step, 0), rows.length - 1)];
    if (!row) return;
    event.preventDefault();
    onChoose(row, event.key === "Enter");
  }

  return (
    <div
      ref={box}
      class="rows"
      role="listbox"
      tabIndex={0}
      aria-label={label}
      aria-activedescendant={at >= first && at < first + count ? `row-${at}` : undefined}
      onKeyDown={onKeyDown}
      onScroll={(event) => setTopRow(Math.floor(event.currentTarget.scrollTop / ROW_HEIGHT))}
    >
      <div style={{ height: `${rows.length * ROW_HEIGHT}px`, paddingTop: `${first * ROW_HEIGHT}px` }}>
        {rows.slice(first, first + count).map((row, offset) => (
          // biome-ignore lint/a11y/useFocusableInteractive lint/a11y/useKeyWithClickEvents: the list has the focus and the keys
          <div
            key={row.key}
            id={`row-${first + offset}`}
            class={`row ${row.verdict}`}
            style={{ height: `${ROW_HEIGHT}px` }}
            role="option"
            aria-selected={row === chosen}
            aria-posinset={first + offset + 1}
            aria-setsize={rows.length}
            onClick={() => onChoose(row, false)}
          >
            <Icon name={row.verdict} />
            <Cells item={"result" in row ? row.result : row.resource} verdict={judged ? VERDICTS[row.verdict] : ""} />
          </div>
        ))}
      </div>
    </div>
  );
}
