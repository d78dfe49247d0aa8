/**
 * A click counts only on a button that was there, and enabled, when the press began. Otherwise the second half of a
 * double click, or a thumb that lifts late, presses whatever has appeared beneath it.
 */
export function ignoreStrayClicks(): void {
  let atLastPress = new WeakSet<Element>();
  let atPressBefore = atLastPress;
  const notePress = (): void => {
    atPressBefore = atLastPress;
    atLastPress = new WeakSet(document.querySelectorAll("button:enabled"));
  };
  const onClick = (event: MouseEvent): void => {
    const button = event.target instanceof Element && event.target.closest("button");
    // `detail` counts the clicks in a row. It is 0 for a key or a gamepad.
    if (!button || event.detail === 0) return;
    if (!(event.detail > 1 ? atPressBefore : atLastPress).has(button)) event.stopPropagation();
  };
  addEventListener("pointerdown", notePress, { capture: true });
  addEventListener("click", onClick, { capture: true });
}
