import { TAU } from "../math/angle.ts";
import type { BossStage } from "./boss.ts";

export interface Barrage {
  name: string;
  /** The boss uses it from this stage on. */
  stage: BossStage;
  /** Volleys in one burst, and the seconds from one to the next. */
  volleys: number;
  interval: number;
  /** Radians that each volley turns from the one before. At 0, each is aimed at the hero afresh. */
  turn: number;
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
  { name: "fan",    stage: 0, volleys: 4,  interval: 0.6,  turn: 0,    bullets: 5,  spacing: 0.36,     speed: 8,   curl: 0,    life: 2.5, radius: 0.25, damage: 14 },
  { name: "ring",   stage: 0, volleys: 3,  interval: 0.8,  turn: 0.2,  bullets: 18, spacing: TAU / 18, speed: 6,   curl: 0,    life: 3.5, radius: 0.25, damage: 14 },
  { name: "spiral", stage: 1, volleys: 16, interval: 0.15, turn: 0.3,  bullets: 4,  spacing: TAU / 4,  speed: 6.5, curl: 0.25, life: 3.2, radius: 0.25, damage: 14 },
  { name: "scythe", stage: 1, volleys: 3,  interval: 0.8,  turn: 0,    bullets: 6,  spacing: 0.07,     speed: 7,   curl: 0,    life: 2.8, radius: 0.3,  damage: 20 },
  { name: "whirl",  stage: 2, volleys: 4,  interval: 0.6,  turn: 0.2,  bullets: 16, spacing: TAU / 16, speed: 5.5, curl: -0.3, life: 3.8, radius: 0.3,  damage: 16 },
  { name: "lance",  stage: 2, volleys: 8,  interval: 0.3,  turn: 0,    bullets: 3,  spacing: 0.5,      speed: 11,  curl: 0,    life: 1.8, radius: 0.2,  damage: 12 },
];
