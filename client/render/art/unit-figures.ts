import { UNIT_KINDS, type UnitKindName } from "@nexusfall/shared/content/units";
import { TAU } from "@nexusfall/shared/math/angle";
import { lerp } from "@nexusfall/shared/math/scalar";
import { COLOUR } from "../palette.ts";
import { helmet, LIVERIES, type Livery, legs, STONE_COLOUR, spike, WOOD } from "./anatomy.ts";
import {
  bothSides,
  cone,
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
const FIGURES: Record<UnitKindName, Figure> = { soldier, archer, brute, rider, pikeman, catapult };

/** These would take too much of the atlas at its usual fineness. */
const PIXELS_PER_UNIT: Partial<Record<UnitKindName, number>> = { rider: 44, pikeman: 48, catapult: 38 };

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

/** The pike is carried upright, and levelled to fight. */
function pikeman(livery: Livery, { stride, swing }: Pose): Part[] {
  const { armour, cloth, trim, ornament, steel, spiked } = livery;
  const lean = swing * 0.07;
  const butt = bySwing(swing, [-0.5, 0.24, 0.36], [0.12, 0.28, 0.1], [-0.1, 0.2, 0.42]);
  const point = bySwing(swing, [1.15, 0.14, 0.62], [0.36 - stride * 0.04, 0.3, 1.8], [1.55, 0.08, 0.5]);
  const along = (share: number): Joint => between(butt, point, share);
  return [
    ...legs(armour, stride, 0.1, 0.065),
    part(armour, 0.19, [lean / 2, 0, 0.34], [lean, 0, 0.44]),
    ...helmet(livery, [lean, 0, 0.74], 0.2),
    spike(spiked ? trim : ornament, [lean, 0, 0.92], [lean, 0, 1.12], 0.06),
    part(
      spiked ? cloth : trim,
      0.04,
      [0.22, -0.38, 0.66],
      [0.32, 0, 0.66],
      [0.32, 0, 0.1],
      [0.22, -0.38, 0.1],
    ),
    part(ornament, 0.03, [0.33, -0.19, 0.6], [0.33, -0.19, 0.3]),
    part(livery.timber, 0.022, butt, along(0.85)),
    part(spiked ? livery.rim : cloth, 0.055, along(0.78)),
    cone(steel, 0.05, along(0.84), 0.008, point),
    part(armour, 0.07, along(0.3)),
  ];
}

function rider(livery: Livery, { stride, swing }: Pose): Part[] {
  const { armour, cloth, trim, ornament, steel, eyes, spiked } = livery;
  const coat = spiked ? 0x2c181c : 0xe6dccb;
  // The horse rocks as it gallops, and rears for a blow.
  const rise = swing < 0 ? 0.2 : stride * 0.06;
  const seat = 0.84 + rise / 2;
  const hand = bySwing(swing, [-0.14, 0.28, seat + 0.5], [0.16, 0.26, seat + 0.14], [0.34, 0.26, seat]);
  const tip = bySwing(swing, [-0.5, 0.3, seat + 0.8], [0.62, 0.3, seat + 0.56], [0.94, 0.2, seat - 0.3]);
  return [
    ...bothSides((side) => {
      const reach = stride * 0.24 + side * 0.07;
      const lift = Math.abs(stride) * 0.1;
      return [
        cone(coat, 0.08, [0.26, side * 0.11, 0.46 + rise], 0.04, [
          0.32 + reach,
          side * 0.11,
          0.04 + lift + Math.max(rise, 0),
        ]),
        cone(coat, 0.1, [-0.3, side * 0.11, 0.46], 0.04, [-0.36 - reach, side * 0.11, 0.04 + lift]),
        part(armour, 0.06, [0, side * 0.16, seat - 0.06], [0.08, side * 0.24, seat - 0.34]),
      ];
    }),
    cone(trim, 0.07, [-0.5, 0, 0.62], 0.025, [-0.76, 0, 0.44 + Math.abs(stride) * 0.18]),
    part(coat, 0.18, [-0.3, 0, 0.54], [0.26, 0, 0.56 + rise]),
    part(cloth, 0.2, [-0.2, 0, 0.56 + rise / 4], [0.04, 0, 0.57 + rise / 2]),
    cone(coat, 0.14, [0.32, 0, 0.64 + rise], 0.09, [0.5, 0, 0.92 + rise]),
    part(trim, 0.045, [0.24, 0, 0.8 + rise], [0.45, 0, 1.04 + rise]),
    cone(coat, 0.11, [0.53, 0, 0.94 + rise], 0.065, [0.75, 0, 0.8 + rise]),
    ...bothSides((side) => [glowing(eyes, 0.028, [0.6, side * 0.1, 0.95 + rise])]),
    part(cloth, 0.04, [-0.12, 0, seat + 0.24], [-0.46, -0.13, seat + 0.02], [-0.46, 0.13, seat + 0.02]),
    part(cloth, 0.15, [-0.02, 0, seat + 0.02], [0.02, 0, seat + 0.12]),
    ...helmet(livery, [0.04, 0, seat + 0.38], 0.18),
    ...(spiked ? [] : [part(ornament, 0.05, [0.04, 0, seat + 0.6], [-0.22, 0, seat + 0.56])]),
    part(steel, 0.035, hand, tip),
    part(armour, 0.065, hand),
  ];
}

/** Its arm lies back under a stone, is wound lower still, and stands against the crossbar once it has thrown. */
function catapult(
  { armour, cloth, trim, ornament, steel, timber, spiked }: Livery,
  { stride, swing }: Pose,
): Part[] {
  const cup = bySwing(swing, [-0.95, 0, 0.5], [-0.76, 0, 0.92], [0.3, 0, 1.55]);
  const spoke = [Math.cos(stride) * 0.17, Math.sin(stride) * 0.17];
  return [
    ...bothSides((side) => [
      part(timber, 0.07, [-0.66, side * 0.3, 0.3], [0.66, side * 0.3, 0.3]),
      part(timber, 0.06, [0.26, side * 0.3, 0.3], [0.26, side * 0.26, 0.98]),
      part(timber, 0.04, [0.62, side * 0.3, 0.32], [0.28, side * 0.26, 0.9]),
      ...[-0.42, 0.42].flatMap((axle) => [
        part(armour, 0.025, ...wheel([axle, side * 0.46, 0.25], 0.22)),
        part(
          ornament,
          0.035,
          [axle - spoke[0], side * 0.5, 0.25 - spoke[1]],
          [axle + spoke[0], side * 0.5, 0.25 + spoke[1]],
        ),
      ]),
      spiked
        ? spike(ornament, [0.26, side * 0.28, 1.02], [0.42, side * 0.42, 1.36], 0.06)
        : part(ornament, 0.07, [0.26, side * 0.28, 1.06]),
    ]),
    part(timber, 0.06, [-0.6, -0.3, 0.3], [-0.6, 0.3, 0.3]),
    part(cloth, 0.03, [0.68, -0.3, 0.3], [0.68, 0.3, 0.3], [0.42, 0.26, 0.8], [0.42, -0.26, 0.8]),
    part(trim, 0.09, [0.26, -0.2, 0.96], [0.26, 0.2, 0.96]),
    part(steel, 0.1, [0, -0.2, 0.34], [0, 0.2, 0.34]),
    cone(timber, 0.075, [0, 0, 0.36], 0.05, cup),
    part(cloth, 0.15, cup),
    ...(swing > 0 ? [] : [part(STONE_COLOUR, 0.15, [cup[0] + 0.04, 0, cup[2] + 0.14])]),
  ];
}

function wheel([forward, right, up]: Joint, radius: number): Joint[] {
  return Array.from({ length: 10 }, (_, corner): Joint => {
    const angle = (corner * TAU) / 10;
    return [forward + radius * Math.cos(angle), right, up + radius * Math.sin(angle)];
  });
}

function between(from: Joint, to: Joint, share: number): Joint {
  return [lerp(from[0], to[0], share), lerp(from[1], to[1], share), lerp(from[2], to[2], share)];
}

function bySwing(swing: number, raised: Joint, resting: Joint, struck: Joint): Joint {
  return swing < 0 ? raised : swing > 0 ? struck : resting;
}

/** By kind, then team. */
export const UNIT_PUPPETS: Puppet[][] = UNIT_KINDS.map(({ name, radius }) =>
  LIVERIES.map(
    (livery) =>
      new Puppet(
        (pose) => FIGURES[name](livery, pose),
        FIGHTING_POSES,
        radius,
        livery.rim,
        PIXELS_PER_UNIT[name],
      ),
  ),
);
