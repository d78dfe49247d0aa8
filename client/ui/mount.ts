import { type ComponentChild, render } from "preact";

/** Renders `content` after whatever `root` already holds, until `signal` aborts. */
export function mount(content: ComponentChild, root: HTMLElement, signal: AbortSignal): void {
  if (signal.aborted) return;
  const container = root.appendChild(document.createElement("div"));
  render(content, container);
  signal.addEventListener("abort", () => {
    render(null, container);
    container.remove();
  });
}
