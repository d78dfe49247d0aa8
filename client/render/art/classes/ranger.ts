import { type Livery, legs } from "../anatomy.ts";
import { type ClassLook, cloak, hoodedFace, horns } from "../hero-parts.ts";
import { bothSides, cone, type Part, type Pose, part } from "../puppet.ts";

const LEATHER = 0x5c3c28;

export const look: ClassLook = { figure, height: 1.35, stride: 2.2, bob: 0.1, rock: 0, lunge: -0.1 };

/** Slight, in a peaked hood and a streaming cloak, with a quiver. */
function figure(livery: Livery, { stride }: Pose): Part[] {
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
