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
import { type AtlasSprite, around, type Context2D, defineSprite, lateSprite } from "../../gpu/atlas.ts";
import { BOSS_FIRE, COLOUR, css, mix } from "../../palette.ts";

/** The boss, seen from above and flying along x, in parts that move on their own. */
export interface Dragon {
  body: AtlasSprite;
  head: AtlasSprite;
  /** The right wing, from its shoulder. */
  wing: AtlasSprite;
  /** A link of the neck or tail. */
  scale: AtlasSprite;
  barb: AtlasSprite;
}

export const HIDE = { dark: 0x120c20, mid: 0x2c2248, lit: 0x54467c };
export const BONE = 0xcfc2d8;
export const INK = css(0x05030a);
const WRIST: Point = [1.25, 1.9];
const FINGERTIPS: Point[] = [
  [0.5, 4.9],
  [-1.15, 4.2],
  [-2.05, 2.9],
  [-2.05, 1.35],
];

function edgeOf(fire: number): string {
  return css(mix(fire, COLOUR.white, 0.3));
}

/** Armour with a ridge down its middle, and the fire showing at its edge. */
function plate(context: Context2D, half: Point[], fire: number): void {
  const width = Math.max(...half.map(([, y]) => y));
  const shape = symmetric(half);
  stroke(context, shape, INK, 0.17);
  const shading = linear(
    context,
    [0, -width],
    [0, width],
    [0, HIDE.mid],
    [0.49, HIDE.lit],
    [0.51, HIDE.mid],
    [1, HIDE.dark],
  );
  outlined(context, shape, shading, edgeOf(fire), 0.035);
}

function horn(context: Context2D, outline: string, fire: number): void {
  for (const side of [1, -1]) {
    context.save();
    context.scale(1, side);
    outlined(
      context,
      new Path2D(outline),
      linear(context, [0.2, 0], [-1.4, 0], [0, BONE], [1, fire]),
      INK,
      0.045,
    );
    context.restore();
  }
}

function drawWing(context: Context2D, fire: number, stage: number): void {
  const membrane = polygon([[0.2, 0], WRIST], false);
  membrane.quadraticCurveTo(1.5, 3.5, ...FINGERTIPS[0]);
  [...FINGERTIPS.slice(1), [-1.1, 0] as const].forEach(([x, y], index) => {
    const [lastX, lastY] = FINGERTIPS[index];
    const sag = 0.3 + stage * 0.06;
    membrane.quadraticCurveTo(
      ((x + lastX) / 2) * (1 - sag) + WRIST[0] * sag,
      ((y + lastY) / 2) * (1 - sag) + WRIST[1] * sag,
      x,
      y,
    );
  });
  membrane.closePath();
  stroke(context, membrane, INK, 0.2);
  const skin = radial(
    context,
    WRIST,
    3.4,
    [0.1, HIDE.dark],
    [0.55, mix(HIDE.dark, fire, 0.28 + stage * 0.08)],
    [1, mix(HIDE.mid, fire, 0.85)],
  );
  outlined(context, membrane, skin, edgeOf(fire), 0.045);
  for (const [x, y] of FINGERTIPS) {
    const finger = polygon([WRIST], false);
    finger.quadraticCurveTo((x + WRIST[0]) / 2 + 0.3, (y + WRIST[1]) / 2 + 0.3, x, y);
    stroke(context, finger, INK, 0.17);
    stroke(context, finger, css(HIDE.lit), 0.07);
  }
  const arm = polygon([[0, 0], [0.25, 1.05], WRIST], false);
  stroke(context, arm, INK, 0.42);
  stroke(context, arm, css(HIDE.mid), 0.3);
  stroke(context, arm, css(HIDE.lit), 0.1);
  outlined(
    context,
    polygon([
      [1.15, 1.72],
      [1.95 + stage * 0.12, 1.7],
      [1.25, 2.1],
    ]),
    css(BONE),
    INK,
    0.045,
  );
}

function drawBody(context: Context2D, fire: number, stage: number): void {
  horn(context, "M-0.6 0.5 L-1.1 1.15 L-1.85 1.05 L-1.3 0.85 L-1.15 0.35 Z", fire);
  plate(
    context,
    [
      [-1.7, 0],
      [-1.35, 0.5],
      [-0.6, 0.68],
      [-0.3, 0],
    ],
    fire,
  );
  plate(
    context,
    [
      [-1.05, 0],
      [-0.85, 0.8],
      [0, 0.9],
      [0.3, 0],
    ],
    fire,
  );
  if (stage > 0) horn(context, "M0.6 0.7 L-0.9 1.45 L0 0.6 Z", fire);
  plate(
    context,
    [
      [-0.5, 0],
      [-0.3, 0.7],
      [-0.4, 1.1],
      [0.6, 0.92],
      [1.2, 0.35],
      [1.3, 0],
    ],
    fire,
  );
  const heart = 0.36 + stage * 0.07;
  const gem = symmetric([
    [0.35 - heart * 1.4, 0],
    [0.35, heart],
    [0.35 + heart * 1.4, 0],
  ]);
  outlined(
    context,
    gem,
    radial(context, [0.35, 0], heart * 1.2, [0, mix(fire, COLOUR.white, 0.55)], [1, fire]),
    INK,
    0.06,
  );
}

function drawHead(context: Context2D, fire: number, stage: number): void {
  if (stage > 1) horn(context, "M0.3 0.4 Q0.3 1.1 -0.55 1.4 Q-0.05 0.9 -0.1 0.4 Z", fire);
  if (stage > 0) horn(context, "M0 0.05 L-1.25 0.25 L-0.1 0.3 Z", fire);
  horn(context, "M0.2 0.4 Q-0.4 1.05 -1.4 0.8 Q-0.55 0.7 -0.25 0.2 Z", fire);
  plate(
    context,
    [
      [-0.5, 0],
      [-0.35, 0.45],
      [0.15, 0.6],
      [0.65, 0.36],
      [1.2, 0.25],
      [1.42, 0],
    ],
    fire,
  );
  for (const side of [1, -1]) {
    fill(
      context,
      ellipse(0.4, side * 0.3, 0.34),
      radial(context, [0.4, side * 0.3], 0.34, [0, fire], [1, fire, 0]),
    );
    fill(
      context,
      polygon([
        [0.12, side * 0.42],
        [0.7, side * 0.17],
        [0.3, side * 0.2],
      ]),
      css(0xfff0d0),
    );
    fill(context, ellipse(1.12, side * 0.11, 0.07, 0.035), css(fire));
  }
}

/** By stage: it grows more horns, and burns hotter. */
export const DRAGONS: Dragon[] = BOSS_FIRE.map((fire, stage) => ({
  body: defineSprite(around(2, 1.6), (context) => drawBody(context, fire, stage)),
  head: defineSprite(around(1.6, 1.5), (context) => drawHead(context, fire, stage)),
  wing: defineSprite(
    { left: -2.3, top: -0.3, right: 2.4, bottom: 5.1 },
    (context) => drawWing(context, fire, stage),
    52,
  ),
  scale: defineSprite(around(0.7), (context) =>
    plate(
      context,
      [
        [-0.55, 0],
        [-0.25, 0.3],
        [-0.5, 0.58],
        [0.3, 0.4],
        [0.55, 0],
      ],
      fire,
    ),
  ),
  barb: defineSprite(around(1.1, 0.7), (context) =>
    plate(
      context,
      [
        [-1, 0],
        [0.2, 0.25],
        [0.1, 0.58],
        [0.7, 0.15],
        [0.8, 0],
      ],
      fire,
    ),
  ),
}));

/** A tongue of fire along x: white, to be tinted. */
export const TONGUE = lateSprite(around(1.35, 0.5), (context) =>
  fill(
    context,
    new Path2D(
      "M0.7 0 Q0.65 0.42 0.2 0.4 Q-0.2 0.36 -0.6 0.4 L-0.25 0.16 Q-0.6 0.02 -1.3 -0.1 Q-0.6 -0.14 -0.2 -0.22 L-0.42 -0.42 Q0.65 -0.55 0.7 0",
    ),
    css(COLOUR.white),
  ),
);
