import { EVENT_KINDS } from "@nexusfall/shared/content/events";
import { SHOT } from "@nexusfall/shared/content/hero";
import { shotPosition } from "@nexusfall/shared/motion/bullets";
import type { EventState, ShotState, WorldState } from "@nexusfall/shared/protocol/world-state";
import type { Scene, ShotView } from "./scene.ts";

/** Anything older was missed, in a hidden tab or before joining, and is not played late. */
const SECONDS_KEPT = 1;
/** A shot that ends this near the end of its range hit nothing. */
const SPENT_SECONDS = SHOT.range / SHOT.speed - 0.005;

/** Shots and events, held from their arrival until the clock has passed them. */
export class EventQueue {
  private readonly shots = new Set<ShotState>();
  private events: EventState[] = [];
  private lastSerial: number;
  private playedTo: number;

  constructor(state: WorldState) {
    this.lastSerial = state.events.at(-1)?.serial ?? 0;
    this.playedTo = state.time;
  }

  add(state: WorldState): void {
    const oldest = state.time - SECONDS_KEPT;
    for (const shot of state.shots.values()) this.shots.add(shot);
    for (const shot of this.shots) if (shot.endTime < oldest) this.shots.delete(shot);
    this.events.push(...state.events.filter((event) => event.serial > this.lastSerial));
    this.events = this.events.filter((event) => event.time >= oldest);
    this.lastSerial = state.events.at(-1)?.serial ?? this.lastSerial;
  }

  /** The shots of `predictedHero` are left out: the client has drawn them already. */
  playTo(time: number, predictedHero: number | null): Pick<Scene, "shots" | "fired" | "bursts" | "events"> {
    const since = this.playedTo;
    const justNow = (moment: number): boolean => moment > since && moment <= time;
    const shots = [...this.shots].filter((shot) => shot.hero !== predictedHero);
    const due = this.events.filter((event) => event.time <= time);
    this.events = this.events.slice(due.length);
    this.playedTo = Math.max(since, time);
    return {
      shots: shots.filter((shot) => shot.time <= time && time < shot.endTime).map((shot) => view(shot, time)),
      fired: shots.filter((shot) => justNow(shot.time)).map((shot) => view(shot, shot.time)),
      bursts: shots
        .filter((shot) => justNow(shot.endTime) && shot.endTime - shot.time < SPENT_SECONDS)
        .map((shot) => view(shot, shot.endTime)),
      events: due.map(({ kind, x, y, team, hero }) => ({ kind: EVENT_KINDS[kind], x, y, team, hero })),
    };
  }
}

function view(shot: ShotState, time: number): ShotView {
  return { ...shotPosition(shot, time), angle: shot.angle, hero: shot.hero };
}
