import { TAU } from "@nexusfall/shared/math/angle";
import { around, defineSprite, lateSprite } from "../gpu/atlas.ts";
import { COLOUR, css } from "../palette.ts";
import { ellipse, fill, linear, outlined, radial, stroke, symmetric } from "./canvas.ts";

export const ARROW = defineSprite({ ...around(0.45, 0.14), left: -1.1 }, (context) => {
  stroke(
    context,
    new Path2D("M-1.05 0 H-0.3"),
    linear(context, [-1.05, 0], [-0.3, 0], [0, COLOUR.white, 0], [1, COLOUR.white, 0.5]),
    0.06,
  );
  const outline = symmetric([
    [-0.3, 0],
    [-0.38, 0.08],
    [-0.18, 0.025],
    [0.2, 0.025],
    [0.18, 0.09],
    [0.4, 0],
  ]);
  outlined(context, outline, css(COLOUR.white), css(COLOUR.ink, 0.8), 0.03);
});

/** Radius 1 is the bullet's true size. The black ring parts it from any crowd, however pale. */
export const BULLET = defineSprite(
  around(1.7),
  (context) => {
    outlined(context, ellipse(0, 0, 1.2), css(COLOUR.danger), css(0x10000c), 0.38);
    fill(context, ellipse(0, 0, 0.82), css(COLOUR.white));
  },
  24,
);

// A hero's missiles point along x, and are white so that they can be tinted.

const WHITE = COLOUR.white;

/** Its head has a radius of 1. */
export const COMET = defineSprite(
  { left: -7, top: -1.4, right: 2, bottom: 1.4 },
  (context) => {
    const comet = new Path2D("M-7 0 L0 -1 Q3.2 0 0 1 Z");
    stroke(context, comet, linear(context, [-4, 0], [0, 0], [0, COLOUR.ink, 0], [1, COLOUR.ink, 0.7]), 0.6);
    fill(context, comet, linear(context, [-7, 0], [-1, 0], [0, WHITE, 0], [1, WHITE]));
  },
  16,
);

/** The edge of a circle of radius 1, sharp in front and smeared behind. */
export const CRESCENT = lateSprite(
  { left: -0.45, top: -1.06, right: 1.06, bottom: 1.06 },
  (context) => {
    const edge = "M-0.35 -0.94 A1 1 0 1 1 -0.35 0.94";
    stroke(
      context,
      new Path2D(edge),
      linear(context, [-0.2, 0], [0.6, 0], [0, COLOUR.ink, 0], [1, COLOUR.ink, 0.6]),
      0.08,
    );
    fill(
      context,
      new Path2D(`${edge} Q0.7 0 -0.35 -0.94`),
      linear(context, [-0.1, 0], [1, 0], [0, WHITE, 0], [1, WHITE, 0.6]),
    );
    fill(context, new Path2D(`${edge} C1.1 1 1.1 -1 -0.35 -0.94`), css(WHITE));
  },
  96,
);

/** Three hooked edges, to be spun. */
export const BLADE = lateSprite(
  around(1.1),
  (context) => {
    for (let edge = 0; edge < 3; edge++) {
      const hook = new Path2D("M-0.2 -0.2 Q0.5 -0.62 1 0.15 Q0.55 -0.08 0.1 0.26 Z");
      outlined(
        context,
        hook,
        linear(context, [0, 0], [0.7, 0], [0, 0xb8bcc8], [1, WHITE]),
        css(COLOUR.ink),
        0.07,
      );
      context.rotate(TAU / 3);
    }
    outlined(context, ellipse(0, 0, 0.17), css(WHITE), css(COLOUR.ink), 0.07);
  },
  40,
);

/** Lightning from the origin to 1 along x. */
export const ZIGZAG = lateSprite(
  { left: -0.08, top: -0.3, right: 1.08, bottom: 0.3 },
  (context) => {
    const bolt = new Path2D("M0 0 L0.2 -0.13 L0.33 0.1 L0.55 -0.08 L0.72 0.14 L1 0 M0.55 -0.08 L0.7 -0.22");
    stroke(context, bolt, css(0x3050a0, 0.45), 0.15);
    stroke(context, bolt, css(WHITE), 0.055);
  },
  72,
);

/** It stands on its origin, 1 tall. */
export const FLAME = lateSprite({ left: -0.42, top: -1.05, right: 0.42, bottom: 0.16 }, (context) => {
  const tongue = new Path2D(
    "M0 0.12 C-0.5 0.1 -0.4 -0.35 -0.22 -0.58 L-0.14 -0.42 Q-0.16 -0.8 0.1 -1 C0.05 -0.6 0.36 -0.55 0.36 -0.2 Q0.34 0.1 0 0.12",
  );
  fill(context, tongue, linear(context, [0, -1], [0, 0.1], [0, 0xd8401a, 0.8], [0.6, 0xf88420]));
  context.scale(0.58, 0.58);
  fill(context, tongue, css(0xffd868));
});

/** A ball of fire, hottest at its heart. */
export const FIREBALL = lateSprite(
  around(1),
  (context) => {
    for (const [size, colour] of [
      [1, 0xb83414],
      [0.8, 0xf07820],
      [0.52, 0xffcc58],
    ]) {
      for (let lobe = 0; lobe < 7; lobe++) {
        const [x, y] = [
          Math.cos(lobe * 0.9 + size * 5) * size * 0.55,
          Math.sin(lobe * 0.9 + size * 5) * size * 0.55,
        ];
        const radius = size * (lobe % 2 ? 0.44 : 0.36);
        fill(context, ellipse(x, y, radius), radial(context, [x, y], radius, [0.7, colour], [1, colour, 0]));
      }
      fill(context, ellipse(0, 0, size * 0.5), css(colour));
    }
  },
  40,
);
