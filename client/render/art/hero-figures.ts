import type { ClassName } from "@nexusfall/shared/content/heroes/classes";
import { TAU } from "@nexusfall/shared/math/angle";
import { COLOUR, mix } from "../palette.ts";
import { helmet, LIVERIES, type Livery, legs, WOOD } from "./anatomy.ts";
import { bothSides, cone, glowing, type Joint, type Part, type Pose, Puppet, part } from "./puppet.ts";

// A hero's weapon is not part of its figure: it is drawn apart, so that it can turn and swing while the legs walk.

/** A hero's `cloth` is its own colour, which is brighter than its army's. */
type Figure = (livery: Livery, pose: Pose) => Part[];

/** Lengths are in the figure's own units. */
interface ClassLook {
  figure: Figure;
  height: number;
  /** The ground that a cycle of its legs covers, and how far it bobs and rocks (in radians) meanwhile. */
  stride: number;
  bob: number;
  rock: number;
  /** How far an attack throws it forward. */
  lunge: number;
}

// biome-ignore format: a table
export const CLASS_LOOKS: Record<ClassName, ClassLook> = {
  ranger:  { figure: ranger,  height: 1.35, stride: 2.2, bob: 0.1,  rock: 0,    lunge: -0.1 },
  knight:  { figure: knight,  height: 1.5,  stride: 3,   bob: 0.06, rock: 0.07, lunge: 0.3 },
  mage:    { figure: mage,    height: 1.8,  stride: 4.5, bob: 0.12, rock: 0,    lunge: -0.14 },
  marshal: { figure: marshal, height: 1.95, stride: 2.6, bob: 0.1,  rock: 0.05, lunge: 0.16 },
};

const LEATHER = 0x5c3c28;
const SHADOWED_FACE = 0x120e1c;
// Four large figures a class would overfill the atlas, so they have fewer poses than a unit, and are a little coarser.
const POSES: Pose[] = [0, -1, 1].map((stride) => ({ stride, swing: 0 }));
const STEPS = [1, 0, 2, 0];
const PIXELS_PER_UNIT = 52;

/** The pose of a hero or a rider that is this far, from 0 to 1, through a cycle of its legs. */
export function poseAt(cycle: number): number {
  return STEPS[Math.floor(cycle * STEPS.length)];
}

/** Slight, in a peaked hood and a streaming cloak, with a quiver. */
function ranger(livery: Livery, { stride }: Pose): Part[] {
  const { armour, cloth, steel } = livery;
  const billow = Math.abs(stride) * 0.2;
  return [
    ...legs(LEATHER, stride * 1.6, 0.12, 0.085),
    cloak(livery, 0.78, 0.36, billow),
    part(LEATHER, 0.19, [0, 0, 0.44]),
    part(armour, 0.19, [0.05, 0, 0.6]),
    part(cloth, 0.13, [0, -0.17, 0.76], [0, 0.17, 0.76]),
    part(LEATHER, 0.085, [-0.24, 0.05, 0.6], [-0.36, -0.28, 1.02]),
    ...bothSides((side) => [
      cone(steel, 0.025, [-0.36, -0.28, 1.04], 0.05, [-0.44 + side * 0.07, -0.4, 1.27]),
    ]),
    cone(cloth, 0.27, [0.05, 0, 1.03], 0.03, [-0.42 - billow / 2, 0, 1.36 - billow]),
    ...hoodedFace(livery, [0.17, 0, 1.01], 0.17),
    ...horns(livery, [0.08, 0, 1.2], 0.18),
  ];
}

/** As broad as it is tall, behind a kite shield. */
function knight(livery: Livery, { stride }: Pose): Part[] {
  const { armour, cloth, ornament } = livery;
  const sway = stride * 0.05;
  const onShield = (across: number, up: number, proud = 0): Joint => [
    0.5 - across * 0.25 + proud - sway,
    -0.24 + across * 0.95,
    up,
  ];
  const kite = (size: number, proud: number): Joint[] =>
    [
      [-0.3, 0.3],
      [0, 0.38],
      [0.3, 0.3],
      [0.26, -0.12],
      [0, -0.48],
      [-0.26, -0.12],
    ].map(([across, up]) => onShield(across * size, 0.6 + up * size, proud));
  return [
    ...legs(armour, stride * 1.3, 0.2, 0.13),
    cloak(livery, 0.9, 0.5, Math.abs(stride) * 0.12),
    cone(cloth, 0.34, [0, 0, 0.48], 0.3, [0, 0, 0.6]),
    part(armour, 0.28, [0.06, -0.08, 0.74], [0.06, 0.08, 0.74]),
    ...bothSides((side) => [
      part(cloth, 0.22, [side * sway - 0.04, side * 0.44, 0.92], [side * sway + 0.04, side * 0.48, 0.88]),
      cone(ornament, 0.07, [side * sway, side * 0.52, 1.06], 0.02, [side * sway, side * 0.68, 1.24]),
    ]),
    ...helmet(livery, [0.08, 0, 1.14], 0.27),
    cone(cloth, 0.07, [0.12, 0, 1.44], 0.14, [-0.1, 0, 1.55]),
    cone(cloth, 0.13, [-0.16, 0, 1.53], 0.03, [-0.5, sway * 2, 1.2]),
    part(ornament, 0.04, ...kite(1, 0)),
    part(cloth, 0.01, ...kite(0.82, 0.02)),
    part(ornament, 0.07, onShield(0, 0.64, 0.05)),
  ];
}

/** A robe to the ground, under a great pointed hat. */
function mage(livery: Livery, { stride }: Pose): Part[] {
  const { armour, cloth, ornament, spiked } = livery;
  const trail = Math.abs(stride) * 0.12;
  const brim = Array.from({ length: 12 }, (_, corner): Joint => {
    const forward = Math.cos((corner * TAU) / 12) * 0.5;
    return [forward - 0.04, Math.sin((corner * TAU) / 12) * 0.5, 1.24 + forward * 0.26];
  });
  return [
    cone(ornament, 0.37, [-trail, stride * 0.05, 0.26], 0.2, [0, 0, 0.5]),
    cone(cloth, 0.35, [-trail, stride * 0.05, 0.34], 0.17, [0.02, 0, 0.76]),
    ...bothSides((side) => [
      cone(armour, 0.09, [0, side * 0.2, 0.8], 0.14, [0.16 + side * stride * 0.06, side * 0.34, 0.56]),
    ]),
    ...hoodedFace(livery, [0.08, 0, 0.98], 0.21),
    cone(spiked ? armour : 0xd8dce4, 0.13, [0.24, 0, 0.8], 0.02, [0.36, 0, 0.48]),
    part(mix(cloth, COLOUR.ink, 0.22), 0.025, ...brim),
    part(ornament, 0.235, [-0.06, 0, 1.4]),
    cone(cloth, 0.22, [-0.08, 0, 1.47], 0.08, [-0.2, 0, 1.86]),
    cone(cloth, 0.08, [-0.2, 0, 1.87], 0.025, [-0.48 - trail, 0, 1.84]),
    ...horns(livery, [0, 0, 1.4], 0.26),
  ];
}

/** On horseback, with a standard at its back. */
function marshal(livery: Livery, { stride }: Pose): Part[] {
  const { cloth, ornament } = livery;
  const wave = stride * 0.06;
  return [
    ...horseman(livery, stride),
    part(WOOD, 0.025, [-0.3, 0, 0.95], [-0.34, 0, 2.05]),
    part(ornament, 0.055, [-0.34, 0, 2.08]),
    part(
      cloth,
      0.015,
      [-0.36, 0, 2],
      [-0.98, 0.2, 1.98 + wave],
      [-0.76, 0.14, 1.8],
      [-0.98, 0.2, 1.62 + wave],
      [-0.34, 0, 1.6],
    ),
  ];
}

function horseman(livery: Livery, stride: number): Part[] {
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

function cloak({ cloth }: Livery, shoulder: number, spread: number, billow: number): Part {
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

function hoodedFace({ spiked, eyes, trim }: Livery, [forward, right, up]: Joint, radius: number): Part[] {
  return [
    glowing(SHADOWED_FACE, radius, [forward, right, up]),
    ...bothSides((side) => [
      glowing(spiked ? eyes : trim, 0.042, [forward + radius * 0.6, side * 0.085, up + 0.04]),
    ]),
  ];
}

/** Every red figure has them, whatever it wears on its head. */
function horns({ spiked, ornament }: Livery, [forward, , up]: Joint, apart: number): Part[] {
  if (!spiked) return [];
  return bothSides((side) => [
    cone(ornament, 0.065, [forward, side * apart, up], 0.01, [
      forward + 0.14,
      side * (apart + 0.2),
      up + 0.34,
    ]),
  ]);
}

function puppet(figure: Figure, livery: Livery, cloth: number): Puppet {
  return new Puppet((pose) => figure({ ...livery, cloth }, pose), POSES, 0.6, livery.rim, PIXELS_PER_UNIT);
}

const TEAM_CLOTH = [0x2a62e0, 0xe8401e];
const OWN_CLOTH = 0xffc22e;

/** By class, then team. */
const PUPPETS = Object.fromEntries(
  Object.entries(CLASS_LOOKS).map(([name, { figure }]) => [
    name,
    LIVERIES.map((livery, team) => ({
      other: puppet(figure, livery, TEAM_CLOTH[team]),
      own: puppet(figure, livery, OWN_CLOTH),
    })),
  ]),
);

export function heroPuppet(
  { className, team }: { className: ClassName; team: number },
  own: boolean,
): Puppet {
  return PUPPETS[className][team][own ? "own" : "other"];
}

const GHOSTLY: Livery = {
  ...LIVERIES[0],
  armour: 0xf0f0f0,
  cloth: 0x686878,
  ornament: 0xf0f0f0,
  eyes: 0x303040,
};

/** A lancer of the cavalry charge, in greys so that it can be tinted. */
export const RIDER_PUPPET = new Puppet(
  ({ stride }) => [
    ...horseman(GHOSTLY, stride * 1.3),
    cone(GHOSTLY.armour, 0.07, [-0.1, 0.32, 1.12], 0.015, [1.5, 0.2, 1.05]),
  ],
  POSES,
  0.6,
  COLOUR.ink,
  40,
);
