import { TICK_RATE } from "@nexusfall/shared/content/match";
import type { WorldState } from "@nexusfall/shared/protocol/world-state";

/** Shows clients the mean time of the last second's ticks. */
export class TickTimer {
  private busyMs = 0;

  constructor(private readonly state: WorldState) {}

  add(milliseconds: number): void {
    this.busyMs += milliseconds;
    if (this.state.tick % TICK_RATE !== 0) return;
    this.state.tickMs = this.busyMs / TICK_RATE;
    this.busyMs = 0;
  }
}
