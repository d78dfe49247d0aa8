import { UNIT_KINDS, type UnitKindName } from "@nexusfall/shared/rules/units";
import { COLOUR } from "../palette.ts";
import {
  bothSides,
  FIGHTING_POSES,
  glowing,
  type Joint,
  type Part,
  type Pose,
  Puppet,
  part,
  WALKING_POSES,
} from "./puppet.ts";

interface Livery {
  armour: number;
  cloth: number;
  trim: number;
  /** Horns, bows and buckles. */
  ornament: number;
  steel: number;
  eyes: number;
  rim: number;
  spiked: boolean;
}

/** By team: pale and rounded against dark, spiked and edged with embers. */
// biome-ignore format: a table
const LIVERIES: readonly Livery[] = [
  { armour: 0xc2d8f0, cloth: 0x3f8ff0, trim: 0x7cc8fa, ornament: 0xd8c08a, steel: 0xd6e2ee, eyes: 0x14203c, rim: COLOUR.ink, spiked: false },
  { armour: 0x24141e, cloth: 0x7c1014, trim: 0xa81e14, ornament: 0xf09848, steel: 0x9c8e94, eyes: 0xffd060, rim: 0xff6a24,   spiked: true },
];
const WOOD = 0x9a7248;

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

/** A plumed champion in a wide cape, who levels a staff with a burning tip. */
function hero(livery: Livery, { stride }: Pose, cape: number): Part[] {
  const { armour, trim, ornament } = livery;
  const billow = 0.4 + Math.abs(stride) * 0.24;
  const hem = 0.14 + Math.abs(stride) * 0.16;
  return [
    ...legs(armour, stride * 1.3, 0.14, 0.095),
    part(
      cape,
      0.07,
      [-0.12, -0.26, 0.8],
      [-0.12, 0.26, 0.8],
      [-billow, 0.46, hem],
      [-billow - 0.24, 0, hem],
      [-billow, -0.46, hem],
    ),
    part(cape, 0.25, [0, 0, 0.44], [0, 0, 0.54]),
    part(armour, 0.2, [0.08, -0.04, 0.64], [0.08, 0.04, 0.64]),
    ...helmet(livery, [0.05, 0, 1.02], 0.28),
    part(cape, 0.1, [0.04, 0, 1.36], [-0.2, 0, 1.36]),
    part(cape, 0.075, [-0.24, 0, 1.34], [-billow, 0, 1.06]),
    ...bothSides((side) => [part(ornament, 0.13, [-0.04, side * 0.32, 0.72], [0.04, side * 0.34, 0.7])]),
    part(WOOD, 0.04, [-0.1, 0.42, 0.44], [0.72, 0.14, 0.56]),
    part(armour, 0.09, [0.26, 0.36, 0.52]),
    part(ornament, 0.14, [0.8, 0.1, 0.58]),
    glowing(livery.spiked ? livery.eyes : trim, 0.1, [0.82, 0.11, 0.59]),
  ];
}

function legs(colour: number, stride: number, apart: number, radius: number): Part[] {
  return bothSides((side) => [
    part(colour, radius, [0, side * apart, radius * 3.5], [side * stride * 0.17, side * apart, radius]),
  ]);
}

function helmet(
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

function spike(colour: number, [forward, right, up]: Joint, tip: Joint, girth: number): Part {
  return part(
    colour,
    0.008,
    [forward - girth, right, up],
    [forward, right + girth, up],
    [forward + girth, right - girth, up],
    tip,
  );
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

function heroPuppet(livery: Livery, cape: number): Puppet {
  return new Puppet((pose) => hero(livery, pose, cape), WALKING_POSES, 0.6, COLOUR.ink);
}

/** By team. */
export const HERO_PUPPETS = [heroPuppet(LIVERIES[0], 0x2a62e0), heroPuppet(LIVERIES[1], 0xe8401e)];
export const OWN_HERO_PUPPETS = LIVERIES.map((livery) => heroPuppet(livery, 0xffc22e));
