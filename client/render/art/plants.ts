import { Random } from "@nexusfall/shared/math/random";
import { around, type Context2D, defineSprite } from "../gpu/atlas.ts";
import { css } from "../palette.ts";
import { ellipse, fill, linear, outlined, type Point, polygon, stroke } from "./canvas.ts";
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

const TREE = { ...around(1.6, 0.3), top: -4.4 };

/** `shades` run from the lit side to the dark. */
function drawPine(context: Context2D, random: Random, shades: readonly number[]): void {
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
      [0, shades[0]],
      [0.45, shades[1]],
      [1, shades[2]],
    );
    outlined(context, polygon([[0, hem - 1.38], ...needles]), shading, css(0x08121a), 0.04);
  }
}

export const PINES = variants(
  3,
  TREE,
  (context, random) => drawPine(context, random, [0x4c8070, 0x23484a, 0x10202e]),
  44,
);
export const SNOWY_PINES = variants(
  2,
  TREE,
  (context, random) => drawPine(context, random, [0xd0dcec, 0x7890ac, 0x182c3c]),
  40,
  PINES,
);

const AUTUMN = [
  [0x5c3018, 0xa85c20, 0xd89838],
  [0x4c4018, 0x8c7c28, 0xc8b048],
  [0x284020, 0x50702c, 0x8ca040],
];

export const BROADLEAVES = AUTUMN.flatMap((shades) =>
  variants(
    1,
    TREE,
    (context, random) => {
      outlined(context, new Path2D("M-0.26 0.15 L-0.14 -1.8 H0.14 L0.26 0.15 Z"), css(0x44302a), INK, 0.04);
      const crown = [...roughRing(random, 8, 0.85, 0.95, 0.25).sort((a, b) => b[1] - a[1]), [-0.1, -0.1]];
      for (const [x, y] of crown) fill(context, ellipse(x, y - 2.6, 0.72), INK);
      shades.forEach((shade, layer) => {
        for (const [x, y] of crown) {
          for (let leaf = 0; leaf < (layer ? 5 : 1); leaf++) {
            const off = (): number => layer * (random.between(-0.16, 0.16) - 0.09);
            fill(context, ellipse(x + off(), y - 2.6 + off(), [0.67, 0.3, 0.13][layer]), css(shade));
          }
        }
      });
    },
    40,
    PINES,
  ),
);

export const DEAD_TREES = variants(
  3,
  TREE,
  (context, random) => {
    const bough = (from: Point, angle: number, length: number): void => {
      const to: Point = [from[0] + Math.sin(angle) * length, from[1] - Math.cos(angle) * length];
      stroke(context, polygon([from, to], false), css(0x1c1216), length * 0.24);
      if (length < 0.4) return;
      for (const side of [-1, 1])
        bough(to, angle * 0.6 + side * random.between(0.25, 0.7), length * random.between(0.55, 0.7));
    };
    bough([0, 0], random.between(-0.12, 0.12), 1.5);
  },
  40,
  PINES,
);

export const REEDS = variants(
  2,
  { ...around(0.55, 0.08), top: -1.25 },
  (context, random) => {
    for (let stem = 0; stem < 7; stem++) {
      const root = random.between(-0.2, 0.2);
      const tip: Point = [root * 2.2, -random.between(0.55, 1.05)];
      fill(
        context,
        polygon([[root - 0.04, 0], tip, [root + 0.04, 0]]),
        css(random.pick([0x6c8840, 0x8c9c50])),
      );
      if (stem % 2) fill(context, ellipse(...tip, 0.05, 0.14), css(0x60381c));
    }
  },
  48,
  [],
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
