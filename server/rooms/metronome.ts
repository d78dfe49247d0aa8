/** After a stall longer than this the lost ticks are forgotten, not run. */
const MAX_CATCH_UP_MS = 200;

/**
 * Calls `tick` on a fixed schedule, with how late the call is, until the returned function is called.
 * Colyseus's `setFixedTimestep` polls an accumulator once a period, so its ticks wander by up to a
 * whole period, which every client would have to buffer against.
 */
export function startMetronome(periodMs: number, tick: (lateMs: number) => void): () => void {
  let due = performance.now() + periodMs;
  let timer = setTimeout(beat, periodMs);

  function beat(): void {
    const now = performance.now();
    const late = Math.max(0, now - due);
    due = (late > MAX_CATCH_UP_MS ? now : due) + periodMs;
    timer = setTimeout(beat, Math.max(1, Math.ceil(due - now)));
    tick(late);
  }

  return () => clearTimeout(timer);
}
