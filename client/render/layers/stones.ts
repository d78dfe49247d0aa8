import { unitKindId } from "@nexusfall/shared/content/units";
import { lerp } from "@nexusfall/shared/math/scalar";
import { distance, lerpVec, type Vec } from "@nexusfall/shared/math/vec";
import type { StoneFlight } from "@nexusfall/shared/protocol/stone-news";
import { STONE_COLOUR } from "../art/anatomy.ts";
import { DISC, GLOW } from "../art/marks.ts";
import { BALL_SHADING } from "../art/props.ts";
import { light, paint } from "../gpu/tint.ts";
import { COLOUR, TEAM_GLOW } from "../palette.ts";
import { type Effects, LOOKS } from "./effects.ts";
import { FINE_DETAIL, type Frame, isInView, markSize } from "./frame.ts";
import { dashedRing } from "./strokes.ts";

const CATAPULT = unitKindId("catapult");
const RADIUS = 0.24;
/** How high it leaves the arm, and how high its arc is for each unit of its length. */
const RELEASE_HEIGHT = 1.3;
const ARC = 0.3;
const VIEW_MARGIN = 6;
const TRAIL = { marks: 5, share: 0.022 };

/** A catapult's stone and its mark. The mark is dashed, since it is no danger to a hero. */
export function drawStone(frame: Frame, stone: StoneFlight): void {
  const { time, rules } = frame.scene;
  const { splash } = rules.units[CATAPULT];
  const flown = (time - stone.time) / rules.stoneSeconds;
  const { to, team } = stone;
  const below = lerpVec(stone.from, to, flown);
  if (flown >= 1 || !isInView(frame.view, below.x, below.y, distance(below, to) + VIEW_MARGIN)) return;
  const { field, pixel } = frame;
  const size = markSize(frame, RADIUS, 1.5);
  if (pixel < FINE_DETAIL) {
    const strength = Math.min(10 * flown, 1);
    frame.floor.put(DISC, to.x, to.y, splash * flown, paint(TEAM_GLOW[team], 0.2));
    dashedRing(field, to, splash, 0.2, paint(COLOUR.ink, 0.7 * strength));
    dashedRing(field, to, splash, 0.1, paint(TEAM_GLOW[team], strength));
    field.stretch(DISC, below.x, below.y, size, size / 2, paint(COLOUR.ink, 0.4));
    for (let mark = 1; mark <= TRAIL.marks; mark++) {
      const { x, y } = placeOf(stone, Math.max(flown - mark * TRAIL.share, 0));
      const left = 1 - mark / (TRAIL.marks + 1);
      field.put(GLOW, x, y, 2 * size * left, light(TEAM_GLOW[team], 0.6 * left));
    }
  } else field.put(DISC, to.x, to.y, splash, paint(TEAM_GLOW[team], 0.3));
  const { x, y } = placeOf(stone, flown);
  field.put(DISC, x, y, size * 1.2, paint(COLOUR.ink));
  field.put(DISC, x, y, size, paint(STONE_COLOUR));
  field.put(BALL_SHADING, x, y, size);
}

export function landStone(
  { view, pixel, scene }: Frame,
  { sparks, scars }: Effects,
  { to, team }: StoneFlight,
): void {
  const { x, y } = to;
  const { splash } = scene.rules.units[CATAPULT];
  if (!isInView(view, x, y, VIEW_MARGIN)) return;
  sparks.add(LOOKS.wave, x, y, TEAM_GLOW[team], 0, splash);
  if (pixel > FINE_DETAIL) return;
  scars.add(LOOKS.crater, x, y, COLOUR.ink, x, splash / 2);
  sparks.burst(LOOKS.smoke, 6, x, y, COLOUR.dust, splash);
  sparks.burst(LOOKS.debris, 6, x, y, COLOUR.dust, splash);
}

/** Where it is seen, when this share of its flight is done. */
function placeOf({ from, to }: StoneFlight, flown: number): Vec {
  const { x, y } = lerpVec(from, to, flown);
  const height = lerp(RELEASE_HEIGHT, 0, flown) + 4 * ARC * distance(from, to) * flown * (1 - flown);
  return { x, y: y - height };
}
