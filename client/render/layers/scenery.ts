import type { Terrain } from "@nexusfall/shared/content/terrain";
import { Random } from "@nexusfall/shared/math/random";
import { distanceToRect, type Rect } from "@nexusfall/shared/math/shapes";
import { distance, type Vec } from "@nexusfall/shared/math/vec";
import { BATTLEMENT, DECKS, RAILING } from "../art/buildings.ts";
import type { Climate } from "../art/climate.ts";
import { climateOf } from "../art/climates.ts";
import { daylight, depthsOf, distanceOutside, noise, OUTSKIRTS, paving } from "../art/ground-textures.ts";
import { REEDS } from "../art/plants.ts";
import { bridgesOf } from "../art/rivers.ts";
import { BLOCK_HEIGHT, BRAZIER, type Stones } from "../art/stones.ts";
import type { AtlasSprite } from "../gpu/atlas.ts";
import type { SpriteBatch } from "../gpu/sprite-batch.ts";
import { paint } from "../gpu/tint.ts";
import { COLOUR, mix, TEAM_GLOW } from "../palette.ts";

export interface Piece extends Vec {
  sprite: AtlasSprite;
  scaleX: number;
  scaleY: number;
  /** Pieces are drawn in order of this: the y of the ground that they stand on. */
  footing: number;
}

const BLOCK_SIZE = 2;
/** How far a wall's top may reach north of the ground that it really covers. */
const OVERHANG = 0.3;
/** How far a bridge runs on over each bank. */
const ABUTMENT = 0.7;
const FIRE_SPACING = 12;
const FIRELIGHT = 0xffcc90;
/** A wall at least this thick may carry a brazier or a column. */
const TOWER_WIDTH = 2.4;
/** With more ground or wall than this, in square units, pieces thin out rather than multiply. */
const FULLY_DRESSED_AREA = 26_000;
const FULLY_DRESSED_WALL_AREA = 12_000;

/** Puts all that never moves into `batch`, the same way every time. Returns where its fires burn. */
export function dressTerrain(terrain: Terrain, batch: SpriteBatch): Vec[] {
  const random = new Random(11);
  const fires: Vec[] = [];
  const climate = climateOf(terrain);
  const { stones } = climate;
  const depthAt = depthsOf(terrain) ?? (() => -Infinity);
  const pieces = [...wilderness(terrain, climate, random), ...boundary(terrain, stones, random)].filter(
    (piece) => depthAt(piece) < -0.3,
  );
  for (const water of terrain.waters ?? []) pieces.push(...reeds(water, random));
  for (const deck of bridgesOf(terrain)) pieces.push(...bridge(deck, random));
  const coarseness = coarsenessOf(terrain.walls);
  for (const wall of terrain.walls) {
    pieces.push(...masonry(wall, stones, coarseness, random));
    if (coarseness === 1)
      pieces.push(...(climate.isFortified ? battlements(wall) : overgrowth(wall, climate, random)));
    if (Math.min(wall.width, wall.height) < TOWER_WIDTH) continue;
    const top = { x: wall.x, y: wall.y - 0.2, footing: wall.y + wall.height / 2 };
    const lit = fires.every((fire) => distance(fire, wall) > FIRE_SPACING);
    pieces.push({ ...standing(lit ? BRAZIER : random.pick(stones.columns), top, 1.15), ...top });
    if (lit) fires.push({ x: top.x, y: top.y - 0.7 });
  }

  for (const piece of pieces.sort((a, b) => a.footing - b.footing)) {
    let colour = mix(0xc8c8d0, COLOUR.white, random.next());
    for (const nexus of terrain.nexuses) {
      colour = mix(colour, TEAM_GLOW[nexus.team], 0.45 * Math.max(1 - distance(piece, nexus) / 30, 0));
    }
    for (const fire of fires) colour = mix(colour, FIRELIGHT, Math.max(1 - distance(piece, fire) / 6, 0));
    const tint = paint(mix(COLOUR.night, colour, daylight(piece, terrain)));
    batch.stretch(piece.sprite, piece.x, piece.y, piece.scaleX, piece.scaleY, tint);
  }
  batch.flush();
  return fires;
}

/** How many times their usual size these walls' blocks are. */
export function coarsenessOf(walls: readonly Rect[]): number {
  const area = walls.reduce((sum, wall) => sum + (wall.width + 2) * (wall.height + 2), 0);
  return Math.sqrt(Math.max(area / FULLY_DRESSED_WALL_AREA, 1));
}

function standing(sprite: AtlasSprite, { x, y }: Vec, size: number): Piece {
  return { sprite, x, y, scaleX: size, scaleY: size, footing: y };
}

/** Rows of blocks whose faces and tops together cover the wall, so that no unit need be hidden behind it. */
export function masonry(wall: Rect, stones: Stones, coarseness: number, random: Random): Piece[] {
  const blockSize = BLOCK_SIZE * coarseness;
  const rows = Math.max(Math.round((wall.height - BLOCK_HEIGHT) / (blockSize * 0.8)), 1);
  const scaleY = (wall.height + OVERHANG) / (rows * 2 + BLOCK_HEIGHT);
  const blocks: Piece[] = [];
  for (let row = 0; row < rows; row++) {
    const y = wall.y + wall.height / 2 - (2 * row + 1) * scaleY;
    const columns = Math.max(Math.round(wall.width / blockSize), 1) + (row % 2);
    const widths = Array.from({ length: columns }, () => random.between(0.7, 1.3));
    const stretch = wall.width / widths.reduce((sum, width) => sum + width);
    let left = wall.x - wall.width / 2;
    for (const share of widths) {
      const scaleX = (share * stretch) / 2;
      const taller = random.between(1.02, 1.16);
      blocks.push({
        sprite: random.pick(stones.blocks),
        x: left + scaleX,
        y: y - (taller - 1) * scaleY,
        scaleX: scaleX * 1.04,
        scaleY: scaleY * taller,
        footing: y,
      });
      left += 2 * scaleX;
    }
  }
  return blocks;
}

/** Bushes and fallen stones on a wall's top, and rubble at its foot, which break its straight lines. */
function overgrowth(wall: Rect, { stones, bushes, tufts }: Climate, random: Random): Piece[] {
  const pieces: Piece[] = [];
  const foot = wall.y + wall.height / 2;
  const anywhere = (): number => wall.x + random.between(-0.5, 0.5) * Math.max(wall.width - 1.2, 0);
  for (let count = 0; count < wall.width * 0.9; count++) {
    const rubble = random.next() < 0.5 || tufts.length === 0;
    const spot = { x: anywhere(), y: foot + random.between(0, 0.2) };
    pieces.push(
      standing(
        random.pick(rubble ? stones.boulders : tufts),
        spot,
        rubble ? random.between(0.16, 0.38) : 1.2,
      ),
    );
  }
  for (let count = 1; count < (wall.width * (wall.height - BLOCK_HEIGHT)) / 4; count++) {
    const spot = { x: anywhere(), y: foot - BLOCK_HEIGHT - random.next() * Math.max(wall.height - 1.6, 0) };
    const sprite = random.pick(random.next() < 0.6 ? bushes : stones.boulders);
    pieces.push({ ...standing(sprite, spot, random.between(0.55, 0.95)), footing: foot - 0.01 });
  }
  return pieces;
}

/** A row of merlons along a wall's north edge, and another along its south. */
function battlements({ x, y, width, height }: Rect): Piece[] {
  const merlons = Math.max(Math.round(width / 1.3), 2);
  const foot = y + height / 2;
  return [y - height / 2 + 0.1, foot - BLOCK_HEIGHT].flatMap((row) =>
    Array.from({ length: merlons }, (_, merlon) => {
      const spot = { x: x + (merlon / (merlons - 1) - 0.5) * (width - 0.8), y: row };
      return { ...standing(BATTLEMENT, spot, 1), footing: foot - 0.01 };
    }),
  );
}

/** Along its east and west banks. */
function reeds({ x, y, width, height }: Rect, random: Random): Piece[] {
  return Array.from({ length: Math.min(height * 1.2, 60) }, (_, clump) => {
    const spot = {
      x: x + (clump % 2 ? 1 : -1) * (width / 2 - random.between(0, 0.5)),
      y: y + 0.4 + random.between(-0.5, 0.5) * (height - 1.6),
    };
    return standing(random.pick(REEDS), spot, random.between(0.8, 1.3));
  });
}

/** Planks from bank to bank, between two railings. */
function bridge({ x, y, width, height }: Rect, random: Random): Piece[] {
  const span = width + 2 * ABUTMENT;
  const [columns, rows] = [Math.round(span / 2), Math.ceil(height / 2.6)];
  const [scaleX, scaleY] = [span / columns / 2, height / rows / 2];
  const pieces: Piece[] = [];
  for (let column = 0; column < columns; column++) {
    const middle = x - span / 2 + (2 * column + 1) * scaleX;
    for (let row = 0; row < rows; row++)
      pieces.push({
        sprite: random.pick(DECKS),
        x: middle,
        y: y - height / 2 + (2 * row + 1) * scaleY,
        scaleX,
        scaleY,
        footing: y - height,
      });
    for (const edge of [y - height / 2, y + height / 2])
      pieces.push({ sprite: RAILING, x: middle, y: edge, scaleX, scaleY: 1, footing: edge });
  }
  return pieces;
}

/** A line of tumbled stones just outside the arena, which shows where it ends. */
function boundary({ width, height }: Terrain, { columns, boulders }: Stones, random: Random): Piece[] {
  const stone = (x: number, y: number): Piece =>
    standing(
      random.pick(random.next() < 0.1 && y < height ? columns : boulders),
      { x, y },
      random.between(0.7, 1.1),
    );
  const stones: Piece[] = [];
  for (let x = -0.5; x < width + 1; x += random.between(1.1, 1.8))
    stones.push(stone(x, -0.6), stone(x, height + 1.1));
  for (let y = 0; y < height + 1; y += random.between(0.9, 1.4))
    stones.push(stone(-0.9, y), stone(width + 0.9, y));
  return stones;
}

/** Grass and pebbles off the roads, and a forest all round. */
function wilderness(terrain: Terrain, { stones, trees, bushes, tufts }: Climate, random: Random): Piece[] {
  const area = (terrain.width + 2 * OUTSKIRTS) * (terrain.height + 2 * OUTSKIRTS);
  const step = 2.4 * Math.sqrt(Math.max(area / FULLY_DRESSED_AREA, 1));
  const pieces: Piece[] = [];
  for (let y = -OUTSKIRTS; y < terrain.height + OUTSKIRTS; y += step) {
    for (let x = -OUTSKIRTS; x < terrain.width + OUTSKIRTS; x += step) {
      const spot = { x: x + random.next() * step, y: y + random.next() * step };
      const out = distanceOutside(spot, terrain);
      const lushness = noise(spot.x / 6, spot.y / 6);
      // To the south, trees stand back so that their crowns do not hide the arena.
      if (out > (spot.y > terrain.height ? 5.5 : 2.2)) {
        if (out < OUTSKIRTS - 3 && lushness > 0.2)
          pieces.push(standing(random.pick(trees), spot, random.between(0.8, 1.25)));
      } else if (out > 1.3) {
        pieces.push(standing(random.pick(bushes), spot, random.between(1, 1.5)));
      } else if (
        paving(spot, terrain) < lushness &&
        terrain.walls.every((wall) => distanceToRect(spot, wall) > 0)
      ) {
        const pebble = random.next() < 0.14 || tufts.length === 0;
        pieces.push(
          standing(
            random.pick(pebble ? stones.boulders : tufts),
            spot,
            random.between(0.8, 1.4) * (pebble ? 0.2 : 1),
          ),
        );
      }
    }
  }
  return pieces;
}
