import { type ComponentChild, render } from "preact";

/** Renders `content` into an empty `root`, until `signal` aborts. */
export function mount(content: ComponentChild, root: HTMLElement, signal: AbortSignal): void {
  render(content, root);
  signal.addEventListener("abort", () => render(null, root));
}
