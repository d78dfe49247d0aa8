interface Harm {
  radius: number;
  damage: number;
  /** The speed at which a hero who is hit flies off. */
  knockSpeed: number;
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
}

/** A train of discs that runs along the hazard's line at a steady speed. Its tail arrives as the hazard ends. */
export interface Stream extends Harm {
  shape: "stream";
  /** Seconds of warning before it sets off. */
  delay: number;
  /** From its head to its tail. */
  length: number;
}

export type HazardPart = Bullets | Sweep | Blast | Stream;

/** A hazard is danger whose place is a function of time. `motion/hazards.ts` gives each shape's function. */
export interface HazardKind {
  name: string;
  /** A hero who is touched by several at once is hit by the first. */
  parts: readonly HazardPart[];
  /** It hurts a hero once at most, whichever part does it. */
  hitsOnce: boolean;
  /** It needs the boss, and is gone if that is stunned. */
  endsOnStun?: boolean;
}
