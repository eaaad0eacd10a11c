import { useComputed } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Icon } from "../icon";
import { notice, opened } from "../state";
import { unsaved } from "../storage/autosave";
import { undo, undoOffers } from "../undo";

const NOTICE_SECONDS = 15;

function dismissMessage(): void {
  notice.value = undefined;
}

function Dismiss({ onClick }: { onClick(): void }) {
  return (
    <button type="button" class="quiet" aria-label="Dismiss" onClick={onClick}>
      <Icon name="close" />
    </button>
  );
}

function Message() {
  const shown = notice.value;
  useEffect(() => {
    if (shown?.tone !== "info") return;
    const timer = setTimeout(dismissMessage, NOTICE_SECONDS * 1000);
    return () => clearTimeout(timer);
  }, [shown]);

  if (!shown) return null;
  return (
    <div class={`notice ${shown.tone}`}>
      {shown.tone === "error" && <Icon name="warning" />}
      <p>{shown.text}</p>
      <Dismiss onClick={dismissMessage} />
    </div>
  );
}

function Undo() {
  const offer = undoOffers.value.at(-1);
  const earlier = undoOffers.value.length - 1;
  if (!offer) return null;
  return (
    <div class="notice info">
      <p>
        {offer.text} {earlier > 0 && <span class="muted">{earlier} more can be undone after this.</span>}
      </p>
      <button type="button" onClick={() => undo(offer)}>
        Undo
      </button>
      <Dismiss onClick={() => (undoOffers.value = [])} />
    </div>
  );
}

export function Notices() {
  return (
    <div class="notices" role="alert">
      <Message />
      <Undo />
    </div>
  );
}

/** It stays for as long as some work is in this tab alone. */
export function SavingWarning() {
  const text = useComputed(() => {
    const all = [...unsaved.value.values()];
    const own = all.find(({ opening }) => opening.id === opened.value.id);
    const rescue = "Copy it with Share, or delete workspaces under Recent to make room.";
    if (own)
      return `This browser is not saving your work: ${own.reason}. It is lost if you close or reload this tab. ${rescue}`;
    if (all[0])
      return `Earlier work is not saved: ${all[0].reason}. It is under Recent until you close or reload this tab.`;
    return undefined;
  }).value;
  if (!text) return null;
  return (
    <p class="saving-warning" role="status">
      <Icon name="warning" />
      {text}
    </p>
  );
}
