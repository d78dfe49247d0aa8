import { COLOUR } from "../palette.ts";
import { helmet, LIVERIES, type Livery, legs, WOOD } from "./anatomy.ts";
import { bothSides, glowing, type Part, type Pose, Puppet, part, WALKING_POSES } from "./puppet.ts";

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

function heroPuppet(livery: Livery, cape: number): Puppet {
  return new Puppet((pose) => hero(livery, pose, cape), WALKING_POSES, 0.6, COLOUR.ink);
}

/** By team. */
export const HERO_PUPPETS = [heroPuppet(LIVERIES[0], 0x2a62e0), heroPuppet(LIVERIES[1], 0xe8401e)];
export const OWN_HERO_PUPPETS = LIVERIES.map((livery) => heroPuppet(livery, 0xffc22e));
