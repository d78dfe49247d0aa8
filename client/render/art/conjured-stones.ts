import { Random } from "@nexusfall/shared/math/random";
import { around, type Context2D, lateSprite } from "../gpu/atlas.ts";
import { COLOUR, css } from "../palette.ts";
import { fill, linear, outlined, type Point, polygon, stroke } from "./canvas.ts";
import { INK, roughRing } from "./variety.ts";

// Each covers a circle of radius 1 on the ground.

/** A crystal with a lit face and a shaded one, which stands at `x`, `y`. */
function shard(context: Context2D, [x, y]: Point, width: number, height: number, lean: number): void {
  const at = (across: number, up: number): Point => [x + across * width + lean * up, y - up * height];
  const [foot, shoulder, tip] = [at(0.15, -0.1), at(0.2, 0.68), at(0, 1)];
  const lit = polygon([at(-0.85, 0), at(-1, 0.72), tip, shoulder, foot]);
  const shaded = polygon([at(0.85, 0), at(1, 0.74), tip, shoulder, foot]);
  for (const face of [lit, shaded]) stroke(context, face, INK, 0.12);
  fill(context, lit, linear(context, [0, y - height], [0, y], [0, 0xf0f0f0], [0.5, 0xb4b8c0], [1, 0x50586c]));
  fill(context, shaded, linear(context, [0, y - height], [0, y], [0, 0x9ca0b0], [1, 0x282c40]));
  stroke(context, polygon([at(-0.9, 0.72), shoulder, at(0.9, 0.74)], false), css(COLOUR.white, 0.5), 0.04);
}

const PILLAR_EXTENT = { left: -1.25, top: -2.7, right: 1.25, bottom: 1 };

/** In greys, to be tinted. */
export const PILLARS = [0.3, -0.34, 0.04].map((lean, index) =>
  lateSprite(
    PILLAR_EXTENT,
    (context) => {
      shard(context, [-0.6, 0.2], 0.36, 1.5 + lean, -0.24);
      shard(context, [0, 0.4], 0.62, 2.95 - index * 0.22, lean);
      shard(context, [0.58, 0.7], 0.34, 1.2 - lean, 0.24);
    },
    44,
  ),
);

/** Laid over a pillar or a boulder: the first when it is damaged, and both when it is near to breaking. */
export const CRACKS = [
  "M-.5 -1.3L-.15 -.95L-.3 -.55L.1 -.2L0 .3M-.15 -.95L.25 -1.05",
  "M.5 -.9L.2 -.6L.45 -.2L.3 .2M-.55 -.3L-.2 0L-.4 .35M.2 -.6L-.3 -.55",
].map((cracks) =>
  lateSprite(
    { left: -0.7, top: -1.4, right: 0.7, bottom: 0.5 },
    (context) => stroke(context, new Path2D(cracks), INK, 0.11),
    36,
  ),
);

/** Black rock with fire in its seams. */
export const METEORITE = lateSprite(
  around(1.25),
  (context) => {
    const rim = roughRing(new Random(6), 9, 1.15, 1.1, 0.16);
    const top = rim
      .filter((_, corner) => corner % 2)
      .map(([x, y]): Point => [x * 0.55 - 0.1, y * 0.5 - 0.25]);
    outlined(
      context,
      polygon(rim),
      linear(context, [-0.5, -1], [0.4, 1], [0, 0x5c5060], [1, 0x1c1620]),
      INK,
      0.07,
    );
    fill(context, polygon(top), css(0x74687a));
    const seams = polygon(top);
    for (const [corner, point] of top.entries()) seams.addPath(polygon([point, rim[corner * 2 + 1]], false));
    stroke(context, seams, css(0xd8401a, 0.7), 0.14);
    stroke(context, seams, css(0xffc050), 0.05);
  },
  48,
);
