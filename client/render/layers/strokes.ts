import { TAU } from "@nexusfall/shared/math/angle";
import { angleOf, distance, subtract, type Vec } from "@nexusfall/shared/math/vec";
import { STRIP } from "../art/marks.ts";
import type { SpriteBatch } from "../gpu/sprite-batch.ts";
import { paint, type Tint } from "../gpu/tint.ts";
import { COLOUR } from "../palette.ts";

export function line(batch: SpriteBatch, from: Vec, to: Vec, width: number, tint: Tint): void {
  const angle = angleOf(subtract(to, from));
  batch.stretch(
    STRIP,
    (from.x + to.x) / 2,
    (from.y + to.y) / 2,
    distance(from, to) / 2,
    width / 2,
    tint,
    angle,
  );
}

/** `share` of a circle, clockwise from `start`. Made of short lines, it is crisp at any size and fills few pixels. */
export function ring(
  batch: SpriteBatch,
  centre: Vec,
  radius: number,
  width: number,
  tint: Tint,
  share = 1,
  start = -TAU / 4,
): void {
  const pieces = Math.ceil((24 + radius * 8) * share);
  const turn = (share * TAU) / pieces;
  const halfLength = (radius + width / 2) * Math.tan(turn / 2);
  for (let piece = 0; piece < pieces; piece++)
    tangent(batch, centre, radius, start + (piece + 0.5) * turn, halfLength, width, tint);
}

/** A circle of dashes, each about a unit long. It is how a friendly area is marked: danger's edge is unbroken. */
export function dashedRing(
  batch: SpriteBatch,
  centre: Vec,
  radius: number,
  width: number,
  tint: Tint,
  start = 0,
): void {
  const dashes = Math.ceil(8 + radius * 3);
  const halfLength = (0.28 * TAU * radius) / dashes;
  for (let dash = 0; dash < dashes; dash++)
    tangent(batch, centre, radius, start + (dash * TAU) / dashes, halfLength, width, tint);
}

/** A short line that touches a circle at this angle. */
function tangent(
  batch: SpriteBatch,
  centre: Vec,
  radius: number,
  angle: number,
  halfLength: number,
  width: number,
  tint: Tint,
): void {
  const x = centre.x + Math.cos(angle) * radius;
  const y = centre.y + Math.sin(angle) * radius;
  batch.stretch(STRIP, x, y, halfLength, width / 2, tint, angle + TAU / 4);
}

export function healthBar(
  batch: SpriteBatch,
  x: number,
  y: number,
  width: number,
  height: number,
  health: number,
  colour: number,
): void {
  const border = height * 0.3;
  batch.stretch(STRIP, x, y, width / 2 + border, height / 2 + border, paint(COLOUR.ink, 0.85));
  batch.stretch(STRIP, x - (width * (1 - health)) / 2, y, (width * health) / 2, height / 2, paint(colour));
}
