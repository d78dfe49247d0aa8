import { EVENT_KINDS } from "@nexusfall/shared/content/events";
import { loadoutOf } from "@nexusfall/shared/content/heroes/classes";
import type { ShotFlight } from "@nexusfall/shared/motion/shots";
import type { EventState, ShotState, WorldState } from "@nexusfall/shared/protocol/world-state";
import type { Scene } from "./scene.ts";
import { hasHit, shotView } from "./shot-view.ts";

/** Anything older was missed, in a hidden tab or before joining, and is not played late. */
const SECONDS_KEPT = 1;

/** Shots and events, held from their arrival until the clock has passed them. */
export class EventQueue {
  private readonly shots = new Map<ShotState, ShotFlight & { hero: number }>();
  private events: EventState[] = [];
  private lastSerial: number;
  private playedTo: number;

  constructor(state: WorldState) {
    this.lastSerial = state.events.at(-1)?.serial ?? 0;
    this.playedTo = state.time;
  }

  add(state: WorldState): void {
    const oldest = state.time - SECONDS_KEPT;
    for (const shot of state.shots.values()) {
      const { x, y, angle, time, endTime, hero } = shot;
      const { weapon } = loadoutOf(state.heroes[hero]).abilities;
      this.shots.set(shot, { x, y, angle, time, endTime, hero, weapon });
    }
    for (const shot of this.shots.keys()) if (shot.endTime < oldest) this.shots.delete(shot);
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
