import { Random } from "@nexusfall/shared/math/random";
import { ellipse, fill, linear, type Point, polygon, stroke } from "../../art/canvas.ts";
import { BLOCKS } from "../../art/stones.ts";
import { MOSS } from "../../art/variety.ts";
import { type AtlasSprite, around, type Context2D, lateSprite, paintLater } from "../../gpu/atlas.ts";
import { COLOUR, css } from "../../palette.ts";

// Faces of blocks. Each fills a square from -1 to 1, and is stretched over a face with its top up.

const STONE = { lit: 0xf0e6f0, top: 0xb8aac4, foot: 0x7c7098, crack: 0x201a38 };
const SQUARE = new Path2D("M-2 -2 H2 V2 H-2 Z");

function drawStone(context: Context2D, random: Random, isMossy: boolean): void {
  fill(context, SQUARE, linear(context, [-0.3, -1], [0.3, 1], [0, STONE.top], [1, STONE.foot]));
  const spot = (): Point => [random.between(-1, 1), random.between(-1, 1)];
  for (let fleck = 0; fleck < 40; fleck++) {
    const shape = ellipse(...spot(), random.between(0.05, 0.35), random.between(0.03, 0.16));
    fill(context, shape, css(random.pick([STONE.lit, STONE.crack]), 0.09));
  }
  for (const side of [-1, 1]) {
    const y = random.between(-0.7, 0.7);
    const crack = [1, 0.75, 0.55, 0.3].map((out): Point => [side * out, y + random.between(-0.2, 0.2)]);
    stroke(context, polygon(crack, false), css(STONE.crack, 0.7), 0.045);
  }
  for (let clump = 0; isMossy && clump < 70; clump++) {
    const [x, y] = [-0.5 + (random.next() - random.next()), -0.5 + (random.next() - random.next())];
    fill(context, ellipse(x, y, random.between(0.06, 0.24 - clump / 450)), css(MOSS[Math.floor(clump / 24)]));
  }
  stroke(context, new Path2D("M-0.9 0.9 V-0.9 H0.9"), css(STONE.lit, 0.55), 0.11);
  stroke(context, new Path2D("M-0.9 0.9 H0.9 V-0.9"), css(STONE.crack, 0.35), 0.11);
  stroke(context, new Path2D("M-1 -1 H1 V1 H-1 Z"), css(STONE.crack), 0.07);
}

function stone(seed: number, isMossy = false): AtlasSprite {
  const sprite = lateSprite(around(1), (context) => drawStone(context, new Random(seed), isMossy));
  // Whoever joins a fight before this is painted still sees where the colossus is.
  paintLater(sprite, BLOCKS[0]);
  return sprite;
}

export const SIDES = [stone(1), stone(2), stone(3)];
export const MOSSY_TOP = stone(4, true);

/** White, to be tinted with its fire. */
export const CRYSTAL = lateSprite(around(1), (context) => {
  fill(context, SQUARE, linear(context, [0, -1], [0, 1], [0, COLOUR.white], [1, 0x8878a8]));
  stroke(context, new Path2D("M-1 -1 H1 V1 H-1 Z"), css(COLOUR.white), 0.2);
});

/** A carving with fire in it: white, in a dark groove or `hollow` that no tint can lighten. */
function rune(outline: string, width: number, hollow = ""): AtlasSprite {
  return lateSprite(around(1), (context) => {
    const path = new Path2D(outline);
    if (hollow) fill(context, new Path2D(hollow), css(COLOUR.ink));
    stroke(context, path, css(COLOUR.ink), width + 0.14);
    stroke(context, path, css(COLOUR.white), width);
  });
}

export const RUNES = {
  heart: rune(
    "M0 -0.36 L0.2 0 L0 0.36 L-0.2 0 Z M0 -0.2 V0.2 M-0.8 -0.6 L-0.55 0 L-0.3 0.75 M0.8 -0.6 L0.55 0 L0.3 0.75",
    0.13,
    "M0 -0.75 L0.45 0 L0 0.75 L-0.45 0 Z",
  ),
  eye: rune(
    "M-0.62 -0.25 L-0.2 0 M0.62 -0.25 L0.2 0",
    0.26,
    "M-0.9 -0.62 L0 -0.35 L0.9 -0.62 V0.2 L0.25 0.45 V0.95 H-0.25 V0.45 L-0.9 0.2 Z",
  ),
  band: rune("M-0.9 0.2 H-0.4 L0 -0.2 L0.4 0.2 H0.9", 0.17),
  spine: rune("M0 -0.7 V0.75 M-0.45 -0.45 L0 -0.1 L0.45 -0.45 M-0.35 0.05 L0 0.35 L0.35 0.05", 0.1),
};
