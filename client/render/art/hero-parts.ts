import { COLOUR, mix } from "../palette.ts";
import { helmet, type Livery } from "./anatomy.ts";
import { bothSides, cone, glowing, type Joint, type Part, type Pose, part } from "./puppet.ts";

// A hero's weapon is not part of its figure: it is drawn apart, so that it can turn and swing while the legs walk.

/** A hero's `cloth` is its own colour, which is brighter than its army's. */
export type Figure = (livery: Livery, pose: Pose) => Part[];

/** Lengths are in the figure's own units. */
export interface ClassLook {
  figure: Figure;
  height: number;
  /** The ground that a cycle of its legs covers, and how far it bobs and rocks (in radians) meanwhile. */
  stride: number;
  bob: number;
  rock: number;
  /** How far an attack throws it forward. */
  lunge: number;
}

const SHADOWED_FACE = 0x120e1c;

export function horseman(livery: Livery, stride: number): Part[] {
  const { armour, cloth, ornament, eyes, spiked } = livery;
  const coat = spiked ? 0x30202a : 0xcfc8c4;
  const nod = stride * 0.04;
  const leg = (hip: number, side: number, swing: number): Part =>
    cone(coat, 0.11, [hip, side * 0.16, 0.48], 0.06, [
      hip + swing * 0.3,
      side * 0.17,
      0.06 + Math.abs(swing) * 0.12,
    ]);
  return [
    ...bothSides((side) => [
      leg(0.34, side, stride + side * 0.25),
      leg(-0.4, side, -stride + side * 0.25),
      part(armour, 0.08, [0.02, side * 0.2, 1], [0.1, side * 0.33, 0.64]),
      cone(coat, 0.045, [0.58 + nod, side * 0.09, 1.24], 0.01, [0.54 + nod, side * 0.12, 1.36]),
      glowing(eyes, 0.03, [0.76 + nod, side * 0.12, 1.16]),
      part(ornament, 0.11, [-0.02, side * 0.24, 1.27]),
    ]),
    cone(cloth, 0.05, [-0.62, 0, 0.78], 0.1, [-0.86, 0, 0.48 + Math.abs(stride) * 0.22]),
    part(coat, 0.26, [-0.38, 0, 0.64], [0.32, 0, 0.64]),
    part(cloth, 0.27, [-0.32, 0, 0.7], [0.26, 0, 0.7]),
    part(cloth, 0.06, [0.24, 0, 1], [0.5 + nod, 0, 1.26]),
    cone(coat, 0.2, [0.4, 0, 0.76], 0.13, [0.6 + nod, 0, 1.1]),
    cone(coat, 0.15, [0.66 + nod, 0, 1.14], 0.09, [0.94 + nod, 0, 0.96]),
    cone(cloth, 0.17, [-0.04, 0, 1.04], 0.2, [-0.02, 0, 1.2]),
    ...helmet(livery, [0, 0, 1.54], 0.23),
    ...(spiked ? [] : [part(cloth, 0.075, [0, -0.17, 1.8], [0, 0, 1.87], [0, 0.17, 1.8])]),
  ];
}

export function cloak({ cloth }: Livery, shoulder: number, spread: number, billow: number): Part {
  const [back, hem] = [-0.38 - billow, 0.14 + billow];
  return part(
    mix(cloth, COLOUR.ink, 0.15),
    0.06,
    [-0.14, -spread * 0.6, shoulder],
    [-0.14, spread * 0.6, shoulder],
    [back, spread, hem],
    [back - 0.24, 0, hem],
    [back, -spread, hem],
  );
}

export function hoodedFace(
  { spiked, eyes, trim }: Livery,
  [forward, right, up]: Joint,
  radius: number,
): Part[] {
  return [
    glowing(SHADOWED_FACE, radius, [forward, right, up]),
    ...bothSides((side) => [
      glowing(spiked ? eyes : trim, 0.042, [forward + radius * 0.6, side * 0.085, up + 0.04]),
    ]),
  ];
}

/** Every red figure has them, whatever it wears on its head. */
export function horns({ spiked, ornament }: Livery, [forward, , up]: Joint, apart: number): Part[] {
  if (!spiked) return [];
  return bothSides((side) => [
    cone(ornament, 0.065, [forward, side * apart, up], 0.01, [
      forward + 0.14,
      side * (apart + 0.2),
      up + 0.34,
    ]),
  ]);
}
