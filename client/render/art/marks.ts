import { Random } from "@nexusfall/shared/math/random";
import { around, stamp } from "../gpu/atlas.ts";
import { COLOUR, css } from "../palette.ts";
import { ellipse, fill, outlined, polygon, radial, stroke, symmetric } from "./pen.ts";

// White shapes, to be tinted. Each has a radius or half-length of 1.

const WHITE = COLOUR.white;

export const GLOW = stamp(around(1), (pen) =>
  fill(
    pen,
    ellipse(0, 0, 1),
    radial(pen, [0, 0], 1, [0, WHITE], [0.3, WHITE, 0.45], [0.65, WHITE, 0.1], [1, WHITE, 0]),
  ),
);

export const PUFF = stamp(
  around(1),
  (pen) => fill(pen, ellipse(0, 0, 1), radial(pen, [0, 0], 1, [0.45, WHITE], [1, WHITE, 0])),
  32,
);

export const DISC = stamp(around(1.02), (pen) => fill(pen, ellipse(0, 0, 1), css(WHITE)));

/** A shock front: sharp outside and fading inwards. */
export const WAVE = stamp(
  around(1),
  (pen) =>
    fill(
      pen,
      ellipse(0, 0, 1),
      radial(pen, [0, 0], 1, [0.55, WHITE, 0], [0.88, WHITE, 0.35], [0.95, WHITE], [1, WHITE, 0]),
    ),
  96,
);

/** A honeycomb that fades towards its middle, as if wrapped round a ball. */
export const SHIELD = stamp(
  around(1),
  (pen) => {
    const fade = radial(pen, [0, 0], 1, [0.2, WHITE, 0.1], [1, WHITE]);
    for (let row = -6; row <= 6; row++) {
      for (let column = -6; column <= 6; column++) {
        const cell = Array.from({ length: 6 }, (_, corner) => {
          const x = (column + (row & 1) / 2) * 0.3 + Math.sin((corner * Math.PI) / 3) * 0.16;
          const y = row * 0.26 + Math.cos((corner * Math.PI) / 3) * 0.16;
          const out = Math.hypot(x, y);
          const bulge = Math.sin(Math.min(out, Math.PI / 2)) / out;
          return [x * bulge * 0.98, y * bulge * 0.98] as const;
        });
        stroke(pen, polygon(cell), fade, 0.012);
      }
    }
  },
  110,
);

/** Solid to its ends, so that lengths of it join, and smooth along its sides. */
export const STRIP = stamp(
  around(1, 1.5),
  (pen) => fill(pen, new Path2D("M-9 -1 H9 V1 H-9 Z"), css(WHITE)),
  4,
);

export const SPARK = stamp(
  around(1, 0.25),
  (pen) =>
    fill(
      pen,
      symmetric([
        [-1, 0],
        [0.5, 0.2],
        [1, 0],
      ]),
      css(WHITE),
    ),
  24,
);

export const STAR = stamp(
  around(1),
  (pen) =>
    fill(
      pen,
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
export const BLAST = stamp(around(1), (pen) => {
  const random = new Random(4);
  const rays = Array.from({ length: 22 }, (_, corner) => {
    const out = corner % 2 ? random.between(0.3, 0.42) : random.between(0.65, 1);
    return [Math.cos(corner / 3.5) * out, Math.sin(corner / 3.5) * out] as const;
  });
  fill(pen, polygon(rays), radial(pen, [0, 0], 1, [0.15, WHITE], [1, WHITE, 0.35]));
});

export const SHARD = stamp(
  around(1),
  (pen) =>
    fill(
      pen,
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

export const SLASH = stamp(
  around(1),
  (pen) => fill(pen, new Path2D("M0 -0.95 Q1.9 0 0 0.95 Q1.05 0 0 -0.95"), css(WHITE)),
  32,
);

export const CHEVRON = stamp(
  around(1),
  (pen) =>
    outlined(
      pen,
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

export const STAIN = stamp(
  around(1),
  (pen) => {
    const random = new Random(3);
    for (let blot = 0; blot < 16; blot++) {
      const out = blot / 20;
      const angle = random.between(0, 7);
      fill(pen, ellipse(Math.cos(angle) * out, Math.sin(angle) * out, 0.5 - out * 0.55), css(WHITE, 0.7));
    }
  },
  32,
);

export const CRATER = stamp(
  around(1),
  (pen) => {
    const random = new Random(8);
    fill(pen, ellipse(0, 0, 1), radial(pen, [0, 0], 1, [0, WHITE, 0.8], [0.5, WHITE, 0.45], [1, WHITE, 0]));
    for (let crack = 0; crack < 13; crack++) {
      const points = [0.1, 0.35, 0.6, random.between(0.7, 0.97)].map((out) => {
        const angle = crack * 0.48 + random.between(-0.17, 0.17);
        return [Math.cos(angle) * out, Math.sin(angle) * out] as const;
      });
      stroke(pen, polygon(points, false), css(WHITE), 0.025);
    }
  },
  80,
);
