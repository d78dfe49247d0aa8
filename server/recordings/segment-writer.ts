import type { Schema } from "@colyseus/schema";
import { EVENT_KINDS } from "@nexusfall/shared/content/events";
import { TICK_RATE } from "@nexusfall/shared/content/match";
import { BLUE, RED, TEAMS } from "@nexusfall/shared/content/teams";
import { STONE } from "@nexusfall/shared/content/units";
import type { BossState } from "@nexusfall/shared/protocol/boss-state";
import type { Keyframe } from "@nexusfall/shared/protocol/crowd-codec/encoder";
import type { MatchState } from "@nexusfall/shared/protocol/match-state";
import { readShots } from "@nexusfall/shared/protocol/shot-news";
import { readStones, type StoneFlight } from "@nexusfall/shared/protocol/stone-news";
import type { EventState } from "@nexusfall/shared/protocol/world-state";
import { joinBytes, jsonBlock } from "@nexusfall/shared/recording/bytes";
import { isMoment } from "@nexusfall/shared/recording/moments";
import type { SegmentBody } from "@nexusfall/shared/recording/segment";
import { MAX_MOMENTS_IN_SEGMENT, type Summary } from "@nexusfall/shared/recording/summary";
import type { Item } from "@nexusfall/shared/recording/tables";
import { ALL_FIELDS, changedFields, hasChanged } from "../colyseus/changes.ts";
import { LIST_LAYOUTS, outfitOf, type RecordedShot, TABLE_LAYOUTS } from "./layouts.ts";
import { type Layout, TableWriter } from "./table-writer.ts";

/** A segment repeats what ended this shortly before it, for a frame of playback that began in the one before. */
const OVERLAP_SECONDS = 0.4;

type Writers = {
  [Name in keyof typeof TABLE_LAYOUTS]: (typeof TABLE_LAYOUTS)[Name] extends Layout<infer Source>
    ? TableWriter<Source>
    : never;
};

/** Gathers a few seconds of what a room publishes. It must see every tick, before that tick's patch is sent. */
export class SegmentWriter {
  readonly summary: Summary;
  readonly phrases: Item<"phrases">[];
  private readonly tables = Object.fromEntries(
    Object.entries(TABLE_LAYOUTS).map(([name, layout]) => [name, new TableWriter(layout as Layout<unknown>)]),
  ) as Writers;
  private readonly shots: Map<number, RecordedShot>;
  private readonly stones: StoneFlight[];
  private readonly events: EventState[];
  private lastSerial: number;
  private readonly pieces: Uint8Array[] = [];
  private readonly frames: { tick: number; frame: Uint8Array }[] = [];

  constructor(
    firstTick: number,
    private readonly keyframe: Keyframe,
    previous?: SegmentWriter,
  ) {
    this.summary = { firstTick, ticks: 0, played: false, strength: [], moments: [] };
    const since = firstTick / TICK_RATE - OVERLAP_SECONDS;
    this.shots = new Map([...(previous?.shots ?? [])].filter(([, { endTime }]) => endTime > since));
    this.stones = previous?.stones.filter(({ time }) => time + STONE.seconds > since) ?? [];
    this.events = previous?.events.filter(({ time }) => time > since) ?? [];
    this.phrases = previous?.phrases.filter(({ time }) => time > since) ?? [];
    this.lastSerial = previous?.lastSerial ?? 0;
  }

  /** `frame` is the crowd's, in a tick that has a new one. At the first tick, the keyframe stands for it. */
  add(state: MatchState, frame: Uint8Array | null): void {
    const { summary } = this;
    const place = summary.ticks++;
    const tick = summary.firstTick + place;
    this.addTables(state, place);
    this.addNews(state, tick);
    if (frame && place > 0) this.frames.push({ tick, frame });
    // A piece a tick, as for a client, so that a legion's keyframe holds up none.
    if (this.pieces.length < this.keyframe.length) this.pieces.push(this.keyframe[this.pieces.length]());
    if (place % TICK_RATE === 0) summary.strength.push([tick, state.armies[BLUE], state.armies[RED]]);
  }

  /** What follows the summary, before it is packed. */
  finish(): Uint8Array {
    const { pieces, frames } = this;
    for (const encode of this.keyframe.slice(pieces.length)) pieces.push(encode());
    const body: SegmentBody = {
      tables: Object.fromEntries(Object.entries(this.tables).map(([name, table]) => [name, table.finish()])),
      lists: {
        // One hero's shots are much alike, so their differences are small.
        shots: LIST_LAYOUTS.shots.list([...this.shots.values()].sort((a, b) => a.hero - b.hero)),
        stones: LIST_LAYOUTS.stones.list(this.stones),
        events: LIST_LAYOUTS.events.list(this.events),
        phrases: LIST_LAYOUTS.phrases.list(this.phrases),
        frames: LIST_LAYOUTS.frames.list(frames.map(({ tick, frame }) => ({ tick, bytes: frame.length }))),
      },
      keyframe: pieces.map(({ length }) => length),
    };
    return joinBytes([...jsonBlock(body), ...pieces, ...frames.map(({ frame }) => frame)]);
  }

  private addTables(state: MatchState, place: number): void {
    const { tables } = this;
    tables.match.write(place, 0, state);
    if (place > 0 && !hasChanged(state.armies) && !hasChanged(state.might)) tables.armies.repeat(place);
    else {
      for (const team of TEAMS)
        tables.armies.write(place, team, { units: state.armies[team], might: state.might[team] });
    }
    // Once a second, or a player who renamed or changed sides in every tick could swell the file at will.
    if (place % TICK_RATE > 0) tables.players.repeat(place);
    else for (const player of state.players.values()) tables.players.write(place, player.heroId, player);
    this.summary.played ||= state.players.size > 0;
    state.heroes.forEach((hero, id) => {
      tables.heroes.write(place, id, hero, hasChanged(hero.build) ? ALL_FIELDS : changedFields(hero));
    });
    addRows(tables.nexuses, place, state.nexuses);
    addRows(tables.outposts, place, state.outposts);
    addRows(tables.hazards, place, state.hazards);
    addRows(tables.deployables, place, state.deployables);
    addRows(tables.props, place, state.props);
    if (state.boss) this.addBoss(state.boss, place);
  }

  private addBoss(boss: BossState, place: number): void {
    const { tables } = this;
    tables.boss.write(place, 0, boss, changedFields(boss));
    if (place > 0 && !hasChanged(boss.knots)) tables.knots.repeat(place);
    else {
      const ring = boss.knots.toArray();
      for (let at = 0; at < ring.length; at += 3)
        tables.knots.write(place, at / 3, { x: ring[at], y: ring[at + 1], depth: ring[at + 2] });
    }
  }

  private addNews({ shots, stones, events, heroes, time }: MatchState, tick: number): void {
    // A shot's second news only brings its end forward.
    for (const shot of readShots(shots, time)) {
      const known = this.shots.get(shot.id);
      if (known) known.endTime = shot.endTime;
      else {
        const shooter = heroes[shot.hero];
        this.shots.set(shot.id, Object.assign(shot, { shooter, outfit: outfitOf(shooter) }));
      }
    }
    if (stones) this.stones.push(...readStones(stones, time));
    if (!hasChanged(events)) return;
    const { moments } = this.summary;
    events.forEach((event) => {
      if (event.serial <= this.lastSerial) return;
      this.lastSerial = event.serial;
      this.events.push(event);
      const kind = EVENT_KINDS[event.kind];
      if (isMoment(kind) && moments.length < MAX_MOMENTS_IN_SEGMENT)
        moments.push({ tick, kind, team: event.team });
    });
  }
}

function addRows<Source extends Schema>(
  table: TableWriter<Source>,
  place: number,
  sources: { forEach(visit: (source: Source, key: string | number) => void): void },
): void {
  sources.forEach((source, key) => {
    table.write(place, key, source, changedFields(source));
  });
}
