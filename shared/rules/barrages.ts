import { TAU } from "../math/angle.ts";

export interface Barrage {
  name: string;
  /** Bullets in one volley, centred on the volley's angle. */
  bullets: number;
  /** Radians between neighbouring bullets. */
  spacing: number;
  speed: number;
  /** Radians a second that the whole volley turns about its origin. */
  curl: number;
  /** Seconds that a bullet flies. */
  life: number;
  radius: number;
  damage: number;
}

/** A barrage's row number is its id on the wire. */
// biome-ignore format: a table
export const BARRAGES: readonly Barrage[] = [
  { name: "fan",  bullets: 5,  spacing: 0.3,      speed: 8, curl: 0, life: 2.5, radius: 0.25, damage: 10 },
  { name: "ring", bullets: 20, spacing: TAU / 20, speed: 6, curl: 0, life: 3.5, radius: 0.25, damage: 10 },
];
