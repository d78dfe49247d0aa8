import type { Vec } from "../math/vec.ts";
import { digitsOf, readRecords } from "./digits.ts";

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

/** Its catapult's id and team, its mark, and the way from there back to the catapult. */
const OWNER = { digits: 3, min: 0, step: 1 };
const MARK = { digits: 2, min: -32, step: 1 / 8 };
const BACK = { digits: 1, min: -21, step: 1 / 3 };
const NUMBERS = [OWNER, MARK, MARK, BACK, BACK];

/** A stone is news once, in the tick of its throw. */
export function writeStone({ unit, team, from, to }: StoneFlight): string {
  const values = [2 * unit + team, to.x, to.y, from.x - to.x, from.y - to.y];
  return values.map((value, place) => digitsOf(value, NUMBERS[place])).join("");
}

export function readStones(news: string, time: number): StoneFlight[] {
  return readRecords(news, NUMBERS).map(([owner, x, y, backX, backY]) => {
    return { unit: owner >> 1, team: owner & 1, from: { x: x + backX, y: y + backY }, to: { x, y }, time };
  });
}
