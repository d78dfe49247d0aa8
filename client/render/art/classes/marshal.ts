import { type Livery, WOOD } from "../anatomy.ts";
import { type ClassLook, horseman } from "../hero-parts.ts";
import { type Part, type Pose, part } from "../puppet.ts";

export const look: ClassLook = { figure, height: 1.95, stride: 2.6, bob: 0.1, rock: 0.05, lunge: 0.16 };

/** On horseback, with a standard at its back. */
function figure(livery: Livery, { stride }: Pose): Part[] {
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
