import { type ShotFlight, shotPosition } from "@nexusfall/shared/motion/shots";
import type { Scene, ShotView } from "./scene.ts";

/** A shot that ends within this many seconds of the end of its range hit nothing. */
const SPENT_TOLERANCE = 0.005;

export function shotView(shot: ShotFlight & { hero: number }, time: number): ShotView {
  const { angle, hero, missile } = shot;
  const { x, y } = shotPosition(shot, time);
  return {
    x,
    y,
    angle,
    hero,
    missile,
    flown: (time - shot.time) * missile.speed,
    reach: (shot.endTime - shot.time) * missile.speed,
  };
}

/** Whether its end is worth showing: it has hit something, it brings a volley, or it pierces and then explodes. */
export function bursts({ time, endTime, missile }: ShotFlight): boolean {
  const hasHit = endTime - time < missile.range / missile.speed - SPENT_TOLERANCE;
  const bringsVolley = "volley" in missile && missile.volley !== null;
  return hasHit || bringsVolley || (missile.pierce > 0 && missile.splash > 0);
}

/** Those that are in the air at `time`, and those that were fired or have burst since `since`. */
export function shotsBetween(
  shots: readonly (ShotFlight & { hero: number })[],
  since: number,
  time: number,
): Pick<Scene, "shots" | "fired" | "bursts"> {
  const justNow = (moment: number): boolean => moment > since && moment <= time;
  return {
    shots: shots
      .filter((shot) => shot.time <= time && time < shot.endTime)
      .map((shot) => shotView(shot, time)),
    fired: shots.filter((shot) => justNow(shot.time)).map((shot) => shotView(shot, shot.time)),
    bursts: shots
      .filter((shot) => justNow(shot.endTime) && bursts(shot))
      .map((shot) => shotView(shot, shot.endTime)),
  };
}
