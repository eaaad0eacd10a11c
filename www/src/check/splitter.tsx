import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { recall, remember } from "../storage/preferences";

const [LEAST, MOST, STEP] = [15, 85, 3];
const KEYS: Record<string, number> = { ArrowLeft: -STEP, ArrowUp: -STEP, ArrowRight: STEP, ArrowDown: STEP };

interface Props {
  label: string;
  orientation: "horizontal" | "vertical";
  /** The share of the first pane, in percent. */
  initial: number;
}

/** The line between two panes. It sets `--split` on its parent. */
export function Splitter({ label, orientation, initial }: Props) {
  const line = useRef<HTMLHRElement>(null);
  const [share, setShare] = useState(() => Number(recall("localStorage", orientation)) || initial);
  useLayoutEffect(() => line.current?.parentElement?.style.setProperty("--split", `${share}%`), [share]);

  function move(wanted: number) {
    const bounded = Math.min(Math.max(wanted, LEAST), MOST);
    setShare(bounded);
    remember("localStorage", orientation, String(bounded));
  }

  function drag({ pointerId, clientX, clientY }: PointerEvent) {
    const box = line.current?.hasPointerCapture(pointerId) && line.current.parentElement?.getBoundingClientRect();
    if (box) move(100 * (orientation === "vertical" ? (clientX - box.x) / box.width : (clientY - box.y) / box.height));
  }

  return (
    <hr
      ref={line}
      class="splitter"
      tabIndex={0}
      aria-label={label}
      aria-orientation={orientation}
      aria-valuenow={Math.round(share)}
      onPointerDown={(event) => {
        event.preventDefault();
        event.currentTarget.setPointerCapture(event.pointerId);
      }}
      onPointerMove={drag}
      onKeyDown={({ key }) => move(share + (KEYS[key] ?? 0))}
    />
  );
}
