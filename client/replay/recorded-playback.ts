import { EVENT_KINDS, type GameEvent } from "@nexusfall/shared/content/events";
import type { Terrain } from "@nexusfall/shared/content/terrain";
import { clamp } from "@nexusfall/shared/math/scalar";
import { allocateUnits } from "@nexusfall/shared/protocol/crowd-codec/decoded-units";
import type { MatchState } from "@nexusfall/shared/protocol/match-state";
import { Recent } from "@nexusfall/shared/recording/recent";
import { Segment } from "@nexusfall/shared/recording/segment";
import type { Item } from "@nexusfall/shared/recording/tables";
import { crowdBetween } from "../net/crowd-playback.ts";
import type { Scene } from "../net/scene.ts";
import { shotsBetween } from "../net/shot-view.ts";
import { type Snapshot, takeSnapshot } from "../net/snapshot.ts";
import { momentBetween } from "../net/timeline.ts";
import { OpenSegment } from "./open-segment.ts";
import { RecordedRules } from "./recorded-rules.ts";
import { stateOf } from "./recorded-state.ts";
import type { Source } from "./source.ts";

const TICKS_KEPT = 8;
/** From this pace, a segment goes by in about the time that it takes to fetch one. */
const FAST = 3;

interface Slot {
  loading: AbortController;
  open?: OpenSegment;
  error?: unknown;
}

/** What a recording shows at one moment. */
export interface Shown {
  scene: Omit<Scene, "round" | "jumped" | "pace">;
  state: MatchState;
  /** Those said since the last moment that was shown. */
  phrases: Item<"phrases">[];
}

/** A recording, ready to be drawn at any tick. It holds only the segments round the one that is wanted. */
export class RecordedPlayback {
  private readonly rules: RecordedRules;
  private readonly slots = new Map<number, Slot>();
  private readonly ticks = new Recent<{ state: MatchState; snapshot: Snapshot }, number>(TICKS_KEPT);
  private units = allocateUnits(0);
  private terrain: Terrain | undefined;

  constructor(private readonly source: Source) {
    this.rules = new RecordedRules(source.index.header);
  }

  /** Some segment that is wanted has yet to come. */
  get isLoading(): boolean {
    return [...this.slots.values()].some(({ open, error }) => !open && !error);
  }

  /**
   * Says whether a tick can be shown, and throws if it never can. It fetches that tick's segment, and then those that
   * are next at this pace.
   */
  prepare(tick: number, pace: number): boolean {
    const here = this.numberAt(tick);
    const way = pace < 0 ? -1 : 1;
    const wanted = [here, here + way, here + (Math.abs(pace) < FAST ? -way : 2 * way)];
    for (const [number, { loading }] of this.slots) {
      if (wanted.includes(number) || number === here - way) continue;
      loading.abort();
      this.slots.delete(number);
    }
    const { open, error } = this.load(here);
    if (error) throw error;
    if (!open) return false;
    for (const number of wanted) if (number in this.source.index.segments) this.load(number);
    // Going backwards, a segment's last frame is wanted first, and decoding all of them then would be a jolt.
    if (way < 0)
      for (let frames = 0; frames < 1 - pace; frames++) this.slots.get(here - 1)?.open?.decodeMore();
    return true;
  }

  /** For a tick that is prepared. What happened after the tick `since` has just happened. */
  at(tick: number, since: number): Shown {
    const { rules } = this;
    const whole = Math.floor(tick);
    const here = this.openAt(whole) as OpenSegment;
    // It knows what was fired up to the next tick, and repeats what has just ended.
    const ahead = this.openAt(Math.ceil(tick)) ?? here;
    const around = [-1, 0, 1, 2].map((step) => this.tickAt(whole + step, here));
    const moment = momentBetween(
      around.map(({ snapshot }) => snapshot),
      tick - whole,
      ahead.stones,
    );
    const next = this.openAt(here.segment.lastTick + 1);
    const frames = here.framesTo(tick);
    const isPastLast = next && frames[frames.length - 1].tick <= tick;
    this.units = crowdBetween(isPastLast ? [...frames, next.framesTo(-1)[0]] : frames, tick, this.units);

    const [, { state }] = around;
    const { header } = this.source.index;
    const sinceTime = since < tick ? since / header.tickRate : Infinity;
    const isNew = ({ time }: { time: number }): boolean => time > sinceTime && time <= moment.time;
    const { events, phrases } = ahead.segment.lists;
    this.terrain ??= { ...header.terrain, arena: state.arena, nexuses: moment.nexuses };
    const scene = {
      rules,
      terrain: this.terrain,
      self: null,
      units: this.units,
      ...moment,
      ...shotsBetween(ahead.shots, sinceTime, moment.time),
      events: events.filter(isNew).flatMap(eventOf),
    };
    return { scene, state, phrases: phrases.filter(isNew) };
  }

  close(): void {
    for (const { loading } of this.slots.values()) loading.abort();
    this.slots.clear();
  }

  private numberAt(tick: number): number {
    return Math.max(
      0,
      this.source.index.segments.findLastIndex(({ firstTick }) => firstTick <= tick),
    );
  }

  private openAt(tick: number): OpenSegment | undefined {
    const open = this.slots.get(this.numberAt(tick))?.open;
    return open && open.segment.firstTick <= tick && tick <= open.segment.lastTick ? open : undefined;
  }

  /** A tick of a segment that has not come stands still at the nearest one of `here`. */
  private tickAt(wanted: number, here: OpenSegment): { state: MatchState; snapshot: Snapshot } {
    const { segment } = this.openAt(wanted) ?? here;
    const tick = clamp(wanted, segment.firstTick, segment.lastTick);
    let known = this.ticks.get(tick);
    if (!known) {
      const state = stateOf(this.source.index.header, this.rules, segment.tablesAt(tick), tick);
      known = { state, snapshot: takeSnapshot(state, this.rules) };
      this.ticks.set(tick, known);
    }
    return known;
  }

  private load(number: number): Slot {
    const known = this.slots.get(number);
    if (known) return known;
    const slot: Slot = { loading: new AbortController() };
    this.slots.set(number, slot);
    const { header } = this.source.index;
    this.source
      .chunk(number, slot.loading.signal)
      .then(async (chunk) => {
        slot.open = new OpenSegment(await Segment.read(header, chunk), header, this.rules);
      })
      .catch((error) => {
        slot.error = error;
      });
    return slot;
  }
}

function eventOf({ kind: name, x, y, team, hero }: Item<"events">): GameEvent[] {
  const kind = EVENT_KINDS.find((known) => known === name);
  return kind ? [{ kind, x, y, team, hero }] : [];
}
