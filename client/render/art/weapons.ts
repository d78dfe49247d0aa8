import { type Context2D, defineSprite } from "../gpu/atlas.ts";
import { css } from "../palette.ts";
import { WOOD } from "./anatomy.ts";
import { ellipse, linear, outlined, stroke } from "./canvas.ts";
import { INK } from "./variety.ts";

// Each is held at its origin, and points along x.

const BRASS = 0xe0b060;
const EDGE = 0.04;

function rod(context: Context2D, path: string, colour: number, width: number): void {
  stroke(context, new Path2D(path), INK, width + 2 * EDGE);
  stroke(context, new Path2D(path), css(colour), width);
}

/** Lit on one side of its spine. */
function steel(context: Context2D, path: string): void {
  const faces = linear(context, [0, -0.01], [0, 0.01], [0, 0xdce6f0], [1, 0x8898b4]);
  outlined(context, new Path2D(path), faces, INK, EDGE);
}

export const CROSSBOW = defineSprite({ left: -0.35, top: -0.56, right: 0.9, bottom: 0.56 }, (context) => {
  stroke(context, new Path2D("M0.3 -0.46 L0.05 0 L0.3 0.46"), css(0xd8d0c0), 0.025);
  rod(context, "M-0.22 0 H0.56", WOOD, 0.12);
  rod(context, "M0.3 -0.46 Q0.8 0 0.3 0.46", BRASS, 0.08);
  steel(context, "M0.56 -0.08 L0.82 0 L0.56 0.08 Z");
});

export const GREATSWORD = defineSprite({ left: -0.35, top: -0.36, right: 1.62, bottom: 0.36 }, (context) => {
  rod(context, "M-0.2 0 H0.15", WOOD, 0.08);
  steel(context, "M0.15 -0.11 L1.25 -0.15 L1.55 0 L1.25 0.15 L0.15 0.11 Z");
  rod(context, "M0.2 -0.26 Q0.08 0 0.2 0.26", BRASS, 0.09);
  outlined(context, ellipse(-0.22, 0, 0.07), css(BRASS), INK, EDGE);
});

/** Its fork holds a light, this far along it. */
export const STAFF_HEAD = 0.98;
export const STAFF = defineSprite({ left: -0.6, top: -0.34, right: 1.25, bottom: 0.34 }, (context) => {
  rod(context, "M-0.5 0 H0.75", WOOD, 0.07);
  rod(context, "M1.14 -0.18 C0.62 -0.42 0.62 0.42 1.14 0.18", BRASS, 0.06);
});

export const JAVELIN = defineSprite({ left: -0.95, top: -0.2, right: 1.12, bottom: 0.2 }, (context) => {
  rod(context, "M-0.85 0 H0.6", 0xc09860, 0.065);
  steel(context, "M0.52 0 L0.66 -0.13 L1.05 0 L0.66 0.13 Z");
  rod(context, "M0.48 -0.05 V0.05", BRASS, 0.06);
});
