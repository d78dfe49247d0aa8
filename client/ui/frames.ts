/** After a hidden tab or a stall, animations take one short step and not the whole gap. */
const MAX_FRAME_SECONDS = 0.25;

/** Calls `draw` once an animation frame until `signal` aborts. Loops run in the order that they began. */
export function everyFrame(signal: AbortSignal, draw: (nowMs: number, seconds: number) => void): void {
  let lastMs = performance.now();
  const step = (nowMs: number): void => {
    if (signal.aborted) return;
    requestAnimationFrame(step);
    const seconds = Math.min(Math.max(0, nowMs - lastMs) / 1000, MAX_FRAME_SECONDS);
    lastMs = nowMs;
    draw(nowMs, seconds);
  };
  requestAnimationFrame(step);
}
