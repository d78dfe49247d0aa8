import type { Terrain } from "@nexusfall/shared/content/terrain";
import { Random } from "@nexusfall/shared/math/random";
import { lerp, smoothstep } from "@nexusfall/shared/math/scalar";
import { distanceToRect, distanceToSegment } from "@nexusfall/shared/math/shapes";
import { distance, type Vec } from "@nexusfall/shared/math/vec";
import { SlicedWork } from "../gpu/sliced-work.ts";
import { COLOUR, TEAM_GLOW } from "../palette.ts";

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

/** Yields after each row. */
function* pixels(
  width: number,
  height: number,
  shade: (u: number, v: number) => number[],
): Generator<void, Pixels> {
  const bytes = new Uint8ClampedArray(width * height * 4);
  for (let row = 0; row < height; row++) {
    shadeRow(bytes.subarray(row * width * 4, (row + 1) * width * 4), (row + 0.5) / height, shade);
    yield;
  }
  return { resource: new Uint8Array(bytes.buffer), width, height };
}

function shadeRow(bytes: Uint8ClampedArray, v: number, shade: (u: number, v: number) => number[]): void {
  const width = bytes.length / 4;
  for (let column = 0; column < width; column++) {
    const channels = shade((column + 0.5) / width, v);
    for (let channel = 0; channel < 4; channel++) bytes[column * 4 + channel] = channels[channel] * 255;
  }
}

/** The close-up grain, which repeats. Red shades a flagstone, green the moss, and blue is how soon a stone is lost. */
export const groundTile = new SlicedWork(
  pixels(TILE_PIXELS, TILE_PIXELS, (u, v) => {
    const coarse = noise(u * 32, v * 32, 32);
    const fine = noise(u * 256, v * 128, 128);
    const stone = flagstoneAt(u * STONES_ACROSS, v * STONES_DOWN);
    const inside = stone.edge + (coarse - 0.5) * 0.05;
    const bevel = (1 - smoothstep(inside / 0.2)) * stone.slope * 0.3;
    const face = 0.56 + hash(stone.id, 7) * 0.15 + coarse * 0.07 + fine * 0.05 + bevel;
    return [
      face * lerp(0.58, 1, smoothstep(inside / 0.09)),
      0.46 + coarse * 0.16 + fine * 0.2,
      0.1 + hash(stone.id, 9) * 0.8,
      1,
    ];
  }),
);

/** The nearest of a jittered grid of points owns the ground, which makes irregular stones that tile. */
function flagstoneAt(x: number, y: number): { id: number; edge: number; slope: number } {
  let nearest = 9;
  let second = 9;
  let id = 0;
  let slope = 0;
  for (let row = Math.floor(y) - 1; row <= y + 1; row++) {
    for (let column = Math.floor(x) - 1; column <= x + 1; column++) {
      const cell =
        ((row + STONES_DOWN) % STONES_DOWN) * STONES_ACROSS + ((column + STONES_ACROSS) % STONES_ACROSS);
      const dx = Math.abs(column + 0.1 + hash(cell, 1) * 0.8 - x);
      const dy = row + 0.25 + hash(cell, 2) * 0.5 - y;
      // Part way from round distance to square, which cuts slabs rather than cells.
      const away = (Math.sqrt(dx * dx + dy * dy) + Math.max(dx, Math.abs(dy))) / 2;
      second = Math.min(second, Math.max(away, nearest));
      if (away >= nearest) continue;
      nearest = away;
      id = cell;
      slope = dy;
    }
  }
  return { id, edge: second - nearest, slope };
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
  let road = terrain.lanes.length === 0 ? 0.5 : 0;
  for (const lane of terrain.lanes) {
    const west = { x: lane.x - lane.width / 2 + 4, y: lane.y };
    const east = { x: lane.x + lane.width / 2 - 4, y: lane.y };
    let off = distanceToSegment(point, west, east);
    for (const nexus of terrain.nexuses) {
      off = Math.min(off, 1.5 * distanceToSegment(point, nexus, nexus.x < lane.x ? west : east));
    }
    road = Math.max(road, 0.88 * (1 - smoothstep((off / lane.height - 0.15) * 2.6)));
  }
  for (const nexus of terrain.nexuses)
    road = Math.max(road, 1.3 - smoothstep((distance(point, nexus) - 6) / 5) * 1.3);
  const wear = noise(point.x / 4.5 + 40, point.y / 3.5) - 0.55;
  return (road + wear * 0.85) * (1 - smoothstep(distanceOutside(point, terrain)));
}

/** The arena and its outskirts, coarsely: half the light that falls there, and in alpha the paving. */
export function lightMap(terrain: Terrain, fires: readonly Vec[]): Generator<void, Pixels> {
  const width = terrain.width + 2 * OUTSKIRTS;
  const height = terrain.height + 2 * OUTSKIRTS;
  const detail = Math.sqrt(LIGHT_MAP_TEXELS / (width * height));
  const lamps = [
    ...terrain.nexuses.map(({ x, y, team }) => ({ x, y, colour: TEAM_GLOW[team], reach: 30, power: 1.7 })),
    ...fires.map(({ x, y }) => ({ x, y, colour: COLOUR.fire, reach: 13, power: 1.7 })),
  ];
  return pixels(Math.ceil(width * detail), Math.ceil(height * detail), (u, v) => {
    const point = { x: u * width - OUTSKIRTS, y: v * height - OUTSKIRTS };
    const cloud = 0.78 + 0.3 * noise(point.x / 11, point.y / 8) + 0.14 * noise(point.x / 2.2, point.y / 1.8);
    const warmth = 0.45 * (noise(point.x / 16 + 90, point.y / 12) - 0.5) + (u - 0.5) * 0.3;
    const colour = [cloud * (1 + warmth), cloud, cloud * (1 - warmth * 0.6)];
    for (const lamp of lamps) {
      const strength = lamp.power * Math.max(1 - distance(point, lamp) / lamp.reach, 0) ** 3;
      for (let channel = 0; channel < 3; channel++)
        colour[channel] += (strength * ((lamp.colour >> (16 - 8 * channel)) & 255)) / 255;
    }
    const lit = (daylight(point, terrain) * sunlight(point, terrain)) / 2;
    return [colour[0] * lit, colour[1] * lit, colour[2] * lit, paving(point, terrain)];
  });
}

/** The low sun is in the north-west, so walls throw their shadows south-east. */
function sunlight(point: Vec, { walls }: Terrain): number {
  const towardsSun = { x: point.x - 0.8, y: point.y - 0.6 };
  let nearest = Infinity;
  for (const wall of walls) nearest = Math.min(nearest, distanceToRect(towardsSun, wall));
  return lerp(0.45, 1, smoothstep(nearest / 1.1));
}
