/**
 * Makes a double-click one action. Its second click would otherwise press the button again, or press whatever has
 * moved under the pointer: the next tab's ×, or the next workspace's Delete.
 */
export function ignoreSecondClicks(): void {
  let firstTarget: EventTarget | null = null;

  function guard(event: MouseEvent) {
    // A key press clicks with a count of 0.
    if (event.detail <= 1) {
      firstTarget = event.target;
      return;
    }
    const isOnButton = event.target instanceof Element && event.target.closest("button") !== null;
    const hasMoved = event.target !== firstTarget;
    // A press on a button that has moved there would give it the focus, and so the next key.
    const isUnwanted = { mousedown: hasMoved && isOnButton, click: hasMoved || isOnButton, dblclick: hasMoved };
    if (isUnwanted[event.type as keyof typeof isUnwanted]) {
      event.preventDefault();
      event.stopPropagation();
    }
  }

  addEventListener("mousedown", guard, { capture: true });
  addEventListener("click", guard, { capture: true });
  addEventListener("dblclick", guard, { capture: true });
}
