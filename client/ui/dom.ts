import { watch } from "./live.ts";

type Value = string | number | boolean | null;

/** A string is always text, never markup. A function is text that is kept up to date. */
export type Child = Node | string | null | false | (() => string | number);

/**
 * `onclick` and the like are listeners, `--name` is a CSS variable, and the rest are attributes, left off when
 * `false` or `null`. A function in place of a value is kept up to date.
 */
export type Properties = Record<string, Value | (() => Value) | ((event: never) => void)>;

/** Makes an element from a tag and its classes: `el("p.note", { role: "status" }, "Hello")`. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  selector: Tag | `${Tag}.${string}`,
  ...parts: (Properties | Child)[]
): HTMLElementTagNameMap[Tag] {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag as Tag);
  if (classes.length > 0) element.className = classes.join(" ");
  return fill(element, parts);
}

export function svg(tag: keyof SVGElementTagNameMap, ...parts: (Properties | Child)[]): SVGElement {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), parts);
}

function fill<Made extends HTMLElement | SVGElement>(element: Made, parts: (Properties | Child)[]): Made {
  for (const part of parts) {
    if (!part) continue;
    if (typeof part === "string" || part instanceof Node) element.append(part);
    else if (typeof part === "function") appendLiveText(element, part);
    else for (const [name, value] of Object.entries(part)) setProperty(element, name, value);
  }
  return element;
}

function appendLiveText(element: Element, read: () => string | number): void {
  const node = element.appendChild(new Text());
  watch(element, read, (value) => {
    node.data = String(value);
  });
}

function setProperty(element: HTMLElement | SVGElement, name: string, value: Properties[string]): void {
  const write = (now: Value): void => {
    if (name.startsWith("--")) element.style.setProperty(name, String(now));
    else if (typeof now === "boolean" && !name.startsWith("aria-")) element.toggleAttribute(name, now);
    else if (now === null) element.removeAttribute(name);
    else element.setAttribute(name, String(now));
  };
  if (typeof value !== "function") write(value);
  else if (name.startsWith("on")) element.addEventListener(name.slice(2), value as EventListener);
  else watch(element, value as () => Value, write);
}
