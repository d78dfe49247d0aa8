import { UNIT_LIMITS } from "@nexusfall/shared/content/match";
import { refusal } from "../rooms/refusal.ts";
import type { Settings } from "./settings.ts";

/** What a room costs before its first unit (heroes, boss, patches), counted in units. */
const ROOM_OVERHEAD = 300;
/** How far back `busyShare` looks. */
const BUSY_MEMORY_MILLISECONDS = 5000;

/** A room's cost at its peak, in `battle` matches. */
export function weightOf(unitLimit: number): number {
  return (ROOM_OVERHEAD + unitLimit) / (ROOM_OVERHEAD + UNIT_LIMITS.battle);
}

export interface OpenRoom {
  kind: "match" | "lab";
  weight: number;
  units: number;
  clients: number;
}

/** The rooms of this process, and whether it can take another without slowing them. */
export class Capacity {
  readonly rooms = new Map<string, OpenRoom>();
  private busy = 0;
  private busyAt = 0;

  constructor(
    private readonly settings: Settings,
    private readonly now: () => number = () => performance.now(),
  ) {}

  /** In `battle` matches. Rooms count at their peak, and a machine too slow for `CAPACITY` is full sooner. */
  get spare(): number {
    if (Math.min(this.busyShare, 1) * 100 > this.settings.MAX_BUSY_PERCENT) return 0;
    return this.settings.CAPACITY - this.sum((room) => room.weight);
  }

  get spareLabs(): number {
    return this.settings.MAX_LABS - this.sum((room) => Number(room.kind === "lab"));
  }

  /** The share of the last few seconds that went on ticks. */
  get busyShare(): number {
    return this.busy * Math.exp((this.busyAt - this.now()) / BUSY_MEMORY_MILLISECONDS);
  }

  admit(id: string, kind: OpenRoom["kind"], unitLimit: number): void {
    const weight = weightOf(unitLimit);
    if (kind === "lab" && this.spareLabs < 1) throw refusal("labFull");
    if (weight > this.spare) throw refusal("serverFull");
    this.rooms.set(id, { kind, weight, units: 0, clients: 0 });
  }

  spent(milliseconds: number): void {
    this.busy = this.busyShare + milliseconds / BUSY_MEMORY_MILLISECONDS;
    this.busyAt = this.now();
  }

  sum(measure: (room: OpenRoom) => number): number {
    let total = 0;
    for (const room of this.rooms.values()) total += measure(room);
    return total;
  }
}
