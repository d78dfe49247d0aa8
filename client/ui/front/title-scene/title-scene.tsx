import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { everyFrame } from "../../frames.ts";
import { paintBattle } from "./battle.ts";
import { type Brush, HEIGHT } from "./brush.ts";
import { paintLandscape } from "./landscape.ts";

const MAX_PIXELS_TALL = 1400;
const FRAME_MS = 30;

/** The battle behind the title, on plain canvases: it must show before the game's renderer has loaded. */
export function TitleScene(): JSX.Element {
  const landscape = useRef<HTMLCanvasElement>(null);
  const battle = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const shown = new AbortController();
    paint(
      landscape.current?.getContext("2d") as Brush,
      battle.current?.getContext("2d") as Brush,
      shown.signal,
    );
    return () => shown.abort();
  }, []);
  return (
    <div class="title-scene" aria-hidden="true">
      <canvas ref={landscape} />
      <canvas ref={battle} />
    </div>
  );
}

function paint(landscape: Brush, battle: Brush, signal: AbortSignal): void {
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  let halfWidth = 0;
  let paintedAtMs = 0;
  let pixelRatio = 0;

  function animate(nowMs: number): void {
    paintedAtMs = nowMs;
    battle.clearRect(-halfWidth, 0, 2 * halfWidth, HEIGHT);
    paintBattle(battle, halfWidth, nowMs / 1000);
  }

  function fit(): void {
    halfWidth = (HEIGHT * innerWidth) / Math.max(1, innerHeight) / 2;
    pixelRatio = devicePixelRatio;
    const scale = Math.min(innerHeight * pixelRatio, MAX_PIXELS_TALL) / HEIGHT;
    for (const brush of [landscape, battle]) {
      brush.canvas.width = 2 * halfWidth * scale;
      brush.canvas.height = HEIGHT * scale;
      brush.setTransform(scale, 0, 0, scale, halfWidth * scale, 0);
    }
    paintLandscape(landscape, halfWidth);
    animate(paintedAtMs);
  }

  fit();
  addEventListener("resize", fit, { signal });
  everyFrame(signal, (nowMs) => {
    if (pixelRatio !== devicePixelRatio) fit();
    if (!reducedMotion.matches && nowMs - paintedAtMs >= FRAME_MS) animate(nowMs);
  });
}
