// What can still be taken back. The newest offer is shown, and taking it brings back the one before.
import { signal } from "@preact/signals";
import { notice, opened } from "./state";

export interface UndoOffer {
  /** What was done. */
  text: string;
  run(): void;
  /** An offer about the open workspace ends when another is opened. */
  scope: "workspace" | "page";
}

export const undoOffers = signal<UndoOffer[]>([]);

export function offerUndo(offer: UndoOffer): void {
  if (notice.peek()?.tone === "info") notice.value = undefined;
  undoOffers.value = [...undoOffers.peek(), offer];
}

export function withdrawUndo(offer: UndoOffer): void {
  undoOffers.value = undoOffers.peek().filter((it) => it !== offer);
}

export function undo(offer: UndoOffer): void {
  if (!undoOffers.peek().includes(offer)) return;
  withdrawUndo(offer);
  offer.run();
}

opened.subscribe(() => {
  undoOffers.value = undoOffers.peek().filter(({ scope }) => scope === "page");
});
