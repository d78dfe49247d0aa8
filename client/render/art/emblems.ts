import { TAU } from "@nexusfall/shared/math/angle";
import { type AtlasSprite, around, lateSprite } from "../gpu/atlas.ts";
import { COLOUR, css } from "../palette.ts";
import { ellipse, fill, linear, outlined, stroke } from "./canvas.ts";
import { INK } from "./variety.ts";

// White signs for what heroes do, to be tinted.

const WHITE = css(COLOUR.white);

function emblem(outline: string): AtlasSprite {
  return lateSprite(around(1.15), (context) => outlined(context, new Path2D(outline), WHITE, INK, 0.14), 24);
}

export const CROSS = emblem("M-.3 -.9H.3V-.3H.9V.3H.3V.9H-.3V.3H-.9V-.3H-.3Z");
export const SWORD = emblem("M0 -1L.22 -.7V.3H.55V.52H.12V1H-.12V.52H-.55V.3H-.22V-.7Z");
export const KITE = emblem("M0 -.95L.75 -.7Q.8 .5 0 1Q-.8 .5 -.75 -.7Z");
export const SKULL = emblem(
  "M-.45 .9V.45A.8 .8 0 1 1 .45 .45V.9ZM-.12 -.15a.22 .22 0 1 0 0 .01ZM.56 -.15a.22 .22 0 1 0 0 .01Z",
);

/** A mage's circle, of radius 1. */
export const SIGIL = lateSprite(
  around(1.02),
  (context) => {
    for (const radius of [0.99, 0.84, 0.16]) stroke(context, ellipse(0, 0, radius), WHITE, 0.018);
    for (let point = 0; point < 8; point++) {
      if (point < 4) stroke(context, ellipse(0, 0, 0.84, 0.3), WHITE, 0.016);
      fill(context, new Path2D("M0.85 0 L0.915 0.06 L0.98 0 L0.915 -0.06 Z"), WHITE);
      context.rotate(TAU / 8);
    }
  },
  100,
);

/** A shaft of light that stands on its origin, 2 wide and 4 tall. */
export const BEAM = lateSprite(
  { left: -1, top: -4, right: 1, bottom: 0.5 },
  (context) => {
    const fade = linear(context, [0, -4], [0, 0.3], [0, COLOUR.white, 0], [1, COLOUR.white, 0.3]);
    for (const width of [0.95, 0.7, 0.35])
      fill(context, new Path2D(`M${-width} -4V0A${width} ${width / 2} 0 0 0 ${width} 0V-4Z`), fade);
  },
  20,
);
