import type { Vec } from "../math/vec.ts";

export interface StoneFlight {
  /** The catapult's id. */
  unit: number;
  team: number;
  from: Vec;
  /** Its mark. */
  to: Vec;
  /** When it was thrown. */
  time: number;
}

/** A digit is an ASCII character, which takes one byte of a schema string. */
const DIGIT_BITS = 7;
const DIGIT_MASK = (1 << DIGIT_BITS) - 1;
const DIGITS = 9;
/** A mark is given in eighths of a unit from a little outside the arena, and its catapult in thirds from the mark. */
const MARK = { steps: 8, least: -32 };
const THROW = { steps: 3, least: -21 };

/** A stone is news once, in the tick of its throw. */
export function writeStone({ unit, team, from, to }: StoneFlight): string {
  const owner = 2 * unit + team;
  const [x, y] = [to.x, to.y].map((place) => Math.round((place - MARK.least) * MARK.steps));
  const back = [from.x - to.x, from.y - to.y].map((way) => Math.round((way - THROW.least) * THROW.steps));
  const digits = [owner >> (2 * DIGIT_BITS), ...[owner, x, y].flatMap((n) => [n >> DIGIT_BITS, n]), ...back];
  return String.fromCharCode(...digits.map((digit) => digit & DIGIT_MASK));
}

export function readStones(news: string, time: number): StoneFlight[] {
  return Array.from({ length: news.length / DIGITS }, (_, index) => {
    const digit = (place: number): number => news.charCodeAt(index * DIGITS + place);
    const pair = (place: number): number => (digit(place) << DIGIT_BITS) | digit(place + 1);
    const owner = (digit(0) << (2 * DIGIT_BITS)) | pair(1);
    const [x, y] = [3, 5].map((place) => pair(place) / MARK.steps + MARK.least);
    const [backX, backY] = [7, 8].map((place) => digit(place) / THROW.steps + THROW.least);
    return { unit: owner >> 1, team: owner & 1, from: { x: x + backX, y: y + backY }, to: { x, y }, time };
  });
}
