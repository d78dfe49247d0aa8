import { around, defineSprite } from "../gpu/atlas.ts";
import { COLOUR, css, TEAM_GLOW } from "../palette.ts";
import { ellipse, fill, linear, outlined, stroke, symmetric } from "./canvas.ts";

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

/** By team: a hero's shot, which points along x. */
export const BOLTS = TEAM_GLOW.map((colour) =>
  defineSprite({ left: -1.7, top: -0.3, right: 0.4, bottom: 0.3 }, (context) => {
    const comet = new Path2D("M-1.7 0 L0 -0.2 Q0.55 0 0 0.2 Z");
    stroke(context, comet, linear(context, [-1, 0], [0, 0], [0, COLOUR.ink, 0], [1, COLOUR.ink, 0.7]), 0.12);
    fill(context, comet, linear(context, [-1.7, 0], [0.25, 0], [0, colour, 0], [0.6, colour], [1, 0xe6eef4]));
  }),
);
