import { type ShotFlight, shotPosition } from "@nexusfall/shared/motion/shots";
import type { ShotView } from "./scene.ts";

/** A shot that ends within this many seconds of the end of its range hit nothing. */
const SPENT_TOLERANCE = 0.005;

export function shotView(shot: ShotFlight & { hero: number }, time: number): ShotView {
  return { ...shotPosition(shot, time), angle: shot.angle, hero: shot.hero, weapon: shot.weapon };
}

export function hasHit({ time, endTime, weapon }: ShotFlight): boolean {
  return endTime - time < weapon.range / weapon.speed - SPENT_TOLERANCE;
}
