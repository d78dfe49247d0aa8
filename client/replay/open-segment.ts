import { CLASS_NAMES } from "@nexusfall/shared/content/heroes/classes";
import { UNIT_KINDS } from "@nexusfall/shared/content/units";
import { clamp } from "@nexusfall/shared/math/scalar";
import type { ShotFlight } from "@nexusfall/shared/motion/shots";
import type { StoneFlight } from "@nexusfall/shared/protocol/stone-news";
import type { Header } from "@nexusfall/shared/recording/header";
import type { Segment } from "@nexusfall/shared/recording/segment";
import { type CrowdAt, crowdOf } from "@nexusfall/shared/recording/segment-crowd";
import { type CrowdFrame, copyUnits } from "../net/crowd-playback.ts";
import { idOf, type RecordedRules } from "./recorded-rules.ts";

const UNIT_NAMES = UNIT_KINDS.map(({ name }) => name as string);

/** A segment that is being played. Its crowd decodes only forwards, so each frame is kept once it has been reached. */
export class OpenSegment {
  readonly shots: (ShotFlight & { hero: number })[];
  readonly stones: StoneFlight[];
  private readonly frames: CrowdFrame[] = [];
  private decoding: Generator<CrowdAt, void> | null;
  /** By the recording's id for a kind of unit: this version's, or -1. */
  private readonly kinds: number[];

  constructor(
    readonly segment: Segment,
    private readonly header: Header,
    rules: RecordedRules,
  ) {
    const { shots, stones } = segment.lists;
    this.decoding = crowdOf(header, segment);
    this.kinds = header.rules.units.map(({ name }) => UNIT_NAMES.indexOf(name));
    this.stones = stones.map(({ unit, team, fromX, fromY, x, y, time }) => ({
      unit,
      team,
      from: { x: fromX, y: fromY },
      to: { x, y },
      time,
    }));
    this.shots = shots.flatMap((shot) => {
      const { hero, x, y, angle, time, seconds, missile: name } = shot;
      const tick = clamp(Math.ceil(time * header.tickRate), segment.firstTick, segment.lastTick);
      const owner = shot.class ? shot : segment.rowAt("heroes", String(hero), tick);
      const missile =
        owner && !name
          ? rules.loadoutOf(idOf(CLASS_NAMES, owner.class), owner.figures).abilities.weapon
          : rules.missile(name);
      return missile ? [{ hero, x, y, angle, time, endTime: time + seconds, missile }] : [];
    });
  }

  /** The crowd's frames from the first, up to one past this tick if there is one. */
  framesTo(tick: number): CrowdFrame[] {
    while (this.decoding && !(this.frames.length > 0 && this.frames[this.frames.length - 1].tick > tick))
      this.decodeMore();
    return this.frames;
  }

  decodeMore(): void {
    const { value } = this.decoding?.next() ?? {};
    if (!value) {
      this.decoding = null;
      return;
    }
    const units = copyUnits(value.units);
    const { kind, alive } = units;
    for (let id = 0; id < units.slots; id++) {
      if (!alive[id]) continue;
      const own = this.kinds[kind[id]];
      kind[id] = own >= 0 ? own : idOf(UNIT_NAMES, this.header.rules.units[kind[id]].name);
    }
    this.frames.push({ tick: value.tick, units });
  }
}
