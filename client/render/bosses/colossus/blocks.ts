// A few dozen blocks of stone in three dimensions, drawn as flat faces from the side that the units are seen from.

import type { Vec } from "@nexusfall/shared/math/vec";
import type { AtlasSprite } from "../../gpu/atlas.ts";
import type { SpriteBatch } from "../../gpu/sprite-batch.ts";
import { paint } from "../../gpu/tint.ts";
import { line } from "../../layers/strokes.ts";
import { COLOUR, mix } from "../../palette.ts";
import { CRYSTAL, MOSSY_TOP, SIDES } from "./art.ts";

/** East, south and up. */
export type Space = readonly [x: number, y: number, z: number];

/** How much of a step south, and of a step up, shows on the screen. */
export const TILT = { ground: 0.5, height: 0.9 };
const TO_EYE = unit([0, TILT.height, TILT.ground]);
const TO_SUN = unit([-0.55, 0.4, 0.75]);
const SHADE = 0x1e1846;
const OUTLINE = 0.13;

/** A tapering box from `foot` to `top`. Each size is the half width along `right`, and the half depth. */
export interface Block {
  foot: Space;
  top: Space;
  right: Space;
  footSize: readonly [number, number];
  topSize: readonly [number, number];
  /** On its front, its left, its back and its right. */
  runes?: readonly (AtlasSprite | null)[];
  glows?: boolean;
}

export interface BlockLook {
  /** Where on the screen the origin of its space is, and how large a unit of that is drawn. */
  origin: Vec;
  size: number;
  fire: number;
  opacity: number;
  flash: number;
}

export function sum(a: Space, b: Space, times = 1): Space {
  return [a[0] + b[0] * times, a[1] + b[1] * times, a[2] + b[2] * times];
}

export function between(from: Space, to: Space, share: number): Space {
  return sum(from, sum(to, from, -1), share);
}

export function unit(a: Space): Space {
  return sum([0, 0, 0], a, 1 / (Math.hypot(...a) || 1));
}

function inner(a: Space, b: Space): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

function cross(a: Space, b: Space): Space {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

export function onScreen([x, y, z]: Space, { origin, size }: BlockLook): Vec {
  return { x: origin.x + x * size, y: origin.y + (y * TILT.ground - z * TILT.height) * size };
}

/** The furthest first. */
export function drawBlocks(batch: SpriteBatch, blocks: readonly Block[], look: BlockLook): void {
  const nearness = ({ foot, top }: Block): number => inner(sum(foot, top), TO_EYE);
  for (const block of blocks.toSorted((a, b) => nearness(a) - nearness(b))) drawBlock(batch, block, look);
}

function drawBlock(batch: SpriteBatch, block: Block, look: BlockLook): void {
  const ink = paint(COLOUR.ink, look.opacity);
  const shown = facesOf(block)
    .map((corners, index) => ({
      index,
      normal: unit(cross(sum(corners[2], corners[0], -1), sum(corners[3], corners[1], -1))),
      points: corners.map((corner) => onScreen(corner, look)),
    }))
    .filter(({ normal }) => inner(normal, TO_EYE) > 0);
  for (const { points } of shown) {
    for (const [corner, point] of points.entries())
      line(batch, point, points[(corner + 1) % 4], OUTLINE * look.size, ink);
  }
  for (const { index, normal, points } of shown) {
    const sunlight = 0.36 + 0.72 * inner(normal, TO_SUN);
    const lit = Math.min(Math.max(sunlight, 0.1), 1);
    const sprite = block.glows
      ? CRYSTAL
      : index === 4 && normal[2] > 0.4
        ? MOSSY_TOP
        : SIDES[index % SIDES.length];
    const colour = block.glows ? mix(SHADE, look.fire, 0.55 + 0.45 * lit) : mix(SHADE, COLOUR.white, lit);
    batch.quad(sprite, points, paint(colour, look.opacity), 0.14 * look.flash);
    const rune = block.runes?.[index];
    if (rune) batch.quad(rune, points, paint(mix(look.fire, COLOUR.white, 0.35), look.opacity));
  }
}

/** Its four sides, its top and its foot, each clockwise from its top left corner as seen from outside. */
function facesOf({ foot, top, right, footSize, topSize }: Block): Space[][] {
  const axis = unit(sum(top, foot, -1));
  const front = unit(cross(right, axis));
  const across = cross(axis, front);
  const ring = (centre: Space, [width, depth]: readonly [number, number]): Space[] =>
    [
      [1, 1],
      [-1, 1],
      [-1, -1],
      [1, -1],
    ].map(([x, y]) => sum(sum(centre, across, x * width), front, y * depth));
  const [low, high] = [ring(foot, footSize), ring(top, topSize)];
  const sides = [0, 1, 2, 3].map((side) => [
    high[side],
    high[(side + 1) % 4],
    low[(side + 1) % 4],
    low[side],
  ]);
  return [...sides, high.toReversed(), low];
}
