import { TAU, wrapAngle } from "../math/angle.ts";
import type { ShotFlight } from "../motion/shots.ts";
import { BASE, digitsOf, readRecords } from "./digits.ts";

export interface SentShot extends Omit<ShotFlight, "missile"> {
  id: number;
  hero: number;
  /** An index into `COMMON_MISSILES`, or -1 for the hero's weapon. */
  missileId: number;
}

const ID_DIGITS = 2;

const NUMBERS = {
  id: { digits: ID_DIGITS, min: 0, step: 1 },
  hero: { digits: 2, min: 0, step: 1 },
  missileId: { digits: 1, min: -1, step: 1 },
  x: { digits: 3, min: -2048, step: 1 / 512 },
  y: { digits: 3, min: -2048, step: 1 / 512 },
  angle: { digits: 2, min: -Math.PI, step: TAU / BASE ** 2 },
  /** Seconds since it was fired, and from then to its end. */
  age: { digits: 2, min: 0, step: 1 / 2048 },
  flight: { digits: 2, min: 0, step: 1 / 2048 },
};

/**
 * A shot is news twice at most: when it is fired, and when a hit brings its end forward. A tick's news is one
 * string, since a schema for each shot took more of the server's time than all the heroes did.
 */
export function writeShot(shot: Omit<SentShot, "missileId">, missileId: number, now: number): string {
  return (
    digitsOf(shot.id % BASE ** ID_DIGITS, NUMBERS.id) +
    digitsOf(shot.hero, NUMBERS.hero) +
    digitsOf(missileId, NUMBERS.missileId) +
    digitsOf(shot.x, NUMBERS.x) +
    digitsOf(shot.y, NUMBERS.y) +
    digitsOf(wrapAngle(shot.angle), NUMBERS.angle) +
    digitsOf(now - shot.time, NUMBERS.age) +
    digitsOf(shot.endTime - shot.time, NUMBERS.flight)
  );
}

/** Ids come round again, but only long after a shot has ended. */
export function readShots(news: string, now: number): SentShot[] {
  return readRecords(news, Object.values(NUMBERS)).map(([id, hero, missileId, x, y, angle, age, flight]) => {
    return { id, hero, missileId, x, y, angle, time: now - age, endTime: now - age + flight };
  });
}
