import { EVENT_KINDS } from "@nexusfall/shared/content/events";
import { loadoutOf } from "@nexusfall/shared/content/heroes/classes";
import type { ShotFlight } from "@nexusfall/shared/motion/shots";
import { readShots } from "@nexusfall/shared/protocol/shot-news";
import type { EventState, WorldState } from "@nexusfall/shared/protocol/world-state";
import type { Scene } from "./scene.ts";
import { hasHit, shotView } from "./shot-view.ts";

/** Anything older was missed, in a hidden tab or before joining, and is not played late. */
const SECONDS_KEPT = 1;

/** Shots and events, held from their arrival until the clock has passed them. */
export class EventQueue {
  private readonly shots = new Map<number, ShotFlight & { hero: number }>();
  private events: EventState[] = [];
  private lastSerial: number;
  private playedTo: number;

  constructor(state: WorldState) {
    this.lastSerial = state.events.at(-1)?.serial ?? 0;
    this.playedTo = state.time;
  }

  add(state: WorldState): void {
    const oldest = state.time - SECONDS_KEPT;
    for (const shot of readShots(state.shots, state.time)) {
      const { weapon } = loadoutOf(state.heroes[shot.hero]).abilities;
      // Its time of firing stays as first read, or rounding could have it fired twice.
      const { time } = this.shots.get(shot.id) ?? shot;
      this.shots.set(shot.id, { ...shot, time, weapon });
    }
    for (const [id, shot] of this.shots) if (shot.endTime < oldest) this.shots.delete(id);
    this.events.push(...state.events.filter((event) => event.serial > this.lastSerial));
    this.events = this.events.filter((event) => event.time >= oldest);
    this.lastSerial = state.events.at(-1)?.serial ?? this.lastSerial;
  }

  /** The shots of `predictedHero` are left out: the client has drawn them already. */
  playTo(time: number, predictedHero: number | null): Pick<Scene, "shots" | "fired" | "bursts" | "events"> {
    const since = this.playedTo;
    const justNow = (moment: number): boolean => moment > since && moment <= time;
    const shots = [...this.shots.values()].filter((shot) => shot.hero !== predictedHero);
    const due = this.events.filter((event) => event.time <= time);
    this.events = this.events.slice(due.length);
    this.playedTo = Math.max(since, time);
    return {
      shots: shots
        .filter((shot) => shot.time <= time && time < shot.endTime)
        .map((shot) => shotView(shot, time)),
      fired: shots.filter((shot) => justNow(shot.time)).map((shot) => shotView(shot, shot.time)),
      bursts: shots
        .filter((shot) => justNow(shot.endTime) && hasHit(shot))
        .map((shot) => shotView(shot, shot.endTime)),
      events: due.map(({ kind, x, y, team, hero }) => ({ kind: EVENT_KINDS[kind], x, y, team, hero })),
    };
  }
}
