import type { Solid } from "@nexusfall/shared/math/walls";
import { NONE } from "../agents.ts";
import { FieldRepair } from "./field-repair.ts";
import { FlowField, type FlowGoal } from "./flow-field.ts";
import type { NavGrid } from "./nav-grid.ts";
import type { Solids } from "./solids.ts";
import { Wavefront } from "./wavefront.ts";

/** A live field is replaced by this age. A new field, or a change to the obstacles, is waited for this long. */
const MAX_AGE_SECONDS = 0.85;
const WAIT_SECONDS = 0.5;
/** What the pace is multiplied by once a field is past its age, and once it is nearly a second old. */
const HASTE = { late: 4, overdue: 12, overdueAt: 0.92 };
/** Cells settled a second: at least while someone waits, and at most, so that a huge arena stalls no tick. */
const URGENT_PACE = 60_000;
const MAX_PACE = 900_000;
/** A field that took fewer cells last time, or none, may well take this many the next. */
const MIN_SIZE = 1500;
/** No field is worked out again sooner than this. */
const MIN_INTERVAL = 0.2;
/** A field is forgotten when nobody has read it for this long: one that is out of date, and one that is not. */
const UNUSED_SECONDS = { stale: 1.4, current: 20 };
/** A live field is worked out this far past its farthest reader. */
const READER_MARGIN = 12;

/** A live field takes in a disc no larger than this at its usual pace. */
const SMALL_RADIUS = 1;

function isSmall({ halfWidth, halfHeight, rounding }: Solid): boolean {
  return halfWidth + halfHeight === 0 && rounding <= SMALL_RADIUS;
}

/** The flow fields in use. One is being worked out at any time, a slice each tick, so no tick stalls. */
export class FlowFieldCache {
  private readonly fields = new Map<number, FlowField>();
  private wave: Wavefront | null = null;
  /** The field under way, with the tick, the obstacles' revision and the farthest reader's cell at its beginning. */
  private job: { field: FlowField; tick: number; revision: number; readerCell: number } | null = null;
  private readonly repairs = new FieldRepair();
  /** Cells a second, for the round of fields under way. */
  private pace = 0;
  private tick = 0;

  constructor(
    private readonly solids: Solids,
    private readonly tickRate: number,
  ) {
    solids.onRestChange((solid) => {
      for (const field of this.fields.values()) {
        const wasCurrent = field.complete && field.revision === solids.revision - 1;
        if (!wasCurrent || field.size === 0) continue;
        const isTouched = field.comesNear(solid);
        if (isTouched && field.goal.isLive && !isSmall(solid)) continue;
        field.revision = solids.revision;
        if (isTouched && !field.goal.isLive) this.repairs.note(field, solid);
      }
    });
  }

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
    return field;
  }

  /** How long ago the world was as the oldest live field shows it. */
  get secondsBehind(): number {
    const live = [...this.fields.values()].filter(({ goal, complete }) => goal.isLive && complete);
    return Math.max(0, ...live.map(({ shownAt }) => this.secondsSince(shownAt)));
  }

  advance(): void {
    this.tick++;
    this.repairs.run(
      (field) => !this.isDue(field) && this.secondsSince(field.usedAt) <= UNUSED_SECONDS.stale,
    );
    this.review();
    let budget = Math.ceil(this.pace / this.tickRate);
    while (budget > 0 && (this.job ?? this.beginNext()) && this.job && this.wave) {
      if (this.job.readerCell !== NONE)
        this.wave.stopAt(this.wave.costs[this.job.readerCell] + READER_MARGIN);
      budget = this.wave.advance(budget);
      if (this.wave.finished) this.publish(this.job, this.wave);
    }
  }

  /** Forgets the unused fields, and sets a pace at which each of the rest is ready in time. */
  private review(): void {
    let cells = 0;
    let largest = 0;
    let isAwaited = false;
    let oldest = 0;
    for (const [key, field] of this.fields) {
      const isDue = this.isDue(field);
      if (this.secondsSince(field.usedAt) > (isDue ? UNUSED_SECONDS.stale : UNUSED_SECONDS.current))
        this.fields.delete(key);
      else if (isDue) {
        const isOpenEnded = field.isPending || field.revision !== this.solids.revision;
        const size = Math.max(isOpenEnded ? field.area : field.size, MIN_SIZE);
        cells += size;
        largest = Math.max(largest, size);
        isAwaited ||= isOpenEnded;
        // Fields grow as armies spread, and a round then takes longer than was reckoned.
        if (field.goal.isLive) oldest = Math.max(oldest, this.secondsSince(field.shownAt));
      }
    }
    // A field ages while it is worked out, and then until its next turn is over.
    const round = cells + largest;
    const haste = oldest > HASTE.overdueAt ? HASTE.overdue : oldest > MAX_AGE_SECONDS ? HASTE.late : 1;
    const pace = isAwaited
      ? Math.max(round / WAIT_SECONDS, URGENT_PACE, this.pace)
      : (haste * round) / MAX_AGE_SECONDS;
    this.pace = Math.min(Math.max(pace, this.job ? MIN_SIZE / WAIT_SECONDS : 0), MAX_PACE);
  }

  private isDue(field: FlowField): boolean {
    return field.goal.isLive || !field.complete || field.revision !== this.solids.revision;
  }

  /** The oldest field that is due, unless one is being waited for. False if there is none. */
  private beginNext(): boolean {
    let next: FlowField | null = null;
    for (const field of this.fields.values()) {
      if (!this.isDue(field) || (field.complete && this.secondsSince(field.shownAt) < MIN_INTERVAL)) continue;
      if (!next || (+field.isPending - +next.isPending || next.shownAt - field.shownAt) > 0) next = field;
    }
    if (!next) return false;
    const readerCell =
      next.goal.isLive && next.complete && next.revision === this.solids.revision ? next.farthestCell : NONE;
    this.job = { field: next, tick: this.tick, revision: this.solids.revision, readerCell };
    this.wave ??= new Wavefront(next.navGrid);
    this.wave.begin(next.navGrid, next.goal.range);
    next.goal.prepare(this.wave);
    // A new field can be read as it grows: cells near the goal are ready first.
    next.costs ??= this.wave.costs;
    return true;
  }

  private publish(
    { field, tick, revision, readerCell }: NonNullable<typeof this.job>,
    wave: Wavefront,
  ): void {
    const spare = field.complete ? field.costs : null;
    field.isCutShort =
      wave.isCutShort && readerCell !== NONE && wave.costs[readerCell] + READER_MARGIN < field.goal.range;
    field.costs = wave.costs;
    field.complete = true;
    field.shownAt = tick;
    field.revision = revision;
    field.size = wave.settledCount;
    field.area = wave.area;
    field.farthestCost = 0;
    wave.costs = spare ?? new Float32Array(wave.costs.length);
    this.job = null;
  }

  private secondsSince(tick: number): number {
    return (this.tick - tick) / this.tickRate;
  }
}
