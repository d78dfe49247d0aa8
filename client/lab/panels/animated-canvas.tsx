import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { everyFrame } from "../../ui/frames.ts";
import { Painter } from "../painter.ts";

/** A canvas that `draw` paints in every frame. */
export function AnimatedCanvas({
  label,
  draw,
}: {
  label?: string;
  draw: (painter: Painter) => void;
}): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const latestDraw = useRef(draw);
  latestDraw.current = draw;
  useLayoutEffect(() => {
    const shown = new AbortController();
    const painter = new Painter(canvas.current as HTMLCanvasElement);
    everyFrame(shown.signal, () => latestDraw.current(painter));
    return () => shown.abort();
  }, []);
  return <canvas ref={canvas} role={label ? "img" : undefined} aria-label={label} />;
}
