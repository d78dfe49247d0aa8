import { TAU } from "@nexusfall/shared/math/angle";
import { COLOUR, mix } from "../../palette.ts";
import type { Livery } from "../anatomy.ts";
import { type ClassLook, hoodedFace, horns } from "../hero-parts.ts";
import { bothSides, cone, type Joint, type Part, type Pose, part } from "../puppet.ts";

export const look: ClassLook = { figure, height: 1.8, stride: 4.5, bob: 0.12, rock: 0, lunge: -0.14 };

/** A robe to the ground, under a great pointed hat. */
function figure(livery: Livery, { stride }: Pose): Part[] {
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
