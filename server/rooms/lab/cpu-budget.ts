import { TICK_RATE } from "@nexusfall/shared/content/match";
import { LAB_LIMITS } from "@nexusfall/shared/protocol/lab";

const MS_A_TICK = (1000 / TICK_RATE) * LAB_LIMITS.cpuShare;

/** One Lab's part of the processor time that all share. Work may overdraw it, and then must wait. */
export class CpuBudget {
  private static open = 0;
  /** What closed Labs still owed. The next pays it, so that opening a new room is no way round the wait. */
  private static unpaidMs = 0;
  private creditMs = -CpuBudget.unpaidMs;

  constructor(private readonly now: () => number = () => performance.now()) {
    CpuBudget.open++;
    CpuBudget.unpaidMs = 0;
  }

  get isSpent(): boolean {
    return this.creditMs <= 0;
  }

  /** Call once a tick. Credit is not saved up, so an idle Lab earns no burst. */
  earn(): void {
    const wage = MS_A_TICK / CpuBudget.open;
    this.creditMs = Math.min(this.creditMs + wage, wage);
  }

  spend(work: () => void): void {
    const began = this.now();
    work();
    this.creditMs -= this.now() - began;
  }

  close(): void {
    CpuBudget.open--;
    CpuBudget.unpaidMs += Math.max(0, -this.creditMs);
  }
}
