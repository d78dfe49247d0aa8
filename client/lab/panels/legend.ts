import { el } from "../../ui/dom.ts";

/** Each word beside a dot of its colour. */
export function legend<Key extends string>(
  titles: Record<Key, string>,
  colours: Record<NoInfer<Key>, string>,
  current?: () => string | undefined,
): HTMLElement {
  const entry = (key: Key): HTMLElement =>
    el("li", { "--colour": colours[key], "aria-current": () => current?.() === key }, titles[key]);
  return el("ul.lab-legend", ...(Object.keys(titles) as Key[]).map(entry));
}
