import { Random } from "@nexusfall/shared/math/random";
import {
  ellipse,
  fill,
  linear,
  outlined,
  type Point,
  polygon,
  radial,
  stroke,
  symmetric,
} from "../../art/canvas.ts";
import { roughRing } from "../../art/variety.ts";
import { around, type Context2D, lateSprite, paintLater } from "../../gpu/atlas.ts";
import { COLOUR, css } from "../../palette.ts";
import { BONE, DRAGONS, HIDE, INK } from "../dragon/art.ts";

// Seen from above, crawling along x. The shapes named for a glow are white, and are tinted with its fire.

const SHELL = { dark: 0x1a1430, mid: 0x39305c, lit: 0x7a6ea6 };
const OLD_BONE = 0x6d6088;
const EARTH = { dark: 0x1c1822, mid: 0x453d4a, lit: 0x7d7280 };
const WHITE = css(COLOUR.white);

function mirrored(context: Context2D, draw: () => void): void {
  for (const side of [1, -1]) {
    context.save();
    context.scale(1, side);
    draw();
    context.restore();
  }
}

function rounded(context: Context2D, width: number, { dark, mid, lit }: typeof SHELL): CanvasGradient {
  return linear(
    context,
    [0, -width],
    [0, width],
    [0, dark],
    [0.22, mid],
    [0.49, lit],
    [0.52, mid],
    [1, dark],
  );
}

function bone(context: Context2D, outline: string, root: Point, tip: Point): void {
  outlined(context, new Path2D(outline), linear(context, root, tip, [0, OLD_BONE], [0.75, BONE]), INK, 0.05);
}

const PLATE_EDGE = "M-0.62 -1 Q-0.2 -0.62 -0.42 -0.3 L-0.72 0 L-0.42 0.3 Q-0.2 0.62 -0.62 1";

/** One ring of armour, of half width 1. Each overlaps the one behind. */
export const PLATE = lateSprite(around(0.95, 1.15), (context) => {
  const shape = new Path2D(`${PLATE_EDGE} Q0.5 1.05 0.75 0.45 L0.75 -0.45 Q0.5 -1.05 -0.62 -1 Z`);
  outlined(context, shape, rounded(context, 1, SHELL), INK, 0.07);
  fill(context, shape, linear(context, [-0.3, 0], [0.5, 0], [0, HIDE.dark, 0], [1, HIDE.dark, 0.75]));
  context.save();
  context.clip(shape);
  stroke(context, new Path2D(PLATE_EDGE), css(0xa89cd0, 0.8), 0.11);
  context.restore();
  bone(context, "M0.2 0 L-0.15 0.17 L-0.82 0 L-0.15 -0.17 Z", [0.2, 0], [-0.8, 0]);
});

/** The fire that shows from under a plate. */
export const SEAM_GLOW = lateSprite(around(1.15, 1.3), (context) => {
  for (const [width, alpha] of [
    [0.6, 0.2],
    [0.42, 0.35],
    [0.28, 1],
  ]) {
    stroke(context, new Path2D(PLATE_EDGE), css(COLOUR.white, alpha), width);
  }
});

/** From its root, along x. */
export const QUILL = lateSprite({ left: -0.2, top: -0.35, right: 1.45, bottom: 0.45 }, (context) =>
  bone(context, "M-0.1 -0.2 Q0.7 -0.32 1.3 0.3 Q0.6 0.05 -0.1 0.22 Z", [0, 0], [1.3, 0.2]),
);

export const SKULL = lateSprite({ left: -2.5, top: -2.1, right: 2, bottom: 2.1 }, (context) => {
  mirrored(context, () => {
    bone(context, "M-0.1 1 Q-0.6 1.9 -1.9 1.95 Q-1 1.55 -0.9 0.8 Z", [0, 1], [-1.8, 1.9]);
    bone(context, "M-0.6 0.9 Q-1.4 1.35 -2.35 1.1 Q-1.5 0.9 -1 0.35 Z", [-0.6, 0.7], [-2.3, 1.1]);
  });
  const hood = symmetric([
    [-1.75, 0],
    [-1.2, 0.45],
    [-1.35, 1],
    [-0.55, 1.42],
    [0.35, 1.3],
    [1.1, 0.8],
    [1.3, 0],
  ]);
  outlined(context, hood, rounded(context, 1.4, SHELL), INK, 0.08);
  const mask = symmetric([
    [-1.3, 0],
    [-0.55, 0.3],
    [-0.75, 0.85],
    [-0.05, 0.62],
    [0.35, 1.05],
    [1.05, 0.72],
    [1.25, 0.36],
    [1.85, 0],
  ]);
  outlined(context, mask, rounded(context, 1.3, { dark: 0x4a3f68, mid: 0x9a8db4, lit: BONE }), INK, 0.055);
  mirrored(context, () => {
    for (const eye of EYES) outlined(context, polygon(eye), INK, INK, 0.07);
    stroke(
      context,
      polygon(
        [
          [1.45, 0.1],
          [1.2, 0.2],
        ],
        false,
      ),
      INK,
      0.07,
    );
  });
});

const EYES: Point[][] = [
  [
    [0.25, 0.72],
    [1, 0.34],
    [0.42, 0.4],
  ],
  [
    [-0.22, 0.4],
    [0.4, 0.14],
    [-0.1, 0.16],
  ],
];

export const EYE_GLOW = lateSprite(around(1.4), (context) =>
  mirrored(context, () => {
    fill(
      context,
      ellipse(0.5, 0.45, 0.75),
      radial(context, [0.5, 0.45], 0.75, [0, COLOUR.white, 0.5], [1, COLOUR.white, 0]),
    );
    for (const eye of EYES) fill(context, polygon(eye), WHITE);
  }),
);

/** The right one, from its hinge. */
export const MANDIBLE = lateSprite({ left: -0.5, top: -0.95, right: 2.6, bottom: 0.85 }, (context) =>
  bone(
    context,
    "M-0.35 0.2 Q1.6 1.25 2.45 -0.8 Q2 -0.2 1.7 -0.1 L1.5 -0.45 L1.3 0.05 L1.02 -0.35 L0.85 0.08 L0.2 -0.4 Z",
    [0, 0],
    [2.2, -0.3],
  ),
);

/** A cage of bone round a crystal, which is gold whatever the stage. */
export const STING = lateSprite({ left: -2.7, top: -1.5, right: 1, bottom: 1.5 }, (context) => {
  const crystal = symmetric([
    [-2.2, 0],
    [-0.35, 0.85],
    [0.5, 0.55],
    [0.85, 0],
  ]);
  outlined(
    context,
    crystal,
    linear(context, [0, -0.8], [0, 0.8], [0, 0xffe9a0], [0.49, 0xffc93c], [0.51, 0xe08a1c], [1, 0xa8500c]),
    INK,
    0.07,
  );
  fill(
    context,
    symmetric([
      [-1.5, 0],
      [-0.3, 0.36],
      [0.4, 0],
    ]),
    css(0xfff3c4),
  );
  mirrored(context, () =>
    bone(context, "M0.85 0.3 Q0.2 1.9 -1.8 1.05 Q-0.2 1.2 0.35 0.3 Z", [0.8, 0.3], [-1.5, 1.1]),
  );
});

function clods(context: Context2D, random: Random, places: Point[], size: number): void {
  for (const [x, y] of places.toSorted((a, b) => a[1] - b[1])) {
    const wide = size * random.between(0.6, 1.2);
    const clod = polygon(
      roughRing(random, 5, wide, wide * 0.8, 0.35).map(([dx, dy]): Point => [x + dx, y + dy]),
    );
    const shading = linear(
      context,
      [0, y - wide],
      [0, y + wide],
      [0, EARTH.lit],
      [0.5, EARTH.mid],
      [1, EARTH.dark],
    );
    outlined(context, clod, shading, INK, 0.025);
  }
}

/** Where it goes into the ground, or comes out. */
export const HOLE = lateSprite(around(1.35), (context) => {
  const random = new Random(2);
  fill(context, ellipse(0, 0, 1.3), radial(context, [0, 0], 1.3, [0.6, 0x05030a], [1, EARTH.dark, 0]));
  clods(context, random, roughRing(random, 17, 1.02, 0.98, 0.16), 0.22);
});

/** The ground, heaved up over it. */
export const MOUND = lateSprite(around(1.15), (context) => {
  const random = new Random(6);
  fill(context, ellipse(0, 0, 1.1), radial(context, [0, 0], 1.1, [0.5, EARTH.dark, 0.9], [1, EARTH.dark, 0]));
  clods(
    context,
    random,
    [...roughRing(random, 8, 0.72, 0.66, 0.3), ...roughRing(random, 3, 0.3, 0.3, 0.4)],
    0.3,
  );
});

// Whoever joins a fight before these are painted still sees where the wyrm is.
paintLater(PLATE, DRAGONS[0].scale);
paintLater(SKULL, DRAGONS[0].head);
