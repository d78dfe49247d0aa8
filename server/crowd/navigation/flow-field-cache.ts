import { FlowField, type FlowGoal } from "./flow-field.ts";
import type { NavGrid } from "./nav-grid.ts";
import { Wavefront } from "./wavefront.ts";

/** Cells settled a second: while refreshing, and while someone waits for a new field. */
const STEADY_PACE = 15_000;
const URGENT_PACE = 60_000;
const FORGET_SECONDS = 20;
/** A field that nobody has read for this long is kept, but not refreshed. */
const DORMANT_SECONDS = 0.5;

/** The flow fields in use. One is being worked out at any time, a slice each tick, so no tick stalls. */
export class FlowFieldCache {
  private readonly fields = new Map<number, FlowField>();
  private wave: Wavefront | null = null;
  private solving: FlowField | null = null;
  private unsolved = 0;
  private tick = 0;

  constructor(private readonly tickRate: number) {}

  /** Keeps the field alive and fresh. */
  use(key: number): FlowField | undefined {
    const field = this.fields.get(key);
    if (field) field.usedAt = this.tick;
    return field;
  }

  /** Changes nothing, so that looking on does not alter a battle. */
  peek(key: number): FlowField | undefined {
    return this.fields.get(key);
  }

  add(key: number, navGrid: NavGrid, goal: FlowGoal): FlowField {
    const field = new FlowField(navGrid, goal);
    field.usedAt = this.tick;
    this.fields.set(key, field);
    this.unsolved++;
    return field;
  }

  secondsOld(field: FlowField): number {
    return (this.tick - field.solvedAt) / this.tickRate;
  }

  advance(): void {
    this.tick++;
    this.solving ??= this.beginNext();
    const { solving, wave } = this;
    if (!solving || !wave) return;
    wave.advance(Math.ceil((this.unsolved > 0 ? URGENT_PACE : STEADY_PACE) / this.tickRate));
    if (wave.finished) this.publish(solving, wave);
  }

  private beginNext(): FlowField | null {
    const field = this.mostOverdue();
    if (!field) return null;
    this.wave ??= new Wavefront(field.navGrid);
    this.wave.begin(field.navGrid, field.goal.range);
    field.goal.prepare(this.wave);
    // A new field can be read as it grows: cells near the goal are ready first.
    field.costs ??= this.wave.costs;
    return field;
  }

  private mostOverdue(): FlowField | null {
    let chosen: FlowField | null = null;
    let worst = 1;
    for (const [key, field] of this.fields) {
      if (!field.complete) return field;
      const unusedFor = (this.tick - field.usedAt) / this.tickRate;
      if (unusedFor > FORGET_SECONDS) this.fields.delete(key);
      const overdue = this.secondsOld(field) / field.goal.refreshSeconds;
      if (unusedFor > DORMANT_SECONDS || overdue < worst) continue;
      chosen = field;
      worst = overdue;
    }
    return chosen;
  }

  private publish(field: FlowField, wave: Wavefront): void {
    const spare = field.complete ? field.costs : null;
    if (!field.complete) this.unsolved--;
    field.costs = wave.costs;
    field.complete = true;
    field.solvedAt = this.tick;
    wave.costs = spare ?? new Float32Array(wave.costs.length);
    this.solving = null;
  }
}
