import { Random } from "@nexusfall/shared/math/random";
import { around, defineSprite, lateSprite } from "../gpu/atlas.ts";
import { COLOUR, css } from "../palette.ts";
import { ellipse, fill, outlined, polygon, radial, stroke, symmetric } from "./canvas.ts";

// White shapes, to be tinted. Each has a radius or half-length of 1.

const WHITE = COLOUR.white;

export const GLOW = defineSprite(around(1), (context) =>
  fill(
    context,
    ellipse(0, 0, 1),
    radial(context, [0, 0], 1, [0, WHITE], [0.3, WHITE, 0.45], [0.65, WHITE, 0.1], [1, WHITE, 0]),
  ),
);

export const PUFF = defineSprite(
  around(1),
  (context) => fill(context, ellipse(0, 0, 1), radial(context, [0, 0], 1, [0.45, WHITE], [1, WHITE, 0])),
  32,
);

export const DISC = defineSprite(around(1.02), (context) => fill(context, ellipse(0, 0, 1), css(WHITE)));

/** A shock front: sharp outside and fading inwards. */
export const WAVE = lateSprite(
  around(1),
  (context) =>
    fill(
      context,
      ellipse(0, 0, 1),
      radial(context, [0, 0], 1, [0.55, WHITE, 0], [0.88, WHITE, 0.35], [0.95, WHITE], [1, WHITE, 0]),
    ),
  96,
);

/** A honeycomb that fades towards its middle, as if wrapped round a ball. */
export const SHIELD = lateSprite(
  around(1),
  (context) => {
    const fade = radial(context, [0, 0], 1, [0.2, WHITE, 0.1], [1, WHITE]);
    for (let row = -6; row <= 6; row++) {
      for (let column = -6; column <= 6; column++) {
        const cell = Array.from({ length: 6 }, (_, corner) => {
          const x = (column + (row & 1) / 2) * 0.3 + Math.sin((corner * Math.PI) / 3) * 0.16;
          const y = row * 0.26 + Math.cos((corner * Math.PI) / 3) * 0.16;
          const out = Math.hypot(x, y);
          const bulge = Math.sin(Math.min(out, Math.PI / 2)) / out;
          return [x * bulge * 0.98, y * bulge * 0.98] as const;
        });
        stroke(context, polygon(cell), fade, 0.012);
      }
    }
  },
  110,
);

/** Solid to its ends, so that lengths of it join, and smooth along its sides. */
export const STRIP = defineSprite(
  around(1, 1.5),
  (context) => fill(context, new Path2D("M-9 -1 H9 V1 H-9 Z"), css(WHITE)),
  4,
);

export const SPARK = defineSprite(
  around(1, 0.25),
  (context) =>
    fill(
      context,
      symmetric([
        [-1, 0],
        [0.5, 0.2],
        [1, 0],
      ]),
      css(WHITE),
    ),
  24,
);

export const STAR = defineSprite(
  around(1),
  (context) =>
    fill(
      context,
      symmetric([
        [-1, 0],
        [-0.18, 0.18],
        [0, 1],
        [0.18, 0.18],
        [1, 0],
      ]),
      css(WHITE),
    ),
  32,
);

/** A ragged starburst. */
export const BLAST = lateSprite(around(1), (context) => {
  const random = new Random(4);
  const rays = Array.from({ length: 22 }, (_, corner) => {
    const out = corner % 2 ? random.between(0.3, 0.42) : random.between(0.65, 1);
    return [Math.cos(corner / 3.5) * out, Math.sin(corner / 3.5) * out] as const;
  });
  fill(context, polygon(rays), radial(context, [0, 0], 1, [0.15, WHITE], [1, WHITE, 0.35]));
});

export const SHARD = defineSprite(
  around(1),
  (context) =>
    fill(
      context,
      polygon([
        [-0.9, 0.3],
        [-0.2, -0.7],
        [0.9, -0.2],
        [0.3, 0.7],
      ]),
      css(WHITE),
    ),
  12,
);

export const SLASH = defineSprite(
  around(1),
  (context) => fill(context, new Path2D("M0 -0.95 Q1.9 0 0 0.95 Q1.05 0 0 -0.95"), css(WHITE)),
  32,
);

export const CHEVRON = defineSprite(
  around(1),
  (context) =>
    outlined(
      context,
      symmetric([
        [-0.15, 0],
        [-0.6, 0.8],
        [0.8, 0],
      ]),
      css(WHITE),
      css(COLOUR.ink),
      0.12,
    ),
  40,
);

export const STAIN = lateSprite(
  around(1),
  (context) => {
    const random = new Random(3);
    for (let blot = 0; blot < 16; blot++) {
      const out = blot / 20;
      const angle = random.between(0, 7);
      fill(context, ellipse(Math.cos(angle) * out, Math.sin(angle) * out, 0.5 - out * 0.55), css(WHITE, 0.7));
    }
  },
  32,
);

export const CRATER = lateSprite(
  around(1),
  (context) => {
    const random = new Random(8);
    fill(
      context,
      ellipse(0, 0, 1),
      radial(context, [0, 0], 1, [0, WHITE, 0.8], [0.5, WHITE, 0.45], [1, WHITE, 0]),
    );
    for (let crack = 0; crack < 13; crack++) {
      const points = [0.1, 0.35, 0.6, random.between(0.7, 0.97)].map((out) => {
        const angle = crack * 0.48 + random.between(-0.17, 0.17);
        return [Math.cos(angle) * out, Math.sin(angle) * out] as const;
      });
      stroke(context, polygon(points, false), css(WHITE), 0.025);
    }
  },
  80,
);
