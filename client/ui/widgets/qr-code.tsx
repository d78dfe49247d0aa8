import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

/** The blank squares that a scanner needs on every side. */
const QUIET_ZONE = 4;

/** Blank until the encoder has been fetched, and for good if it cannot be. */
export function QrCode({ content, label }: { content: string; label: string }): JSX.Element {
  const [squares, setSquares] = useState<boolean[][]>([]);
  useEffect(() => {
    import("uqr").then(
      ({ encode }) => setSquares(encode(content, { border: QUIET_ZONE }).data),
      () => {},
    );
  }, [content]);
  const path = squares.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr-code" role="img" aria-label={label} viewBox={`0 0 ${squares.length} ${squares.length}`}>
      <path d={path.join("")} />
    </svg>
  );
}
