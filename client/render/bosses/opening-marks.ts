// Gold on a boss always means the same: strike here, now.

import { STUN } from "@nexusfall/shared/content/bosses/openings";
import { TAU } from "@nexusfall/shared/math/angle";
import type { Vec } from "@nexusfall/shared/math/vec";
import { GLOW, STAR } from "../art/marks.ts";
import { light, paint } from "../gpu/tint.ts";
import { drift, type Frame, pulse } from "../layers/frame.ts";
import { ring } from "../layers/strokes.ts";
import { COLOUR } from "../palette.ts";

export const OPEN_GOLD = 0xffc93c;
const STARS = 5;

/** Stars round a stunned boss's head, and a ring that runs down with its time. */
export function drawDaze(frame: Frame, head: Vec, radius: number, secondsStunned: number): void {
  const { air } = frame;
  air.put(GLOW, head.x, head.y, radius * 1.8, light(OPEN_GOLD, 0.3 + 0.08 * pulse(frame, 2)));
  drawGauge(frame, head, radius, Math.max(1 - secondsStunned / STUN.seconds, 0));
  for (let star = 0; star < STARS; star++) {
    const angle = (star / STARS) * TAU + drift(frame, 4);
    const [x, y] = [head.x + Math.cos(angle) * 1.5, head.y - 1.1 + Math.sin(angle) * 0.55];
    const size = 0.5 + 0.13 * Math.sin(angle);
    air.put(STAR, x, y, size * 1.45, paint(COLOUR.ink), angle);
    air.put(STAR, x, y, size, paint(0xffe9a0), angle);
  }
}

/** How near the heroes are to interrupting a move. */
export function drawStrain(frame: Frame, centre: Vec, radius: number, strain: number): void {
  const dashes = 12;
  for (let dash = 0; dash < dashes; dash++) {
    const start = (dash / dashes) * TAU + drift(frame, 0.6);
    ring(frame.air, centre, radius, 0.3, paint(COLOUR.ink, 0.7), 0.6 / dashes, start);
    ring(frame.air, centre, radius, 0.13, paint(OPEN_GOLD, 0.9), 0.6 / dashes, start);
  }
  drawGauge(frame, centre, radius, strain);
}

function drawGauge({ air }: Frame, centre: Vec, radius: number, share: number): void {
  ring(air, centre, radius, 0.46, paint(COLOUR.ink), share);
  ring(air, centre, radius, 0.28, paint(OPEN_GOLD), share);
}
