import { lateSprite } from "../gpu/atlas.ts";
import { COLOUR, css } from "../palette.ts";
import { fill, outlined, polygon } from "./canvas.ts";

/** By team: a banner's cloth, which flies from its origin along x. */
export const PENNANTS = [
  { cloth: 0x3f8fe8, outline: "M0 0 H1.1 Q1.6 0.45 1.1 0.9 H0 Z", emblem: 0xdcecfa },
  { cloth: 0x8c1618, outline: "M0 0 H1.5 L1.05 0.3 L1.35 0.45 L1.05 0.6 L1.5 0.9 H0 Z", emblem: 0xffa53c },
].map(({ cloth, outline, emblem }) =>
  lateSprite({ left: -0.1, top: -0.1, right: 1.6, bottom: 1 }, (context) => {
    outlined(context, new Path2D(outline), css(cloth), css(COLOUR.ink), 0.06);
    fill(
      context,
      polygon([
        [0.55, 0.14],
        [0.76, 0.45],
        [0.55, 0.76],
        [0.34, 0.45],
      ]),
      css(emblem),
    );
  }),
);
