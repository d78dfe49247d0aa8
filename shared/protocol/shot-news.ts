import { TAU, wrapAngle } from "../math/angle.ts";
import { clamp } from "../math/scalar.ts";
import type { ShotFlight } from "../motion/shots.ts";

export interface SentShot extends Omit<ShotFlight, "missile"> {
  id: number;
  hero: number;
  /** An index into `COMMON_MISSILES`, or -1 for the hero's weapon. */
  missileId: number;
}

/** A digit is an ASCII character, which takes one byte of a schema string. */
const BASE = 128;
const ID_DIGITS = 2;

/** Each number of a shot: how many digits it takes, the least that it can be, and its step. */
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
type NumberFormat = (typeof NUMBERS)["id"];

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
  const shots: SentShot[] = [];
  let place = 0;
  function read({ digits, min, step }: NumberFormat): number {
    let steps = 0;
    for (let digit = 0; digit < digits; digit++) steps = steps * BASE + news.charCodeAt(place++);
    return min + steps * step;
  }
  while (place < news.length) {
    const [id, hero, missileId, x, y, angle, age, flight] = Object.values(NUMBERS).map(read);
    shots.push({ id, hero, missileId, x, y, angle, time: now - age, endTime: now - age + flight });
  }
  return shots;
}

function digitsOf(value: number, { digits, min, step }: NumberFormat): string {
  let steps = clamp(Math.round((value - min) / step), 0, BASE ** digits - 1) | 0;
  let text = "";
  for (let digit = 0; digit < digits; digit++) {
    text = String.fromCharCode(steps % BASE) + text;
    steps = (steps / BASE) | 0;
  }
  return text;
}
