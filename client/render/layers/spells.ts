import { TAU } from "@nexusfall/shared/math/angle";
import type { Vec } from "@nexusfall/shared/math/vec";
import { BEAM, SIGIL } from "../art/emblems.ts";
import { PUFF, SHARD, SPARK, STAR, WAVE } from "../art/marks.ts";
import { ARROW, CRESCENT, FIREBALL, ZIGZAG } from "../art/missiles.ts";
import { glow } from "../gpu/tint.ts";
import { COLOUR } from "../palette.ts";
import { type Effects, LOOKS } from "./effects.ts";
import type { Look } from "./particles.ts";

// The looks of `Effects.spells`, and the blasts that are made of them.

// biome-ignore format: a table
export const SPELLS = {
  front:     { sprite: WAVE,     seconds: 0.5,  size: [0.25, 1.04], opacity: 0.85, blend: glow },
  splash:    { sprite: WAVE,     seconds: 0.22, size: [0.4, 1.04],  opacity: 0.6,  blend: glow },
  smear:     { sprite: CRESCENT, seconds: 0.28, size: [0.7, 1],     opacity: 0.6, blend: glow },
  sigil:     { sprite: SIGIL,    seconds: 0.5,  size: [0.6, 1],     spin: 1 },
  beam:      { sprite: BEAM,     seconds: 0.8,  size: [1, 0.8],     blend: glow },
  lightning: { sprite: ZIGZAG,   seconds: 0.26, size: [1, 1] },
  twinkle:   { sprite: STAR,     seconds: 0.35, size: [1, 0.2],     spin: 1 },
  ray:       { sprite: SPARK,    seconds: 0.4,  size: [0.55, 0.2],  travel: 1 },
  dust:      { sprite: PUFF,     seconds: 0.9,  size: [0.25, 0.6],  opacity: 0.45, travel: 1, rise: 0.08 },
  rubble:    { sprite: SHARD,    seconds: 0.7,  size: [0.2, 0.13],  travel: 0.9, hop: 0.6, spin: 7 },
  blaze:     { sprite: FIREBALL, seconds: 0.55, size: [0.8, 0.5],   travel: 0.8, rise: 0.25, spin: 1.5, glares: true },
  volley:    { sprite: ARROW,    seconds: 0.26, size: [1.6, 1.6],   steady: true, travel: 8, hop: 1.5 },
  spent:     { sprite: ARROW,    seconds: 2,    size: [0.9, 0.9],   opacity: 0.8 },
} satisfies Record<string, Look>;

export const RUBBLE = 0x585468;

/** A front and rays that end at the blow's true edge. */
export function shock({ spells }: Effects, { x, y }: Vec, colour: number, radius: number): void {
  spells.add(SPELLS.front, x, y, colour, 0, radius);
  for (let ray = 0; ray < 14; ray++)
    spells.add(SPELLS.ray, x, y, colour, (ray * TAU) / 14, radius * (ray % 2 ? 1 : 0.75));
}

/** Something heavy has hit the ground. */
export function quake(effects: Effects, at: Vec, colour: number, radius: number): void {
  const { spells, scars } = effects;
  const { x, y } = at;
  const puffs = Math.round(radius * 3.3);
  scars.add(LOOKS.crater, x, y, COLOUR.ink, Math.random() * TAU, radius);
  for (let puff = 0; puff < puffs; puff++)
    spells.add(SPELLS.dust, x, y, COLOUR.dust, (puff * TAU) / puffs, radius * 0.95);
  spells.add(LOOKS.blast, x, y, colour, Math.random() * TAU, radius * 0.9);
  shock(effects, at, colour, radius);
  spells.burst(SPELLS.rubble, radius * 3, x, y, RUBBLE, radius);
}

export function fireball(effects: Effects, at: Vec, radius: number): void {
  const { spells } = effects;
  quake(effects, at, COLOUR.fire, radius);
  spells.burst(SPELLS.blaze, radius * 3.6, at.x, at.y, COLOUR.white, radius * 0.95);
  spells.burst(SPELLS.blaze, radius, at.x, at.y, COLOUR.white, radius * 0.4);
  spells.burst(LOOKS.ember, radius * 4, at.x, at.y, COLOUR.fire, radius);
}

export function crumble({ spells }: Effects, { x, y }: Vec, colour: number): void {
  spells.burst(SPELLS.dust, 3, x, y + 0.4, COLOUR.dust, 1.8);
  spells.burst(SPELLS.rubble, 5, x, y, colour, 2);
}
