import { UNIT_KINDS, type UnitKindName } from "@nexusfall/shared/content/units";
import { COLOUR } from "../palette.ts";
import { helmet, LIVERIES, type Livery, legs, spike, WOOD } from "./anatomy.ts";
import {
  bothSides,
  FIGHTING_POSES,
  glowing,
  type Joint,
  type Part,
  type Pose,
  Puppet,
  part,
} from "./puppet.ts";

type Figure = (livery: Livery, pose: Pose) => Part[];

/** A new kind of unit needs one entry here. Its sides, poses and teams all follow from it. */
const FIGURES: Record<UnitKindName, Figure> = { soldier, archer, brute };

function soldier(livery: Livery, { stride, swing }: Pose): Part[] {
  const { armour, cloth, trim, steel, spiked } = livery;
  const lean = swing * 0.08;
  const hand = bySwing(swing, [-0.1, 0.28, 0.66], [0.22 - stride * 0.08, 0.27, 0.38], [0.4, 0.16, 0.42]);
  const tip = bySwing(swing, [-0.48, 0.3, 1.05], [0.7 - stride * 0.08, 0.3, 0.84], [0.98, 0.02, 0.34]);
  return [
    ...legs(armour, stride, 0.1, 0.065),
    part(cloth, 0.2, [lean / 2, 0, 0.34], [lean, 0, 0.42]),
    ...helmet(livery, [lean, 0, 0.74], 0.22),
    ...(spiked ? [] : [part(cloth, 0.055, [lean + 0.02, 0, 1], [lean - 0.24, 0, 0.92])]),
    spiked
      ? part(cloth, 0.03, [0.26, -0.36, 0.6], [0.32, -0.02, 0.6], [0.3, -0.2, 0.14])
      : part(trim, 0.18, [0.2, -0.22, 0.4]),
    part(livery.ornament, 0.05, [0.3, -0.22, 0.44]),
    part(steel, 0.04, hand, tip),
    part(armour, 0.075, hand),
  ];
}

function archer(
  { armour, cloth, trim, ornament, steel, eyes, spiked }: Livery,
  { stride, swing }: Pose,
): Part[] {
  const reach = swing === 0 ? 0.42 : 0.52;
  const height = swing === 0 ? 0.46 : 0.58;
  const bow = (bend: number, up: number): Joint => [reach - bend, 0.12, height + up];
  const nock = bow(swing < 0 ? 0.42 : 0.17, 0);
  const hood = spiked ? trim : armour;
  return [
    ...legs(armour, stride, 0.08, 0.05),
    part(spiked ? armour : trim, 0.17, [0, 0, 0.3], [0, 0, 0.4]),
    part(cloth, 0.05, [-0.16, 0, 0.56], [-0.3, -0.14, 0.2], [-0.3, 0.14, 0.2]),
    spike(hood, [0, 0, 0.76], spiked ? [-0.14, 0, 1.14] : [-0.36, 0, 0.88], 0.13),
    part(hood, 0.19, [0.01, 0, 0.68]),
    glowing(spiked ? COLOUR.ink : eyes, 0.1, [0.11, 0, 0.66]),
    ...bothSides((side) => [glowing(spiked ? eyes : trim, 0.028, [0.16, side * 0.06, 0.68])]),
    ...bothSides((side) => [
      part(ornament, 0.022, bow(0, 0), bow(0.04, side * 0.22)),
      part(ornament, 0.018, bow(0.04, side * 0.22), bow(0.17, side * 0.4)),
      glowing(steel, 0.007, bow(0.17, side * 0.4), nock),
    ]),
    ...(swing < 0 ? [glowing(steel, 0.018, nock, bow(-0.18, 0))] : []),
  ];
}

function brute(livery: Livery, { stride, swing }: Pose): Part[] {
  const { armour, cloth, trim, ornament, steel, spiked } = livery;
  const lean = swing * 0.14;
  const shoulder = 1.08 - Math.max(swing, 0) * 0.12;
  const hand = bySwing(swing, [-0.05, 0.55, 1.45], [0.25 - stride * 0.1, 0.66, 0.6], [0.68, 0.3, 0.6]);
  const [forward, right, up] = bySwing(swing, [-0.5, 0.45, 1.8], [0.95, 0.7, 0.85], [1.2, 0.1, 0.28]);
  return [
    ...legs(armour, stride * 1.4, 0.24, 0.14),
    part(ornament, 0.3, [0, -0.04, 0.56], [0, 0.04, 0.56]),
    part(cloth, 0.38, [lean, -0.1, shoulder - 0.16], [lean, 0.1, shoulder - 0.16]),
    glowing(spiked ? livery.eyes : trim, 0.085, [lean + 0.34, 0, shoulder - 0.24]),
    ...helmet(livery, [lean + 0.16, 0, shoulder + 0.28], 0.24),
    ...bothSides((side) => [
      part(armour, 0.22, [lean - 0.06, side * 0.52, shoulder + 0.04], [lean + 0.06, side * 0.56, shoulder]),
      spiked
        ? spike(
            ornament,
            [lean, side * 0.56, shoulder + 0.18],
            [lean - 0.1, side * 0.8, shoulder + 0.56],
            0.08,
          )
        : part(ornament, 0.06, [lean, side * 0.66, shoulder + 0.1]),
    ]),
    part(trim, 0.12, [lean, -0.58, shoulder - 0.2], [0.2 + stride * 0.14, -0.6, 0.55]),
    part(trim, 0.12, [lean, 0.56, shoulder - 0.2], hand),
    part(WOOD, 0.05, hand, [forward, right, up]),
    part(armour, 0.14, [hand[0], hand[1] + 0.04, hand[2]]),
    part(
      steel,
      0.07,
      [forward - 0.12, right, up + 0.22],
      [forward + 0.12, right, up + 0.22],
      [forward + 0.12, right, up - 0.2],
      [forward - 0.12, right, up - 0.2],
    ),
    ...(spiked
      ? [spike(ornament, [forward + 0.12, right, up + 0.26], [forward + 0.12, right, up + 0.52], 0.09)]
      : []),
  ];
}

function bySwing(swing: number, raised: Joint, resting: Joint, struck: Joint): Joint {
  return swing < 0 ? raised : swing > 0 ? struck : resting;
}

/** By kind, then team. */
export const UNIT_PUPPETS: Puppet[][] = UNIT_KINDS.map(({ name, radius }) =>
  LIVERIES.map(
    (livery) => new Puppet((pose) => FIGURES[name](livery, pose), FIGHTING_POSES, radius, livery.rim),
  ),
);
