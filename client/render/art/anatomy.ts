import { COLOUR } from "../palette.ts";
import { bothSides, glowing, type Joint, type Part, part } from "./puppet.ts";

export interface Livery {
  armour: number;
  cloth: number;
  trim: number;
  /** Horns, bows and buckles. */
  ornament: number;
  steel: number;
  /** Pikes and catapults. */
  timber: number;
  eyes: number;
  rim: number;
  spiked: boolean;
}

/** By team: pale and rounded against dark, spiked and edged with embers. */
// biome-ignore format: a table
export const LIVERIES: readonly Livery[] = [
  { armour: 0xc2d8f0, cloth: 0x4896f2, trim: 0x7cc8fa, ornament: 0xd8c08a, steel: 0xd6e2ee, timber: 0xdcc49c, eyes: 0x14203c, rim: COLOUR.ink, spiked: false },
  { armour: 0x20101a, cloth: 0x780c12, trim: 0xa01612, ornament: 0xf8b070, steel: 0x9c8e96, timber: 0x381c1c, eyes: 0xffd060, rim: 0xff6a24,   spiked: true },
];
export const WOOD = 0x9a7248;
/** A catapult's. It is dull, so that nobody takes it for a bullet. */
export const STONE_COLOUR = 0x8e8a86;

export function legs(colour: number, stride: number, apart: number, radius: number): Part[] {
  return bothSides((side) => [
    part(colour, radius, [0, side * apart, radius * 3.5], [side * stride * 0.17, side * apart, radius]),
  ]);
}

export function helmet(
  { armour, ornament, eyes, spiked }: Livery,
  [forward, right, up]: Joint,
  radius: number,
): Part[] {
  const at = (ahead: number, aside: number, above: number): Joint => [
    forward + ahead * radius,
    right + aside * radius,
    up + above * radius,
  ];
  const face = spiked
    ? bothSides((side) => [
        glowing(eyes, radius * 0.17, at(0.85, side * 0.3, -0.05), at(0.72, side * 0.52, 0.1)),
        spike(ornament, at(0.1, side * 0.8, 0.45), at(0.55, side * 1.4, 1.55), radius * 0.26),
      ])
    : [
        glowing(eyes, radius * 0.16, at(0.78, -0.45, 0.15), at(0.5, 0.68, 0.15)),
        glowing(eyes, radius * 0.11, at(0.75, 0.1, 0.1), at(0.7, 0.1, -0.45)),
      ];
  return [part(armour, radius, at(0, 0, 0)), ...face];
}

export function spike(colour: number, [forward, right, up]: Joint, tip: Joint, girth: number): Part {
  return part(
    colour,
    0.008,
    [forward - girth, right, up],
    [forward, right + girth, up],
    [forward + girth, right - girth, up],
    tip,
  );
}
