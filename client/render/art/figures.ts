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
  steel: number;
  eyes: number;
  rim: number;
  spiked: boolean;
}

/** By team: pale and rounded against dark, spiked and edged with embers. */
// biome-ignore format: a table
const LIVERIES: readonly Livery[] = [
  { armour: 0xc6dcf2, cloth: 0x4a9cf0, trim: 0x8fd4ff, steel: 0xdde8f2, eyes: 0x14203c, rim: 0x0c1428, spiked: false },
  { armour: 0x35171e, cloth: 0x7c1418, trim: 0xd8401c, steel: 0x7a5c5c, eyes: 0xffb43c, rim: 0xb8321a, spiked: true },
];
const WOOD = 0x9a7248;

type Figure = (livery: Livery, pose: Pose) => Part[];

/** A new kind of unit needs one entry here. Its sides, poses and teams all follow from it. */
const FIGURES: Record<UnitKindName, Figure> = { soldier, archer, brute };

function soldier(livery: Livery, { stride, swing }: Pose): Part[] {
  const { armour, cloth, trim, steel, spiked } = livery;
  const lean = swing * 0.08;
  const hand = bySwing(swing, [-0.1, 0.28, 0.66], [0.16 - stride * 0.08, 0.27, 0.38], [0.4, 0.16, 0.42]);
  const tip = bySwing(swing, [-0.48, 0.3, 1.05], [0.4 - stride * 0.1, 0.3, 0.92], [0.98, 0.02, 0.34]);
  return [
    ...legs(armour, stride, 0.1, 0.065),
    part(cloth, 0.18, [lean / 2, 0, 0.32], [lean, 0, 0.44]),
    ...helmet(livery, [lean, 0, 0.74], 0.2),
    ...(spiked ? [] : [part(cloth, 0.055, [lean + 0.05, 0, 0.97], [lean - 0.18, 0, 0.92])]),
    spiked
      ? part(cloth, 0.03, [0.26, -0.36, 0.6], [0.32, -0.02, 0.6], [0.3, -0.2, 0.14])
      : part(armour, 0.17, [0.2, -0.22, 0.4]),
    part(trim, 0.05, [0.34, -0.24, 0.43]),
    part(steel, 0.04, hand, tip),
    part(armour, 0.075, hand),
  ];
}

function archer({ armour, cloth, trim, steel, eyes, spiked }: Livery, { stride, swing }: Pose): Part[] {
  const reach = swing === 0 ? 0.3 : 0.44;
  const height = swing === 0 ? 0.46 : 0.58;
  const bow = (bend: number, up: number): Joint => [reach - bend, 0.12, height + up];
  const nock = bow(swing < 0 ? 0.42 : 0.17, 0);
  const stave = spiked ? trim : 0xe0c890;
  return [
    ...legs(armour, stride, 0.08, 0.05),
    part(spiked ? armour : trim, 0.05, [0, -0.17, 0.2], [0, 0.17, 0.2], [0, 0, 0.6]),
    part(spiked ? armour : trim, 0.14, [0, 0, 0.32], [0, 0, 0.42]),
    part(WOOD, 0.055, [-0.2, 0.06, 0.32], [-0.28, -0.08, 0.66]),
    part(spiked ? cloth : trim, 0.175, [0, 0, 0.68]),
    part(
      spiked ? cloth : trim,
      0.03,
      [0.08, 0.04, 0.8],
      [-0.12, -0.04, 0.7],
      spiked ? [-0.1, 0, 1.12] : [-0.3, 0, 0.86],
    ),
    glowing(spiked ? COLOUR.ink : 0x1c2c50, 0.095, [0.1, 0, 0.66]),
    ...bothSides((side) => [glowing(spiked ? eyes : armour, 0.026, [0.15, side * 0.05, 0.68])]),
    ...bothSides((side) => [
      part(stave, 0.022, bow(0, 0), bow(0.04, side * 0.22)),
      part(stave, 0.018, bow(0.04, side * 0.22), bow(0.17, side * 0.4)),
      glowing(steel, 0.007, bow(0.17, side * 0.4), nock),
    ]),
    ...(swing < 0 ? [glowing(steel, 0.018, nock, bow(-0.18, 0))] : []),
  ];
}

function brute(livery: Livery, { stride, swing }: Pose): Part[] {
  const { armour, cloth, trim, steel, spiked } = livery;
  const lean = swing * 0.14;
  const shoulder = 1.08 - Math.max(swing, 0) * 0.12;
  const hand = bySwing(swing, [-0.05, 0.5, 1.45], [0.3 - stride * 0.1, 0.6, 0.62], [0.68, 0.3, 0.6]);
  const [forward, right, up] = bySwing(swing, [-0.55, 0.4, 1.8], [0.62, 0.62, 1.2], [1.2, 0.1, 0.28]);
  return [
    ...legs(armour, stride * 1.4, 0.24, 0.14),
    part(cloth, 0.32, [0, 0, 0.56]),
    part(armour, 0.43, [lean, 0, shoulder - 0.16]),
    glowing(spiked ? livery.eyes : cloth, 0.085, [lean + 0.38, 0, shoulder - 0.22]),
    ...helmet(livery, [lean + 0.2, 0, shoulder + 0.26], 0.2),
    ...bothSides((side) => [
      part(cloth, 0.23, [lean, side * 0.46, shoulder + 0.04]),
      ...(spiked
        ? [spike(trim, [lean, side * 0.52, shoulder + 0.2], [lean - 0.1, side * 0.74, shoulder + 0.6], 0.08)]
        : []),
    ]),
    part(armour, 0.15, [lean, -0.56, shoulder - 0.2], [0.2 + stride * 0.14, -0.58, 0.55]),
    part(armour, 0.14, [lean, 0.54, shoulder - 0.14], hand),
    part(WOOD, 0.05, hand, [forward, right, up]),
    part(steel, 0.19, [forward - 0.1, right, up + 0.05], [forward + 0.1, right, up - 0.05]),
    ...(spiked ? [spike(trim, [forward, right, up + 0.12], [forward + 0.12, right, up + 0.44], 0.08)] : []),
  ];
}

/** A caped champion, who levels a staff with a burning tip. */
function hero(livery: Livery, { stride }: Pose, cape: number, gem: number): Part[] {
  const billow = 0.42 + Math.abs(stride) * 0.22;
  const hem = 0.16 + Math.abs(stride) * 0.14;
  return [
    ...legs(livery.armour, stride * 1.3, 0.13, 0.085),
    part(
      cape,
      0.05,
      [-0.14, -0.26, 0.86],
      [-0.14, 0.26, 0.86],
      [-billow, 0.42, hem],
      [-billow - 0.16, 0, hem],
      [-billow, -0.42, hem],
    ),
    part(cape, 0.21, [0, 0, 0.44], [0.02, 0, 0.56]),
    part(livery.armour, 0.22, [0.03, 0, 0.68]),
    ...helmet(livery, [0.04, 0, 1.08], 0.24),
    ...bothSides((side) => [
      part(cape, 0.13, [0, side * 0.28, 0.82]),
      part(cape, 0.025, [0.06, side * 0.22, 1.12], [-0.1, side * 0.22, 1.06], [-0.2, side * 0.36, 1.54]),
    ]),
    part(WOOD, 0.035, [-0.2, 0.3, 0.48], [0.72, 0.14, 0.56]),
    part(livery.armour, 0.085, [0.24, 0.27, 0.54]),
    part(gem, 0.11, [0.8, 0.13, 0.58]),
  ];
}

function legs(colour: number, stride: number, apart: number, radius: number): Part[] {
  return bothSides((side) => [
    part(colour, radius, [0, side * apart, radius * 3.5], [side * stride * 0.17, side * apart, radius]),
  ]);
}

function helmet({ armour, trim, eyes, spiked }: Livery, [forward, right, up]: Joint, radius: number): Part[] {
  const at = (ahead: number, aside: number, above: number): Joint => [
    forward + ahead * radius,
    right + aside * radius,
    up + above * radius,
  ];
  const face = spiked
    ? bothSides((side) => [
        glowing(eyes, radius * 0.17, at(0.85, side * 0.3, -0.05), at(0.72, side * 0.52, 0.1)),
        spike(trim, at(0, side * 0.75, 0.5), at(0.4, side * 1.3, 1.8), radius * 0.28),
      ])
    : [glowing(eyes, radius * 0.17, at(0.75, -0.5, 0), at(0.75, 0.5, 0))];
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
  return new Puppet((pose) => hero(livery, pose, cape, livery.trim), WALKING_POSES, 0.6, COLOUR.ink);
}

/** By team. */
export const HERO_PUPPETS = [heroPuppet(LIVERIES[0], 0x2a62e0), heroPuppet(LIVERIES[1], 0xe8401e)];
export const OWN_HERO_PUPPETS = LIVERIES.map((livery) => heroPuppet(livery, 0xffc22e));
