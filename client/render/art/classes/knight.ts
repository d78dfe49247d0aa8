import { helmet, type Livery, legs } from "../anatomy.ts";
import { type ClassLook, cloak } from "../hero-parts.ts";
import { bothSides, cone, type Joint, type Part, type Pose, part } from "../puppet.ts";

export const look: ClassLook = { figure, height: 1.5, stride: 3, bob: 0.06, rock: 0.07, lunge: 0.3 };

/** As broad as it is tall, behind a kite shield. */
function figure(livery: Livery, { stride }: Pose): Part[] {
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
