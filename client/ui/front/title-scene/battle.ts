import { Random } from "@nexusfall/shared/math/random";
import { type Brush, crystalOffset, fade, glow, HORIZON, polygon, SIDES, type Side, tint } from "./brush.ts";
import { paintDragon } from "./dragon.ts";

const RANKS = 6;

/** About 30 tall, facing right, with the feet at the origin. */
const SPEARMAN = new Path2D(
  "M-7 0l3-10-4 1 3-11 3-2-1-4 3-5 3 5-1 4 3 2 6-15 4-6-1 7-7 15 4 1v7l-4 4-2-3 3 10H3l-3-8-3 8z",
);
const STANDARD = new Path2D("M5-20v-42h1l-22 3 6 5-7 6 22-2v30z");

function paintCrystal(brush: Brush, { light, shades }: Side, x: number, y: number, size: number): void {
  const [dark, middle, bright, white] = shades;
  brush.save();
  brush.transform(size, 0, 0, size, x, y);
  polygon(brush, fade(brush, -170, -20, [bright, middle]), [0, -170, -68, -30, -24, -8]);
  polygon(brush, fade(brush, -170, 0, [white, bright]), [0, -170, -24, -8, 32, -14]);
  polygon(brush, fade(brush, -170, -20, [middle, dark]), [0, -170, 32, -14, 68, -36]);
  polygon(brush, fade(brush, -30, 140, [dark, middle]), [0, 140, -68, -30, -24, -8]);
  polygon(brush, fade(brush, -14, 140, [middle, white]), [0, 140, -24, -8, 32, -14]);
  polygon(brush, dark, [0, 140, 32, -14, 68, -36]);
  if (size > 0.5) glow(brush, 0, -10, [130, 220], light, 0.55);
  brush.restore();
}

function paintNexus(brush: Brush, side: Side, halfWidth: number, seconds: number): void {
  const x = side.sign * crystalOffset(halfWidth);
  const size = Math.min(1, halfWidth / 560 + 0.1);
  const y = HORIZON - 75 - 150 * size + Math.sin(seconds * 0.8 + side.sign) * 8;
  const shards = [0, 1.3, 2.4, 3.9, 5].map((start) => start + seconds * 0.25);
  const paintShards = (inFront: boolean): void => {
    for (const [index, angle] of shards.entries()) {
      if (Math.sin(angle) > 0 !== inFront) continue;
      const height = (Math.sin(angle) * 24 + (index - 2) * 30) * size;
      paintCrystal(
        brush,
        side,
        x + Math.cos(angle) * 125 * size,
        y + height,
        (0.08 + 0.02 * (index % 3)) * size,
      );
    }
  };
  paintShards(false);
  paintCrystal(brush, side, x, y, size);
  paintShards(true);
}

/** Each rank walks in from the edge, and melts away where the armies meet. */
function paintRank(brush: Brush, side: Side, rank: number, halfWidth: number, seconds: number): void {
  const random = new Random(rank * 2 + side.sign);
  const size = 0.6 + rank * 0.12 + rank ** 2 * 0.04;
  const count = Math.ceil(halfWidth / (24 * size));
  const front = Math.sin(rank * 1.9) * 26 + Math.sin(seconds * 0.3 + rank) * 14;
  const view = brush.getTransform();
  for (let soldier = 0; soldier < count; soldier++) {
    const span = halfWidth + 80;
    const walked = ((soldier + random.next()) / count) * span + seconds * 11 * size;
    const left = span * (1 - ((walked / span) % 1)) ** 1.25;
    const stride = Math.sin(seconds * 6 + random.next() * 9);
    const y = HORIZON + 22 + rank * 9 + rank ** 2 * 2.6 + random.between(-4, 4) * size;
    const build = size * (random.next() < 0.04 ? 1.55 : 1);
    brush.globalAlpha = Math.min(1, left / 14);
    brush.transform(
      -side.sign * build,
      0,
      side.sign * stride * 0.07,
      build,
      front + side.sign * (left + 4 * rank ** 2),
      y - Math.abs(stride) * size,
    );
    brush.fillStyle = side.shades[rank < 3 ? 1 : 2];
    brush.fill(SPEARMAN);
    if (random.next() < 0.03) brush.fill(STANDARD);
    // The same shape again, a little ahead, leaves a rim of its own crystal's light.
    brush.translate(0.5, 0.25);
    brush.fillStyle = tint(`${30 - rank * 4} ${30 - rank * 3.5} ${54 - rank * 6}`, 1);
    brush.fill(SPEARMAN);
    brush.setTransform(view);
  }
  brush.globalAlpha = 1;
}

function paintSparks(brush: Brush, { sign, shades }: Side, halfWidth: number, seconds: number): void {
  const random = new Random(sign + 40);
  brush.fillStyle = shades[2];
  for (let spark = 0; spark < 70; spark++) {
    const age = (random.next() + seconds * random.between(0.04, 0.1)) % 1;
    const origin = spark % 3 ? crystalOffset(halfWidth) + random.between(-190, 190) : random.between(0, 90);
    const size = random.between(1.5, 3.6);
    brush.globalAlpha = Math.sin(age * Math.PI) * (1 - age);
    brush.fillRect(
      sign * origin + Math.sin(age * 7 + spark) * 22,
      HORIZON + 60 - age * (spark % 3 ? 620 : 220),
      size,
      size,
    );
  }
  brush.globalAlpha = 1;
}

/** All that moves, as a function of time alone. */
export function paintBattle(brush: Brush, halfWidth: number, seconds: number): void {
  for (const side of SIDES) paintNexus(brush, side, halfWidth, seconds);
  paintDragon(brush, halfWidth, seconds);
  glow(brush, 0, HORIZON + 50, [380, 150], "255 195 130", 0.7 + 0.08 * Math.sin(seconds * 3));
  for (let rank = 0; rank < RANKS; rank++) {
    for (const side of SIDES) paintRank(brush, side, rank, halfWidth, seconds);
  }
  for (const side of SIDES) paintSparks(brush, side, halfWidth, seconds);
}
