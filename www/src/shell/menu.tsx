import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { Icon, type IconName } from "../icon";

interface Props {
  label: string;
  icon: IconName;
  look: "quiet" | "primary";
  children: ComponentChildren;
}

/** A button of the top bar, and the panel that it opens. The content exists only while it is open. */
export function Menu({ label, icon, look, children }: Props) {
  const id = useId();
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class={look} popovertarget={id} aria-label={label}>
        <Icon name={icon} />
        <span class="top-label">{label}</span>
      </button>
      <section
        id={id}
        class="menu"
        popover="auto"
        aria-label={label}
        onToggle={(it) => setOpen(it.newState === "open")}
      >
        {open && children}
      </section>
    </>
  );
}
