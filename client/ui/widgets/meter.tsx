import type { JSX } from "preact";

/** A bar that is full at a `share` of 1. */
export function Meter({ label, share }: { label: string; share: number }): JSX.Element {
  const percent = Math.ceil(share * 100);
  return (
    // biome-ignore lint/a11y/useSemanticElements: a <meter> cannot be styled alike in all browsers
    <div
      class="meter"
      role="meter"
      aria-label={label}
      aria-valuenow={percent}
      style={{ "--percent": percent }}
    />
  );
}
