// Every context of the range coder: what is coded in it, and how many cases it tells apart.
import { EVEN_ODDS, LARGE_CONTEXTS, SMALL_CONTEXTS } from "./range-coder.ts";
import { AGE_BITS, HEADINGS, MAX_AGE } from "./tracks.ts";

/** Recordings hold these frames, so the format must not change when the game gains a kind. */
export const MAX_KINDS = 16;
/** In steps of speed. Faster units share its contexts. */
export const TOP_SPEED = 16;

const GAITS = 6;
/** The gait of an id with no unit. */
export const UNUSED = GAITS - 1;
/** Attacking, standing, or walking at one of three paces. */
export function gaitOf(attacking: number, speed: number): number {
  if (speed === 0) return 1 - attacking;
  return speed < 8 ? 2 : speed < 13 ? 3 : 4;
}

const MOVES = 6;
/** What a record does to a track: it stands, stops, starts, or goes on from a new, middling or old course. */
export function moveOf(speed: number, newSpeed: number, age: number): number {
  if (newSpeed === 0) return speed === 0 ? 0 : 1;
  if (speed === 0) return 2;
  return age < 3 ? 3 : age < 9 ? 4 : 5;
}

export const TRENDS = 7;
/** A change's sign and rough size. */
export function trendOf(change: number): number {
  const size = Math.abs(change);
  return 3 + Math.sign(change) * (size < 2 ? size : size < 5 ? 2 : 3);
}

let count = 0;
function reserve(contexts: number): number {
  count += contexts;
  return count - contexts;
}

/** The first context for each. */
export const CONTEXT = {
  /** These come first, since a track's `status` is its context. */
  hasRecord: reserve(GAITS << AGE_BITS),
  hasNews: reserve(GAITS),
  hasDied: reserve(GAITS),
  isReborn: reserve(1),
  attacking: reserve(GAITS),
  healthChange: reserve(MAX_KINDS * SMALL_CONTEXTS),

  isMoving: reserve(TOP_SPEED + 1),
  speedChange: reserve((TOP_SPEED + 1) * SMALL_CONTEXTS),
  turn: reserve(MOVES * SMALL_CONTEXTS),
  isAbrupt: reserve(1),
  jump: reserve(LARGE_CONTEXTS),
  lagAlong: reserve(MOVES * TRENDS * SMALL_CONTEXTS),
  lagAcross: reserve(MOVES * TRENDS * SMALL_CONTEXTS),

  generation: reserve(SMALL_CONTEXTS),
  team: reserve(2),
  kind: reserve(SMALL_CONTEXTS),
  wounds: reserve(SMALL_CONTEXTS),
  isBornAttacking: reserve(1),
  x: reserve(LARGE_CONTEXTS),
  y: reserve(LARGE_CONTEXTS),
  heading: reserve(2 * HEADINGS),

  hasLearned: reserve(2),
  isAlive: reserve(1),
  speed: reserve(SMALL_CONTEXTS),
  lag: reserve(2 * SMALL_CONTEXTS),
  age: reserve(MAX_AGE + 1),
} as const;

/** Odds that have learned nothing yet. */
export function evenOdds(): Uint16Array {
  return new Uint16Array(count).fill(EVEN_ODDS);
}
