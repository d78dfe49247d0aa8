import type { Ability, AbilitySlot, Aimed } from "@nexusfall/shared/content/heroes/abilities";
import { PILLAR } from "@nexusfall/shared/content/heroes/deployables";
import { LINE, widthOf } from "@nexusfall/shared/content/heroes/formations";
import { MISSILES } from "@nexusfall/shared/content/heroes/missiles";
import { TAU } from "@nexusfall/shared/math/angle";
import { add, distance, fromAngle, lerpVec, type Vec } from "@nexusfall/shared/math/vec";
import { reachOf } from "@nexusfall/shared/motion/hero-step";
import { meteorPlaces, pillarPlaces, riderOffsets } from "@nexusfall/shared/motion/placements";
import type { HeroView } from "../../net/scene.ts";
import { CHEVRON, DISC } from "../art/marks.ts";
import { paint } from "../gpu/tint.ts";
import { COLOUR } from "../palette.ts";
import { type Frame, markSize } from "./frame.ts";
import { dashedRing, line, ring } from "./strokes.ts";
import { deployed } from "./zones.ts";

/** An ability that the player is aiming, and has yet to use. */
export interface Aiming {
  slot: AbilitySlot;
  aimDistance: number;
}

const GOLD = paint(COLOUR.self);
const WASH = paint(COLOUR.self, 0.2);
const SHADE = paint(COLOUR.ink, 0.7);
/** A summoned squad gathers about this near. */
const SUMMON_RADIUS = 3;

/** Where an ability would land if it were used now. */
export function drawAimPreview(frame: Frame, { slot, aimDistance }: Aiming): void {
  const { scene, field } = frame;
  const { self } = scene;
  if (!self || self.health <= 0) return;
  const { aim } = self;
  const ability = self.abilities[slot];
  // With a line out, its button calls the retinue back.
  if (ability.effect === "summon" || (ability.effect === "line" && deployed(scene, self, "line"))) {
    drawArea(frame, self, SUMMON_RADIUS);
  } else if (ability.effect === "shield") {
    ring(field, self, 2.2, 1, paint(COLOUR.self, 0.5), ability.arc / Math.PI, aim - ability.arc);
    drawArea(frame, self, ability.zone);
  } else if (ability.effect === "cavalry") {
    const { range, radius } = MISSILES.rider;
    for (const offset of riderOffsets(ability, aim)) {
      const start = add(self, offset);
      line(field, start, add(start, fromAngle(aim, range)), radius * 1.4, WASH);
      for (const share of [0.35, 0.65, 1]) {
        const { x, y } = add(start, fromAngle(aim, range * share));
        field.put(CHEVRON, x, y, radius * 0.6, GOLD, aim);
      }
    }
  } else {
    drawLanding(frame, self, ability, add(self, fromAngle(aim, reachOf(ability, aimDistance))));
  }
}

function drawLanding(frame: Frame, self: HeroView, ability: Extract<Ability, Aimed>, target: Vec): void {
  const { field } = frame;
  const { aim } = self;
  const width = strokeWidth(frame);
  ring(field, self, ability.range, width / 2, paint(COLOUR.self, 0.35));
  drawDots(frame, self, target, width, ability.effect === "leap" ? 3 : 0);
  switch (ability.effect) {
    case "banner":
      drawArea(frame, target, ability.zone);
      break;
    case "leap":
      drawArea(frame, target, ability.radius);
      break;
    case "wall":
      for (const place of pillarPlaces(ability, target, aim)) drawArea(frame, place, PILLAR.radius);
      break;
    case "meteor":
      for (const place of meteorPlaces(ability, target, aim)) drawArea(frame, place, ability.radius);
      break;
    case "line": {
      const half = Math.max(widthOf(LINE, self.retinue) / 2, 1);
      const [left, right] = [-half, half].map((aside) => add(target, fromAngle(aim + TAU / 4, aside)));
      line(field, left, right, 2, WASH);
      line(field, left, right, width * 2.5, SHADE);
      line(field, left, right, width * 1.5, GOLD);
    }
  }
}

function drawArea(frame: Frame, centre: Vec, radius: number): void {
  frame.field.put(DISC, centre.x, centre.y, radius, WASH);
  dashedRing(frame.field, centre, radius, strokeWidth(frame) * 2, SHADE);
  dashedRing(frame.field, centre, radius, strokeWidth(frame), GOLD);
}

function strokeWidth(frame: Frame): number {
  return markSize(frame, 0.12, 2);
}

/** A dotted path, which arches this high, to a larger dot. */
function drawDots({ field }: Frame, from: Vec, to: Vec, size: number, arch: number): void {
  const dots = Math.ceil(distance(from, to) / 0.9);
  for (let dot = 1; dot <= dots; dot++) {
    const share = dot / dots;
    const { x, y } = lerpVec(from, to, share);
    const radius = dot === dots ? size * 2.5 : size;
    const up = 4 * arch * share * (1 - share);
    field.put(DISC, x, y - up, radius + size / 2, SHADE);
    field.put(DISC, x, y - up, radius, GOLD);
  }
}
