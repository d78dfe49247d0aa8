import { Random } from "@nexusfall/shared/math/random";
import { around, defineSprite } from "../gpu/atlas.ts";
import { css } from "../palette.ts";
import { ellipse, fill, linear, outlined, type Point, polygon } from "./canvas.ts";
import { INK, MOSS, roughRing, variants } from "./variety.ts";

const LEAVES = [
  [0x1c3a34, 0x2e5a44, 0x4e7e50],
  [0x223844, 0x30585c, 0x508074],
  [0x343626, 0x5e5a30, 0x8c7c40],
];

export const BUSHES = LEAVES.map((shades, seed) =>
  defineSprite(
    { ...around(1, 0.4), top: -1.05 },
    (context) => {
      const random = new Random(seed);
      const clumps = roughRing(random, 9, 0.58, 0.3, 0.4).sort((a, b) => a[1] - b[1]);
      for (const [x, y] of clumps) fill(context, ellipse(x, y - 0.3, 0.37), INK);
      for (const [x, y] of [...clumps, [0, -0.1]]) {
        fill(context, ellipse(x, y - 0.3, 0.33), css(shades[0]));
        for (let leaf = 0; leaf < 14; leaf++) {
          const lift = random.next();
          fill(
            context,
            ellipse(x + random.between(-0.24, 0.18), y - 0.24 - lift * 0.32, 0.085, 0.055),
            css(shades[lift > 0.6 ? 2 : 1]),
          );
        }
      }
    },
    52,
  ),
);

export const PINES = variants(
  3,
  { ...around(1.6, 0.3), top: -4.4 },
  (context, random) => {
    outlined(context, new Path2D("M-0.16 0.15 H0.16 V-1 H-0.16 Z"), css(0x2a2026), INK, 0.04);
    for (let tier = 0; tier < 4; tier++) {
      const width = 1.5 - tier * 0.3;
      const hem = -0.6 - tier * 0.78;
      const needles = Array.from({ length: 9 }, (_, tip): Point => {
        const across = tip / 4 - 1;
        return [across * width, hem + (1 - across ** 2) * 0.3 - (tip % 2) * random.between(0.15, 0.32)];
      });
      const shading = linear(
        context,
        [-width, hem - 0.8],
        [width * 0.7, hem],
        [0, 0x4c8070],
        [0.45, 0x23484a],
        [1, 0x10202e],
      );
      outlined(context, polygon([[0, hem - 1.38], ...needles]), shading, css(0x08121a), 0.04);
    }
  },
  44,
);

export const TUFTS = variants(4, { ...around(0.5, 0.08), top: -0.55 }, (context, random) => {
  const flowering = random.next() < 0.4;
  for (let blade = 0; blade < 9; blade++) {
    const root = random.between(-0.2, 0.2);
    const tip: Point = [root * 2 + random.between(-0.05, 0.05), -random.between(0.2, 0.48)];
    fill(context, polygon([[root - 0.04, 0], tip, [root + 0.04, 0]]), css(random.pick(MOSS)));
    if (flowering && blade % 3 === 0) fill(context, ellipse(...tip, 0.04), css(0x9c9cc8));
  }
});
