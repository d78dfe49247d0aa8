import { Random } from "@nexusfall/shared/math/random";
import { around, defineSprite } from "../gpu/atlas.ts";
import { COLOUR, css } from "../palette.ts";
import { ellipse, fill, linear, outlined, polygon, radial, stroke } from "./canvas.ts";
import { INK, roughRing } from "./variety.ts";

// A boulder is a lump that turns, facets that roll over it, and shading that stays with the sun. Its radius is 1.

export const LUMP = defineSprite(
  around(1.15),
  (context) =>
    outlined(context, polygon(roughRing(new Random(2), 10, 1.1, 1.1, 0.08)), css(0x8c8488), INK, 0.06),
  48,
);

export const FACET = defineSprite(
  around(1),
  (context) => fill(context, polygon(roughRing(new Random(5), 5, 0.95, 0.95, 0.3)), css(COLOUR.white)),
  24,
);

export const BALL_SHADING = defineSprite(
  around(1.05),
  (context) => {
    const shading = radial(
      context,
      [-0.35, -0.45],
      1.6,
      [0, 0xfff0dc, 0.35],
      [0.4, 0x808080, 0],
      [1, 0x100c24, 0.85],
    );
    fill(context, ellipse(0, 0, 1.03), shading);
  },
  32,
);

/** It stands on a circle of radius 1, and its lid is this far above that. */
export const KEG_LID = 1.35;
export const KEG = defineSprite(
  { left: -1.25, top: -2, right: 1.25, bottom: 1.1 },
  (context) => {
    const staves = new Path2D("M-0.88 -1.35 Q-1.35 -0.4 -0.88 0.5 Q0 1.35 0.88 0.5 Q1.35 -0.4 0.88 -1.35 Z");
    outlined(context, staves, linear(context, [-1.1, 0], [1.1, 0], [0.2, 0xd09040], [1, 0x5c3418]), INK, 0.1);
    stroke(context, new Path2D("M-1 -0.9 Q0 -0.2 1 -0.9 M-0.98 0.2 Q0 1 0.98 0.2"), css(0x2c2c3c), 0.2);
    outlined(context, ellipse(0, -KEG_LID, 0.84, 0.46), css(0x3c2c28), css(0xc89858), 0.08);
  },
  28,
);
