/**
 * Keeps the page in step with values that are polled, such as a match's state. The DOM is written only when a
 * value has changed, and an element that leaves the page takes its watches with it.
 */
const watches = new WeakMap<Element, (() => void)[]>();

/** Calls `write` now, and again whenever `read` gives something new while `owner` is on the page. */
export function watch<T>(owner: Element, read: () => T, write: (value: T) => void): void {
  let shown = read();
  write(shown);
  const check = (): void => {
    const value = read();
    if (Object.is(value, shown)) return;
    shown = value;
    write(value);
  };
  owner.setAttribute("data-live", "");
  watches.set(owner, [...(watches.get(owner) ?? []), check]);
}

/** Parents come before their children, so a watch never runs inside content that has just been dropped. */
export function refreshPage(): void {
  for (const owner of document.querySelectorAll("[data-live]")) {
    if (owner.isConnected) for (const check of watches.get(owner) ?? []) check();
  }
}

/** Content that is built afresh whenever `key` changes. A focused control keeps the focus if it has an id. */
export function keyed<T>(key: () => T, build: (key: T) => Node | Node[] | null): HTMLElement {
  const slot = document.createElement("div");
  slot.className = "slot";
  watch(slot, key, (value) => {
    const focusedId = slot.contains(document.activeElement) ? document.activeElement?.id : undefined;
    slot.replaceChildren(...[build(value) ?? []].flat());
    const toFocus = focusedId ? document.getElementById(focusedId) : slot.querySelector("[autofocus]");
    if (toFocus instanceof HTMLElement) toFocus.focus({ preventScroll: true });
  });
  return slot;
}

/** Content that exists only while `condition` holds. */
export function when(condition: () => boolean, build: () => Node | Node[]): HTMLElement {
  return keyed(condition, (holds) => (holds ? build() : null));
}
