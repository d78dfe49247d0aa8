import type { ComponentChildren, JSX } from "preact";

export function Captioned({
  caption,
  children,
}: {
  caption: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="stack">
      <span class="caption">{caption}</span>
      {children}
    </div>
  );
}
