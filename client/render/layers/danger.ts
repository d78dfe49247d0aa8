import { BARRAGES } from "@nexusfall/shared/content/barrages";
import { BOSS_RADIUS, SHOCKWAVE_RADIUS } from "@nexusfall/shared/content/boss";
import { SHOT } from "@nexusfall/shared/content/hero";
import { add, angleOf, distance, fromAngle, lerpVec, subtract } from "@nexusfall/shared/math/vec";
import { bulletPosition, isInFlight } from "@nexusfall/shared/motion/bullets";
import { CHEVRON, DISC, GLOW, STRIP } from "../art/marks.ts";
import { BOLTS, BULLET } from "../art/missiles.ts";
import { light, paint, UNTINTED } from "../gpu/tint.ts";
import { BOSS_FIRE, COLOUR, TEAM_GLOW } from "../palette.ts";
import { FINE_DETAIL, type Frame, isInView, pulse } from "./frame.ts";
import { line, ring } from "./strokes.ts";

const MIN_BULLET_PIXELS = 2.2;
const HALO = paint(COLOUR.danger);
const CHEVRON_SPACING = 1.6;
const POINTER = { inset: 46, topInset: 110, size: 20 };

/** The path that a charge will sweep, and the ring where it will land. Drawn over the crowd, never under it. */
export function drawWarning(frame: Frame): void {
  const warning = frame.scene.boss?.warning;
  if (!warning) return;
  const { air, pixel } = frame;
  const { from, to } = warning;
  const angle = angleOf(subtract(to, from));
  const reach = distance(from, to);
  const wash = paint(COLOUR.danger, 0.24 + 0.06 * pulse(frame, 2.5));
  const width = Math.max(0.08, 1.2 * pixel);

  // The lane stops where its edges meet the ring.
  const laneLength = Math.max(reach - Math.sqrt(SHOCKWAVE_RADIUS ** 2 - BOSS_RADIUS ** 2), 0);
  const mouth = add(from, fromAngle(angle, laneLength));
  const middle = lerpVec(from, mouth, 0.5);
  air.stretch(STRIP, middle.x, middle.y, laneLength / 2, BOSS_RADIUS * 1.1, wash, angle);
  air.put(DISC, to.x, to.y, SHOCKWAVE_RADIUS, wash);
  for (const [colour, weight] of [
    [COLOUR.ink, 4],
    [COLOUR.danger, 2.8],
    [COLOUR.white, 1],
  ]) {
    for (const side of [-1, 1]) {
      const aside = fromAngle(angle + (side * Math.PI) / 2, BOSS_RADIUS);
      line(air, add(from, aside), add(mouth, aside), width * weight, paint(colour));
    }
    ring(air, to, SHOCKWAVE_RADIUS, width * weight, paint(colour));
  }
  const flow = frame.calm ? 0 : (frame.clock * 7) % CHEVRON_SPACING;
  for (let along = BOSS_RADIUS + flow; along < reach - 1.5; along += CHEVRON_SPACING) {
    const { x, y } = add(from, fromAngle(angle, along));
    air.stretch(CHEVRON, x, y, 0.55, 0.95, paint(0xffc4e6), angle);
  }
}

export function drawShots({ scene, floor, air, sky, pixel }: Frame): void {
  const size = Math.max(1, pixel * 12);
  for (const { x, y, angle, hero } of scene.shots) {
    const team = scene.heroes[hero]?.team ?? 0;
    floor.put(GLOW, x, y, 1.3, light(TEAM_GLOW[team], 0.35));
    air.put(BOLTS[team], x, y, size, UNTINTED, angle);
    if (scene.self && team !== scene.self.team) sky.put(BULLET, x, y, SHOT.radius * size);
  }
}

export function drawBullets({ scene, view, air, sky, pixel }: Frame): void {
  for (const volley of scene.volleys) {
    if (!isInFlight(volley, scene.time)) continue;
    const { bullets, radius } = BARRAGES[volley.barrage];
    const size = Math.max(radius, MIN_BULLET_PIXELS * pixel);
    for (let index = 0; index < bullets; index++) {
      const { x, y } = bulletPosition(volley, index, scene.time);
      if (!isInView(view, x, y, 1)) continue;
      // Halos go in a lower layer, so that none dims a neighbour's core.
      if (pixel < FINE_DETAIL) air.put(GLOW, x, y, size * 4.2, HALO);
      sky.put(BULLET, x, y, size);
    }
  }
}

/** An arrow at the edge of the screen towards a boss that is out of view. It throbs when the boss hunts you. */
export function drawBossPointer(frame: Frame): void {
  const { scene, view, sky, pixel } = frame;
  const { boss, self } = scene;
  if (!boss || boss.health <= 0 || isInView(view, boss.x, boss.y, 2 * BOSS_RADIUS)) return;
  const away = subtract(boss, view);
  const inset = Math.min((away.y < 0 ? POINTER.topInset : POINTER.inset) * pixel, view.height / 5);
  const share = Math.min(
    (view.width / 2 - POINTER.inset * pixel) / Math.abs(away.x),
    (view.height / 2 - inset) / Math.abs(away.y),
  );
  const { x, y } = lerpVec(view, boss, share);
  const hunted = boss.targetId === self?.id;
  const size = POINTER.size * pixel * (hunted ? 1.25 + 0.15 * pulse(frame, 2.5) : 1);
  sky.put(GLOW, x, y, size * 2.4, light(BOSS_FIRE[boss.stage], 0.6));
  sky.put(CHEVRON, x, y, size, paint(COLOUR.danger), angleOf(away));
}
