import type { BossEventKind } from "./bosses/events.ts";

interface Harm {
  radius: number;
  damage: number;
  /** The speed at which a hero who is hit flies off. */
  knockSpeed: number;
  /** To each unit that it throws aside, and each second to those that stand in it. Without either, it passes over them. */
  unitDamage?: number;
  unitBurn?: number;
  /** It is the boss's own body, which a shield can stop. */
  isBody?: boolean;
}

/** Bullets that fly outwards, over walls and through heroes, for as long as the hazard lasts. */
export interface Bullets extends Harm {
  shape: "bullets";
  /** How many (at most 32), centred on the hazard's direction, and the radians between neighbours. */
  bullets: number;
  spacing: number;
  speed: number;
  /** Radians a second that they all turn about their origin. */
  curl: number;
  /** How far from the origin they start. */
  muzzle: number;
}

/** A disc that lunges along the hazard's line, by the charge curve. */
export interface Sweep extends Harm {
  shape: "sweep";
  /** The share of the hazard's time at which it stops hurting. */
  until: number;
}

/** A disc at the end of the hazard's line. For one instant, it hurts a hero whose centre is inside it. */
export interface Blast extends Harm {
  shape: "blast";
  /** The share of the hazard's time at which it lands. */
  at: number;
  /** What is announced as it lands. */
  event: BossEventKind;
}

/** A train of discs that runs along the hazard's line at a steady speed. Its tail arrives as the hazard ends. */
export interface Stream extends Harm {
  shape: "stream";
  /** Seconds of warning before it sets off. */
  delay: number;
  /** From its head to its tail. */
  length: number;
}

/** A circle about the hazard's origin, which grows or shrinks steadily until the hazard ends. `radius` is half its width. */
export interface Ring extends Harm {
  shape: "ring";
  delay: number;
  from: number;
  to: number;
  /** Radians of it that are left open, about the hazard's direction. */
  gap: number;
}

/** Straight arms from the hazard's origin, evenly spaced. The first starts along the hazard's direction. */
export interface Beam extends Harm {
  shape: "beam";
  delay: number;
  arms: number;
  /** Radians that they turn, clockwise, until the hazard ends. */
  turn: number;
  /** How far from the origin they start and end. */
  from: number;
  to: number;
}

export type HazardPart = Bullets | Sweep | Blast | Stream | Ring | Beam;

/** A hazard is danger whose place is a function of time. `motion/hazards.ts` gives each shape's function. */
export interface HazardKind {
  name: string;
  /** A hero who is touched by several at once is hit by the first. */
  parts: readonly HazardPart[];
  /** It hurts a hero once at most, whichever part does it. */
  hitsOnce: boolean;
  /** It needs the boss, and is gone if that is stunned. */
  endsOnStun?: boolean;
  /** It needs the boss only for this many seconds, until it is thrown. */
  heldSeconds?: number;
  /** It has been baited, and will end with the boss stunned. */
  stuns?: boolean;
}
