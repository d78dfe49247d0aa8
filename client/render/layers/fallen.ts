import { REVIVE } from "@nexusfall/shared/content/hero";
import { TAU } from "@nexusfall/shared/math/angle";
import { add, fromAngle, type Vec } from "@nexusfall/shared/math/vec";
import type { HeroView } from "../../net/scene.ts";
import { BEAM, CROSS } from "../art/emblems.ts";
import { heroPuppet } from "../art/hero-figures.ts";
import { CHEVRON, DISC, PUFF, WAVE } from "../art/marks.ts";
import { mirrorFor, STANDING } from "../art/puppet.ts";
import type { SpriteBatch } from "../gpu/sprite-batch.ts";
import { paint } from "../gpu/tint.ts";
import { COLOUR } from "../palette.ts";
import { isHostile } from "./allegiance.ts";
import type { Effects } from "./effects.ts";
import { drift, type Frame, isInView, pulse, sometimes } from "./frame.ts";
import { heroScale } from "./heroes.ts";
import type { Look } from "./particles.ts";
import { edgeTowards } from "./screen-edge.ts";
import { dashedRing, ring } from "./strokes.ts";

export const HEALING: Look = { sprite: CROSS, seconds: 0.9, size: [0.16, 0.3], rise: 2 };
const LIFELESS = 0xc0c0d0;
const POINTER_PIXELS = 13;

/** A fallen hero lies where it fell. Its friends see the ring in which they can bring it back. */
export function drawFallen(frame: Frame, effects: Effects): void {
  const { scene, view, field } = frame;
  for (const hero of scene.heroes) {
    if (hero.health > 0 || !isInView(view, hero.x, hero.y, 2 * REVIVE.radius)) continue;
    const size = heroScale(frame);
    const side = mirrorFor(hero.aim);
    const sprite = heroPuppet(hero, hero === scene.self).sprite(STANDING, side > 0 ? 0 : Math.PI);
    field.put(PUFF, hero.x, hero.y, 1.6 * size, paint(COLOUR.ink, 0.6));
    const tint = paint(hero.isRevived ? COLOUR.white : LIFELESS);
    field.stretch(sprite, hero.x + side * 0.3 * size, hero.y, side * size * 0.85, size, tint, -side * 1.45);
    if (hero.isRevived) drawRevival(frame, hero, effects);
    if (isHostile(scene, hero.id)) continue;
    dashedRing(field, hero, REVIVE.radius, 0.3, paint(COLOUR.ink, 0.7), drift(frame, 0.25));
    dashedRing(field, hero, REVIVE.radius, 0.16, paint(COLOUR.health), drift(frame, 0.25));
    drawBadge(frame.air, { x: hero.x, y: hero.y - size * (1.05 + 0.07 * pulse(frame, 1)) }, 0.42 * size);
  }
}

/** An arrow at the edge of the screen to each fallen ally who is out of view. */
export function drawFallenPointers(frame: Frame): void {
  const { scene, view, sky, pixel } = frame;
  if (!scene.self || scene.self.health <= 0) return;
  for (const hero of scene.heroes) {
    if (hero.health > 0 || hero.team !== scene.self.team || isInView(view, hero.x, hero.y, 0)) continue;
    const edge = edgeTowards(frame, hero);
    const size = POINTER_PIXELS * pixel;
    const tip = add(edge, fromAngle(edge.angle, size * (1.7 + 0.15 * pulse(frame, 1.5))));
    drawBadge(sky, edge, size);
    sky.put(CHEVRON, tip.x, tip.y, size, paint(COLOUR.health), edge.angle);
  }
}

function drawRevival(frame: Frame, hero: HeroView, { spells }: Effects): void {
  const { field } = frame;
  const closing = 1 - (drift(frame, 1.4) % 1);
  field.put(WAVE, hero.x, hero.y, REVIVE.radius * 1.05, paint(COLOUR.health, 0.55));
  ring(field, hero, REVIVE.radius * closing, 0.1, paint(COLOUR.health, closing));
  field.put(BEAM, hero.x, hero.y, heroScale(frame), paint(COLOUR.health, 0.7));
  if (frame.calm || !sometimes(frame, 14)) return;
  const { x, y } = add(hero, fromAngle(Math.random() * TAU, Math.random() * REVIVE.radius));
  spells.add(HEALING, x, y, COLOUR.health);
}

function drawBadge(batch: SpriteBatch, { x, y }: Vec, radius: number): void {
  batch.put(DISC, x, y, radius, paint(COLOUR.health));
  batch.put(DISC, x, y, radius * 0.87, paint(COLOUR.ink));
  batch.put(CROSS, x, y, radius * 0.66, paint(COLOUR.health));
}
