import { type Circle, circleAt, distanceToRect } from "@nexusfall/shared/math/shapes";
import { distance, lerpVec } from "@nexusfall/shared/math/vec";
import { exposedParts } from "@nexusfall/shared/motion/boss-body";
import { bulletsOf, shapeOf, zonesOf } from "@nexusfall/shared/motion/hazards";
import type { Scene } from "../../net/scene.ts";
import type { Camera } from "../../render/camera.ts";

const CHECK_EVERY_MS = 80;
/** A part stays faded for this long, so that a stream of bullets does not make it flicker. */
const HOLD_MS = 700;
/** It fades before the danger is behind it, by this many world units. */
const MARGIN = 1;

/** Marks each part of the HUD that has `data-fades` as `data-faded` while there is danger behind it. */
export class DangerFade {
  private nextCheckMs = 0;
  private readonly fadedUntilMs = new WeakMap<Element, number>();

  /** Call once a frame. */
  update(scene: Scene, camera: Camera, nowMs: number): void {
    if (nowMs < this.nextCheckMs) return;
    this.nextCheckMs = nowMs + CHECK_EVERY_MS;
    const dangers = scene.self && scene.self.health > 0 ? dangersIn(scene) : [];
    const parts = [...document.querySelectorAll("[data-fades]")];
    for (const part of parts) {
      if (dangers.length > 0 && covers(part, dangers, camera)) this.fadedUntilMs.set(part, nowMs + HOLD_MS);
    }
    // After all have been measured, or each change would have the page laid out again.
    for (const part of parts) part.toggleAttribute("data-faded", nowMs < (this.fadedUntilMs.get(part) ?? 0));
  }
}

function covers(part: Element, dangers: readonly Circle[], camera: Camera): boolean {
  const { x, y, width, height } = part.getBoundingClientRect();
  const { pixelsPerUnit } = camera;
  const centre = camera.toWorld({ x: x + width / 2, y: y + height / 2 });
  const area = { x: centre.x, y: centre.y, width: width / pixelsPerUnit, height: height / pixelsPerUnit };
  return dangers.some((danger) => distanceToRect(danger, area) < danger.radius + MARGIN);
}

function dangersIn({ boss, hazards, heroes, self, time }: Scene): Circle[] {
  const dangers: Circle[] = boss ? exposedParts(boss) : [];
  for (const hero of heroes) if (hero.team !== self?.team && hero.health > 0) dangers.push(circleAt(hero, 0));
  for (const hazard of hazards) {
    for (const part of bulletsOf(hazard))
      for (const centre of shapeOf(part).centres(hazard, part, time))
        dangers.push(circleAt(centre, part.radius));
    for (const { from, to, radius } of zonesOf(hazard)) {
      const steps = Math.ceil(distance(from, to) / (radius + MARGIN));
      for (let step = 0; step <= steps; step++)
        dangers.push(circleAt(lerpVec(from, to, step / (steps || 1)), radius));
    }
  }
  return dangers;
}
