import { EVENT_KINDS } from "@nexusfall/shared/content/events";
import { COMMON_MISSILES } from "@nexusfall/shared/content/heroes/missiles";
import type { ShotFlight } from "@nexusfall/shared/motion/shots";
import { readShots, type SentShot } from "@nexusfall/shared/protocol/shot-news";
import type { EventState, WorldState } from "@nexusfall/shared/protocol/world-state";
import { loadoutIn } from "./loadouts.ts";
import type { Scene } from "./scene.ts";
import { shotsBetween } from "./shot-view.ts";

/** Anything older was missed, in a hidden tab or before joining, and is not played late. */
const SECONDS_KEPT = 1;

/** Shots and events, held from their arrival until the clock has passed them. */
export class EventQueue {
  private readonly shots = new Map<number, ShotFlight & SentShot>();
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
      const fired = COMMON_MISSILES[shot.missileId] ?? loadoutIn(state.heroes[shot.hero]).abilities.weapon;
      // These stay as first read, or rounding could have it fired twice, and an upgrade could change it in flight.
      const { time, missile } = this.shots.get(shot.id) ?? { time: shot.time, missile: fired };
      this.shots.set(shot.id, { ...shot, time, missile });
    }
    for (const [id, shot] of this.shots) if (shot.endTime < oldest) this.shots.delete(id);
    this.events.push(...state.events.filter((event) => event.serial > this.lastSerial));
    this.events = this.events.filter((event) => event.time >= oldest);
    this.lastSerial = state.events.at(-1)?.serial ?? this.lastSerial;
  }

  /** The shots of `predictedHero`'s weapon are left out: the client has drawn them already. */
  playTo(time: number, predictedHero: number | null): Pick<Scene, "shots" | "fired" | "bursts" | "events"> {
    const since = this.playedTo;
    const shots = [...this.shots.values()].filter(
      (shot) => shot.hero !== predictedHero || shot.missileId >= 0,
    );
    const due = this.events.filter((event) => event.time <= time);
    this.events = this.events.slice(due.length);
    this.playedTo = Math.max(since, time);
    return {
      ...shotsBetween(shots, since, time),
      events: due.map(({ kind, x, y, team, hero }) => ({ kind: EVENT_KINDS[kind], x, y, team, hero })),
    };
  }
}
