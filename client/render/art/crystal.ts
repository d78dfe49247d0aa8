import { TAU } from "@nexusfall/shared/math/angle";
import { around, type Context2D, defineSprite } from "../gpu/atlas.ts";
import { COLOUR, css, mix, TEAM_GLOW } from "../palette.ts";
import { ellipse, fill, linear, outlined, type Point, polygon, radial, stroke } from "./canvas.ts";

// A nexus is drawn for a radius of 1, and scaled to its own.
const DETAIL = 130;

function drawDais(context: Context2D, glow: number): void {
  [1, 0.8, 0.56].forEach((radius, step) => {
    const y = -0.04 - step * 0.07;
    outlined(context, ellipse(0, y + 0.09, radius, radius * 0.95), css(0x1c2232), css(COLOUR.ink), 0.02);
    const top = ellipse(0, y, radius, radius * 0.95);
    fill(context, top, radial(context, [0, y], 1.1, [0, mix(0x566078, glow, 0.6)], [1, 0x3c465c]));
    stroke(context, top, css(mix(0x8894ac, glow, 0.3), 0.7), 0.012);
    for (let joint = 0; joint < 12; joint++) {
      const at = (out: number, turn = 0): Point => {
        const angle = ((joint + step / 2 + turn) / 12) * TAU;
        return [Math.cos(angle) * out, y + Math.sin(angle) * out * 0.95];
      };
      stroke(context, polygon([at(radius), at(radius - 0.24)], false), css(COLOUR.ink, 0.5), 0.012);
      if (step === 0)
        fill(context, polygon([at(0.95, 0.5), at(0.9, 0.62), at(0.85, 0.5), at(0.9, 0.38)]), css(glow));
    }
  });
  outlined(
    context,
    ellipse(0, -0.18, 0.36, 0.3),
    radial(context, [0, -0.18], 0.36, [0, mix(glow, COLOUR.white, 0.5)], [1, mix(glow, COLOUR.ink, 0.5)]),
    css(COLOUR.ink),
    0.02,
  );
}

/** A cut gem that stands on its point at the origin. */
function drawGem(
  context: Context2D,
  height: number,
  width: number,
  shoulder: number,
  tones: readonly number[],
): void {
  const across = [-1, -0.45, 0.4, 1].map((share) => share * width);
  const ring = (up: number, taper: number): Point[] =>
    across.map((x, index) => [x * taper, -up * height + (index % 3 ? 0.07 : 0)]);
  const [low, high] = [ring(0.28, 1), ring(0.72, shoulder)];
  const [foot, peak]: Point[] = [
    [0, 0],
    [0, -height],
  ];
  stroke(context, polygon([foot, low[0], high[0], peak, high[3], low[3]]), css(COLOUR.ink), 0.06);
  for (let face = 0; face < 3; face++) {
    const facets = [
      [peak, high[face], high[face + 1]],
      [high[face], high[face + 1], low[face + 1], low[face]],
      [low[face], low[face + 1], foot],
    ];
    facets.forEach((points, tier) => {
      const tone = [1, 0, 2][face] + (tier === 2 ? 1 : 0);
      const facet = polygon(points);
      fill(context, facet, linear(context, peak, foot, [0, tones[tone]], [1, tones[tone + 1]]));
      stroke(context, facet, css(tones[5], 0.8), 0.012);
    });
  }
}

const ICE = [0xd8f2ff, 0x86d6ff, 0x3f98f0, 0x2458c8, 0x1a3890, 0xdff4ff];
const EMBER = [0xff8a34, 0xd0301a, 0x78121c, 0x420c1a, 0x240812, 0xff9a48];
const CRYSTAL_EXTENT = { left: -0.8, top: -2.1, right: 0.8, bottom: 0.1 };

/** By team. */
export const DAISES = TEAM_GLOW.map((glow) =>
  defineSprite(around(1.06), (context) => drawDais(context, glow), DETAIL),
);

export const CRYSTALS = [
  defineSprite(CRYSTAL_EXTENT, (context) => drawGem(context, 1.85, 0.46, 0.95, ICE), DETAIL),
  defineSprite(
    CRYSTAL_EXTENT,
    (context) => {
      for (const lean of [-0.62, 0.55, 0]) {
        context.save();
        context.rotate(lean);
        drawGem(context, lean === 0 ? 2.02 : 1.25, lean === 0 ? 0.42 : 0.22, 0.5, EMBER);
        context.restore();
      }
    },
    DETAIL,
  ),
];
