import { FlowField, type FlowGoal } from "./flow-field.ts";
import type { NavGrid } from "./nav-grid.ts";
import type { Solids } from "./solids.ts";
import { Wavefront } from "./wavefront.ts";

/** Cells settled a second: while refreshing, and while someone waits for a new field. */
const STEADY_PACE = 15_000;
const URGENT_PACE = 60_000;
/** Every field in use takes in a change to the obstacles within about this time. */
const REPAIR_SECONDS = 0.5;
/** However often obstacles move, a field is begun no more often than this for their sake. */
const REPAIR_INTERVAL = 0.2;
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
  private solvingRevision = 0;

  constructor(
    private readonly solids: Solids,
    private readonly tickRate: number,
  ) {}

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
    const pace = Math.max(this.unsolved > 0 ? URGENT_PACE : STEADY_PACE, this.repairPace());
    let budget = Math.ceil(pace / this.tickRate);
    this.solving ??= this.begin(this.mostOverdue());
    while (this.solving && this.wave) {
      budget = this.wave.advance(budget);
      if (!this.wave.finished) return;
      this.publish(this.solving, this.wave);
      // Only repairs take what is left of a tick, or many small fields would each wait a tick for its turn.
      this.solving = this.begin(this.nextToRepair());
    }
  }

  /** Enough to finish the field under way and then do all those in use again, if any is out of date. */
  private repairPace(): number {
    if (this.solids.revision === 0 || !this.wave) return 0;
    const inUse = [...this.fields.values()].filter((field) => this.isInUse(field));
    if (inUse.every((field) => field.revision === this.solids.revision)) return 0;
    return ((inUse.length + 1) * this.wave.costs.length) / REPAIR_SECONDS;
  }

  /** Of the fields in use that the obstacles have made out of date, the oldest. */
  private nextToRepair(): FlowField | null {
    let oldest: FlowField | null = null;
    for (const field of this.fields.values()) {
      if (field.revision === this.solids.revision || !this.isInUse(field)) continue;
      if (!oldest || field.begunAt < oldest.begunAt) oldest = field;
    }
    return oldest && this.tick - oldest.begunAt >= REPAIR_INTERVAL * this.tickRate ? oldest : null;
  }

  private isInUse(field: FlowField): boolean {
    return (this.tick - field.usedAt) / this.tickRate <= DORMANT_SECONDS;
  }

  private begin(field: FlowField | null): FlowField | null {
    if (!field) return null;
    field.begunAt = this.tick;
    this.solvingRevision = this.solids.revision;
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
      if (!this.isInUse(field) || overdue < worst) continue;
      chosen = field;
      worst = overdue;
    }
    return this.nextToRepair() ?? chosen;
  }

  private publish(field: FlowField, wave: Wavefront): void {
    const spare = field.complete ? field.costs : null;
    if (!field.complete) this.unsolved--;
    field.costs = wave.costs;
    field.complete = true;
    field.solvedAt = this.tick;
    field.revision = this.solvingRevision;
    wave.costs = spare ?? new Float32Array(wave.costs.length);
  }
}
