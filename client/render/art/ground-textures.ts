import type { Terrain } from "@nexusfall/shared/content/terrain";
import { Random } from "@nexusfall/shared/math/random";
import { lerp, smoothstep } from "@nexusfall/shared/math/scalar";
import { distanceToRect, distanceToSegment, type Rect } from "@nexusfall/shared/math/shapes";
import { distance, type Vec } from "@nexusfall/shared/math/vec";
import { SlicedWork } from "../gpu/sliced-work.ts";
import { COLOUR, TEAM_GLOW } from "../palette.ts";
import { climateOf, hasLava } from "./climates.ts";
import { riversOf } from "./rivers.ts";

/** RGBA bytes. */
export interface Pixels {
  resource: Uint8Array;
  width: number;
  height: number;
}

/** How far the land goes on beyond the arena before the night swallows it. */
export const OUTSKIRTS = 16;
export const TILE_UNITS = 12;
const TILE_PIXELS = 512;
const STONES_ACROSS = 9;
const STONES_DOWN = 12;
/** The light map has about this many texels, whatever the arena's size. */
const LIGHT_MAP_TEXELS = 60_000;
/** How far to either side of a shore the depth is mapped. */
export const SHORE = 2;
const LAMP_POWER = 1.7;

const LATTICE = 256;
const random = new Random(1);
const lattice = Float32Array.from({ length: LATTICE * LATTICE }, () => random.next());

function hash(column: number, row: number): number {
  return lattice[(row & (LATTICE - 1)) * LATTICE + (column & (LATTICE - 1))];
}

/** Smooth noise from 0 to 1 that repeats every `period`, a power of two. */
export function noise(x: number, y: number, period = LATTICE): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const wrap = period - 1;
  const across = smoothstep(x - column);
  const upper = lerp(hash(column & wrap, row & wrap), hash((column + 1) & wrap, row & wrap), across);
  const lower = lerp(
    hash(column & wrap, (row + 1) & wrap),
    hash((column + 1) & wrap, (row + 1) & wrap),
    across,
  );
  return lerp(upper, lower, smoothstep(y - row));
}

/** Fills a row of RGBA bytes. `v` runs from 0 at the top to 1. */
type RowShader = (bytes: Uint8ClampedArray, v: number) => void;

/** Yields after each row. */
function* pixels(width: number, height: number, shadeRow: RowShader): Generator<void, Pixels> {
  const bytes = new Uint8ClampedArray(width * height * 4);
  for (let row = 0; row < height; row++) {
    shadeRow(bytes.subarray(row * width * 4, (row + 1) * width * 4), (row + 0.5) / height);
    yield;
  }
  return { resource: new Uint8Array(bytes.buffer), width, height };
}

/** The close-up grain, which repeats. Red shades a flagstone, green the moss, and blue is how soon a stone is lost. */
export const groundTile = new SlicedWork(pixels(TILE_PIXELS, TILE_PIXELS, shadeTileRow));

/** The nearest of a jittered grid of points owns the ground, which makes irregular stones that tile. */
function shadeTileRow(bytes: Uint8ClampedArray, v: number): void {
  const stones = stonesBeside(v * STONES_DOWN);
  const coarseRow = noiseRow(v * 32, 32, 32);
  const fineRow = noiseRow(v * 128, 256, 128);
  for (let column = 0; column < TILE_PIXELS; column++) {
    const u = (column + 0.5) / TILE_PIXELS;
    const x = u * STONES_ACROSS;
    const first = 3 * Math.floor(x);
    let stone = stones[first];
    let nearest = 9;
    let second = 9;
    for (let index = first; index < first + 9; index++) {
      const dx = Math.abs(stones[index].x - x);
      const { dy } = stones[index];
      const square = Math.max(dx, Math.abs(dy));
      if (square >= second) continue;
      // Part way from round distance to square, which cuts slabs rather than cells.
      const away = (Math.sqrt(dx * dx + dy * dy) + square) / 2;
      second = Math.min(second, Math.max(away, nearest));
      if (away >= nearest) continue;
      nearest = away;
      stone = stones[index];
    }
    const coarse = along(coarseRow, u * 32);
    const fine = along(fineRow, u * 256);
    const inside = second - nearest + (coarse - 0.5) * 0.05;
    const bevel = (1 - smoothstep(inside / 0.2)) * stone.dy * 0.3;
    const face = 0.56 + hash(stone.id, 7) * 0.15 + coarse * 0.07 + fine * 0.05 + bevel;
    bytes[4 * column] = 255 * face * lerp(0.58, 1, smoothstep(inside / 0.09));
    bytes[4 * column + 1] = 255 * (0.46 + coarse * 0.16 + fine * 0.2);
    bytes[4 * column + 2] = 255 * (0.1 + hash(stone.id, 9) * 0.8);
    bytes[4 * column + 3] = 255;
  }
}

/** The middles of the three courses of stones nearest to a line across the tile, column by column. */
function stonesBeside(y: number): { id: number; x: number; dy: number }[] {
  const stones = [];
  for (let column = -1; column <= STONES_ACROSS; column++) {
    for (let row = Math.floor(y) - 1; row <= y + 1; row++) {
      const id =
        ((row + STONES_DOWN) % STONES_DOWN) * STONES_ACROSS + ((column + STONES_ACROSS) % STONES_ACROSS);
      stones.push({ id, x: column + 0.1 + hash(id, 1) * 0.8, dy: row + 0.25 + hash(id, 2) * 0.5 - y });
    }
  }
  return stones;
}

/** The noise at each whole x from 0 to `length`, for `along` to read between. */
function noiseRow(y: number, length: number, period: number): Float32Array {
  const row = new Float32Array(length + 1);
  for (let x = 0; x <= length; x++) row[x] = noise(x, y, period);
  return row;
}

function along(row: Float32Array, x: number): number {
  const column = Math.floor(x);
  return lerp(row[column], row[column + 1], smoothstep(x - column));
}

export function distanceOutside(point: Vec, { width, height }: Terrain): number {
  return distanceToRect(point, { x: width / 2, y: height / 2, width, height });
}

/** From 1 in the arena to 0 at the end of its outskirts. */
export function daylight(point: Vec, terrain: Terrain): number {
  const out = distanceOutside(point, terrain);
  return (1 - smoothstep(out / OUTSKIRTS)) * (1 - 0.3 * smoothstep(out));
}

/** From 0 on open moss to 1 where every stone of the road is still in place. */
export function paving(point: Vec, terrain: Terrain): number {
  const within = 1 - smoothstep(distanceOutside(point, terrain));
  if (within === 0) return 0;
  const climate = climateOf(terrain);
  let road = Math.max(terrain.lanes.length === 0 ? 0.5 : 0, climate.paved);
  for (const lane of terrain.lanes) {
    const west = { x: lane.x - lane.width / 2 + 4, y: lane.y };
    const east = { x: lane.x + lane.width / 2 - 4, y: lane.y };
    let off = distanceToSegment(point, west, east);
    for (const nexus of terrain.nexuses) {
      off = Math.min(off, 1.5 * distanceToSegment(point, nexus, nexus.x < lane.x ? west : east));
    }
    road = Math.max(road, climate.roads * (1 - smoothstep((off / lane.height - 0.15) * 2.6)));
  }
  for (const nexus of terrain.nexuses)
    road = Math.max(road, 1.3 - smoothstep((distance(point, nexus) - 6) / 5) * 1.3);
  const wear = noise(point.x / 4.5 + 40, point.y / 3.5) - 0.55;
  return (road + wear * 0.85) * within;
}

/** The size of a map of the arena and its outskirts, in world units and in texels. */
function mapOf(terrain: Terrain): Record<"width" | "height" | "columns" | "rows", number> {
  const width = terrain.width + 2 * OUTSKIRTS;
  const height = terrain.height + 2 * OUTSKIRTS;
  const detail = Math.sqrt(LIGHT_MAP_TEXELS / (width * height));
  return { width, height, columns: Math.ceil(width * detail), rows: Math.ceil(height * detail) };
}

/** Tells how far a point is into water or lava. On dry land it is negative. Null where there is neither. */
export function depthsOf(terrain: Terrain): ((point: Vec) => number) | null {
  const rivers = riversOf(terrain, OUTSKIRTS);
  if (rivers.length === 0 && !hasLava(terrain)) return null;
  return (point) => {
    const ragged = noise(point.x / 1.7, point.y / 1.7 + 30);
    // Lava lies only outside the arena, where nobody can mistake it for something that hurts.
    let depth =
      rivers.length > 0
        ? -SHORE
        : Math.min(distanceOutside(point, terrain) - 2.5, 2) -
          5.5 * Math.max(noise(point.x / 7, point.y / 5 + 70) - 0.3, 0);
    for (const { x, y, width, height } of rivers)
      depth = Math.max(
        depth,
        Math.min(width / 2 - Math.abs(point.x - x), height / 2 - Math.abs(point.y - y)),
      );
    return depth + 0.5 * ragged - 0.3;
  };
}

/** Red is the depth, from `SHORE` inland to as far out, and green the heat in the ground's cracks. */
export function* liquidMap(terrain: Terrain): Generator<void, Pixels | null> {
  const depthAt = depthsOf(terrain);
  if (!depthAt) return null;
  const { width, height, columns, rows } = mapOf(terrain);
  const isVolcanic = hasLava(terrain);
  return yield* pixels(columns, rows, (bytes, v) => {
    for (let column = 0; column < columns; column++) {
      const point = { x: ((column + 0.5) / columns) * width - OUTSKIRTS, y: v * height - OUTSKIRTS };
      bytes[4 * column] = 255 * (0.5 + depthAt(point) / (2 * SHORE));
      bytes[4 * column + 1] = isVolcanic
        ? 255 * smoothstep((noise(point.x / 5 + 9, point.y / 4) - 0.55) * 4)
        : 0;
    }
  });
}

/** The arena and its outskirts, coarsely: half the light that falls there, and in alpha the paving. */
export function lightMap(terrain: Terrain, fires: readonly Vec[]): Generator<void, Pixels> {
  const { width, height, columns, rows } = mapOf(terrain);
  const lamps = [
    ...terrain.nexuses.map(({ x, y, team }) => ({ x, y, colour: TEAM_GLOW[team], reach: 30 })),
    ...fires.map(({ x, y }) => ({ x, y, colour: COLOUR.fire, reach: 13 })),
  ];
  return pixels(columns, rows, (bytes, v) => {
    const point = { x: 0.5, y: v * height - OUTSKIRTS };
    const nearLamps = lamps.filter(({ y, reach }) => Math.abs(y - point.y) < reach);
    const nearWalls = terrain.walls.filter((wall) => Math.abs(wall.y - point.y) < wall.height / 2 + 2);
    for (let column = 0; column < columns; column++) {
      const u = (column + 0.5) / columns;
      point.x = u * width - OUTSKIRTS;
      const cloud =
        0.78 + 0.3 * noise(point.x / 11, point.y / 8) + 0.14 * noise(point.x / 2.2, point.y / 1.8);
      const warmth = 0.45 * (noise(point.x / 16 + 90, point.y / 12) - 0.5) + (u - 0.5) * 0.3;
      let red = 255 * cloud * (1 + warmth);
      let green = 255 * cloud;
      let blue = 255 * cloud * (1 - warmth * 0.6);
      for (const lamp of nearLamps) {
        if (Math.abs(lamp.x - point.x) >= lamp.reach) continue;
        const nearness = Math.max(1 - distance(point, lamp) / lamp.reach, 0);
        const strength = LAMP_POWER * nearness * nearness * nearness;
        red += strength * (lamp.colour >> 16);
        green += strength * ((lamp.colour >> 8) & 255);
        blue += strength * (lamp.colour & 255);
      }
      const lit = (daylight(point, terrain) * sunlight(point, nearWalls)) / 2;
      bytes[4 * column] = red * lit;
      bytes[4 * column + 1] = green * lit;
      bytes[4 * column + 2] = blue * lit;
      bytes[4 * column + 3] = 255 * paving(point, terrain);
    }
  });
}

/** The low sun is in the north-west, so walls throw their shadows south-east. */
function sunlight(point: Vec, walls: readonly Rect[]): number {
  const towardsSun = { x: point.x - 0.8, y: point.y - 0.6 };
  let nearest = Infinity;
  for (const wall of walls) nearest = Math.min(nearest, distanceToRect(towardsSun, wall));
  return lerp(0.45, 1, smoothstep(nearest / 1.1));
}
