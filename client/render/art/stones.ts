import type { Random } from "@nexusfall/shared/math/random";
import { type AtlasSprite, around, type Context2D, defineSprite } from "../gpu/atlas.ts";
import { COLOUR, css, mix } from "../palette.ts";
import { ellipse, fill, linear, outlined, type Point, polygon, stroke } from "./canvas.ts";
import { INK, MOSS, roughRing, variants } from "./variety.ts";

/** A kind of stone: its shades, what gathers on it from dark to light, and what shows in its cracks. */
interface Rock {
  lit: number;
  top: number;
  face: number;
  foot: number;
  cover: readonly number[];
  vein: number;
}

// biome-ignore format: a table
const ROCKS = {
  mossy:  { lit: 0xa89ca0, top: 0x686c84, face: 0x474b6a, foot: 0x171a2a, cover: MOSS,                           vein: 0x171a2a },
  basalt: { lit: 0xb09080, top: 0x66545a, face: 0x463640, foot: 0x140e14, cover: [0x3a3034, 0x504444, 0x665650], vein: 0xff7a20 },
  snowy:  { lit: 0xc0b4a8, top: 0x84808c, face: 0x5c5668, foot: 0x1c1c2c, cover: [0x8494b4, 0xa4b4d0, 0xc0cce0], vein: 0x1c1c2c },
} satisfies Record<string, Rock>;

/** How far a block's top stands above its base. */
export const BLOCK_HEIGHT = 1;

function scatterCover(context: Context2D, random: Random, rock: Rock, [x, y]: Point, spread: number): void {
  rock.cover.forEach((colour, layer) => {
    for (let clump = 0; clump < 60 - layer * 12; clump++) {
      const off = (): number => (random.next() - random.next()) * spread;
      fill(
        context,
        ellipse(x + off(), y + off() - layer * 0.04, spread * random.between(0.04, 0.24 - layer * 0.085)),
        css(colour),
      );
    }
  });
}

/** Stone with this outline on the ground, raised to `height`: shaded faces under a cracked, overgrown top. */
function drawStone(
  context: Context2D,
  random: Random,
  rock: Rock,
  base: Point[],
  height: number,
  taper: number,
): void {
  const top = base.map(([x, y]): Point => [x * taper, y * taper - height]);
  const faces = base.flatMap((from, index) => {
    const next = (index + 1) % base.length;
    const lean = Math.atan2(base[next][1] - from[1], from[0] - base[next][0]);
    return Math.abs(lean) < 1.7 ? [{ path: polygon([from, base[next], top[next], top[index]]), lean }] : [];
  });
  const cap = polygon(top);
  for (const path of [cap, ...faces.map((face) => face.path)]) stroke(context, path, INK, 0.09);
  const front = Math.max(...base.map(([, y]) => y));
  for (const { path, lean } of faces) {
    const colour = mix(rock.face, lean < 0 ? rock.top : rock.foot, Math.min(Math.abs(lean) * 0.6, 1));
    fill(context, path, linear(context, [0, front - height], [0, front], [0, colour], [1, rock.foot]));
    context.save();
    context.clip(path);
    for (const course of [0.36, 0.68]) {
      const seam = base.map(([x, y]): Point => [x, y - height * course + random.between(-0.03, 0.03)]);
      stroke(
        context,
        polygon(
          seam.filter((_, index) => base[index][1] > 0),
          false,
        ),
        css(COLOUR.ink, 0.45),
        0.03,
      );
    }
    context.restore();
  }
  fill(
    context,
    cap,
    linear(
      context,
      [-1, -height - 1],
      [1, 1 - height],
      [0, mix(rock.top, rock.lit, 0.35)],
      [1, mix(rock.top, rock.face, 0.4)],
    ),
  );
  context.save();
  context.clip(cap);
  const spot = (): Point => [random.between(-1, 1), random.between(-1, 1) - height];
  for (let fleck = 0; fleck < 50; fleck++) {
    fill(
      context,
      ellipse(...spot(), random.between(0.02, 0.2), random.between(0.02, 0.09)),
      css(random.pick([rock.lit, rock.foot]), 0.1),
    );
  }
  const [crackX, crackY] = random.pick(top);
  const crack = [1, 0.7, 0.45, 0.2].map(
    (out): Point => [crackX * out + random.between(-0.12, 0.12), (crackY + height) * out - height],
  );
  stroke(context, polygon(crack, false), css(rock.vein, 0.8), rock.vein === rock.foot ? 0.03 : 0.07);
  stroke(context, cap, css(rock.lit, 0.6), 0.08);
  if (random.next() < 0.75) scatterCover(context, random, rock, random.pick(top), random.between(0.7, 1.25));
  context.restore();
  if (random.next() < 0.45)
    hangIvy(context, random, rock, [random.between(-0.4, 0.4) * taper, front * taper - height], height);
}

function hangIvy(context: Context2D, random: Random, rock: Rock, [x, y]: Point, height: number): void {
  for (let strand = -2; strand <= 2; strand++) {
    const drop = height * random.between(0.3, 0.9);
    for (let down = -0.15; down < drop; down += 0.07) {
      fill(
        context,
        ellipse(x + strand * 0.11 + random.between(-0.04, 0.04), y + down, 0.06, 0.045),
        css(mix(random.pick(rock.cover), rock.foot, Math.max(down / height, 0) * 0.6)),
      );
    }
  }
}

export type Stones = Record<"blocks" | "boulders" | "columns", AtlasSprite[]>;

function stonesOf(rock: Rock, standIns?: Stones): Stones {
  // Masonry on a base of 2 by 2, with chipped corners.
  const block = (context: Context2D, random: Random): void => {
    const chip = (): number => 1 - random.between(0.05, 0.5);
    const base: Point[] = [
      [1, chip()],
      [chip(), 1],
      [-chip(), 1],
      [-1, chip()],
      [-1, -chip()],
      [-chip(), -1],
      [chip(), -1],
      [1, -chip()],
    ];
    drawStone(context, random, rock, base, BLOCK_HEIGHT, 0.95);
  };
  const boulder = (context: Context2D, random: Random): void =>
    drawStone(context, random, rock, roughRing(random, 7, 1, 0.75, 0.25), 0.6, 0.7);
  const column = (context: Context2D, random: Random): void =>
    drawStone(context, random, rock, roughRing(random, 10, 0.55, 0.36, 0.04), random.between(1.1, 2), 0.9);
  return {
    blocks: variants(standIns ? 5 : 7, { ...around(1.1), top: -2.1 }, block, 56, standIns?.blocks),
    boulders: variants(4, { ...around(1.1, 0.85), top: -1.3 }, boulder, 56, standIns?.boulders),
    columns: variants(3, { ...around(0.65, 0.45), top: -2.5 }, column, 56, standIns?.columns),
  };
}

export const MOSSY_STONES = stonesOf(ROCKS.mossy);
export const BASALT = stonesOf(ROCKS.basalt, MOSSY_STONES);
export const SNOWY_STONES = stonesOf(ROCKS.snowy, MOSSY_STONES);
export const BLOCKS = MOSSY_STONES.blocks;

export const BRAZIER = defineSprite({ ...around(0.55, 0.2), top: -0.8 }, (context) => {
  outlined(
    context,
    new Path2D("M-0.25 0.1 L-0.1 -0.2 L-0.45 -0.55 H0.45 L0.1 -0.2 L0.25 0.1 Z"),
    css(0x2c2630),
    INK,
    0.04,
  );
  outlined(context, ellipse(0, -0.55, 0.42, 0.16), css(0xd0601c), css(0x54424a), 0.04);
});
