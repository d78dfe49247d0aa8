import { SEATS, UNIT_LIMITS } from "@nexusfall/shared/content/match";
import { refusal } from "../rooms/refusal.ts";
import type { RoomRequest, TickReport } from "../rooms/room-host.ts";
import { LoadMeter } from "./load-meter.ts";
import { type Processor, processor } from "./processor.ts";
import type { Settings } from "./settings.ts";

/** What `CAPACITY` counts for a room before its first unit. */
const WEIGHT_OVERHEAD = 300;
/** What a tick costs for the room itself and for each socket, counted in units. From profiles of real matches. */
const WORK_IN_UNITS = { room: 250, player: 150, spectator: 20 };
/** Any machine that can run a match can run this much, in battles, so up to here its share is not probed. */
const UNPROBED_WORK = 2;
/** A room that has been empty this long counts for this much. Most never wake, and must not keep others out. */
const ASLEEP = { afterMs: 15_000, share: 0.25 };

/** A room's part of `CAPACITY`, in `battle` matches. */
export function weightOf(unitLimit: number): number {
  return (WEIGHT_OVERHEAD + unitLimit) / (WEIGHT_OVERHEAD + UNIT_LIMITS.battle);
}

/** What a tick costs, where that of a full `battle` at its peak is 1. */
function workOf(units: number, players = SEATS, spectators = 0): number {
  const { room, player, spectator } = WORK_IN_UNITS;
  return (
    (room + units + player * players + spectator * spectators) / (room + UNIT_LIMITS.battle + player * SEATS)
  );
}

interface OpenRoom {
  kind: RoomRequest["kind"];
  unitLimit: number;
  units: number;
  players: number;
  spectators: number;
  /** When it was opened, or last ticked. An empty room does not. */
  activeAt: number;
}

/** The rooms of this process, and whether it can take another without slowing them. */
export class Capacity {
  readonly rooms = new Map<string, OpenRoom>();
  readonly meter: LoadMeter;

  constructor(
    private readonly settings: Settings,
    private readonly machine: Processor = processor,
  ) {
    this.meter = new LoadMeter(machine);
  }

  /** In `battle` matches. */
  get spare(): number {
    return Math.max(0, Math.min(this.spareWeight, this.spareWork));
  }

  get spareLabs(): number {
    return this.settings.MAX_LABS - this.sum((room) => Number(room.kind === "lab"));
  }

  /** Call before `admit`, which goes by what was last measured. */
  async measureFor(unitLimit: number): Promise<void> {
    const matters = this.isChecked && weightOf(unitLimit) <= this.spareWeight && this.rooms.size > 0;
    if (matters && this.peakWork + workOf(unitLimit) > UNPROBED_WORK) await this.meter.refreshShare();
  }

  admit(id: string, kind: OpenRoom["kind"], unitLimit: number): void {
    if (kind === "lab" && this.spareLabs < 1) throw refusal("labFull");
    const isTooSlow = this.rooms.size > 0 && workOf(unitLimit) > this.spareWork;
    if (isTooSlow || weightOf(unitLimit) > this.spareWeight) throw refusal("serverFull");
    this.rooms.set(id, {
      kind,
      unitLimit,
      units: 0,
      players: 0,
      spectators: 0,
      activeAt: this.machine.now(),
    });
  }

  ticked({ roomId, units, players, spectators }: TickReport): void {
    const room = this.rooms.get(roomId);
    if (!room) return;
    Object.assign(room, { units, players, spectators, activeAt: this.machine.now() });
    // Labs run in another process.
    if (room.kind === "match") this.meter.ticked(workOf(units, players, spectators));
  }

  sum(measure: (room: OpenRoom) => number): number {
    let total = 0;
    for (const room of this.rooms.values()) total += measure(room);
    return total;
  }

  private get isChecked(): boolean {
    return this.settings.MAX_BUSY_PERCENT < 100;
  }

  private get spareWeight(): number {
    return this.settings.CAPACITY - this.sum((room) => weightOf(room.unitLimit));
  }

  /** Every room counts as it will be once its seats are full and its armies have grown. */
  private get peakWork(): number {
    const now = this.machine.now();
    return this.sum(
      ({ unitLimit, spectators, activeAt }) =>
        workOf(unitLimit, SEATS, spectators) * (now - activeAt > ASLEEP.afterMs ? ASLEEP.share : 1),
    );
  }

  private get spareWork(): number {
    if (!this.isChecked) return Infinity;
    const allowed = this.settings.MAX_BUSY_PERCENT / 100;
    return this.meter.busyShare > allowed ? 0 : allowed * this.meter.workPerProcess - this.peakWork;
  }
}
