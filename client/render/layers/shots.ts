import type { MissileLook } from "@nexusfall/shared/content/heroes/missiles";
import { BLADE_ORBIT, PERK_BLASTS } from "@nexusfall/shared/content/heroes/perks";
import { TAU } from "@nexusfall/shared/math/angle";
import { add, angleOf, fromAngle, subtract } from "@nexusfall/shared/math/vec";
import { bladesAround } from "@nexusfall/shared/motion/blades";
import type { HeroView, Scene, ShotView } from "../../net/scene.ts";
import { SIGIL } from "../art/emblems.ts";
import { poseAt, RIDER_PUPPET } from "../art/hero-figures.ts";
import { DISC, GLOW, SPARK, STAR } from "../art/marks.ts";
import { BLADE, BULLET, COMET, CRESCENT } from "../art/missiles.ts";
import { mirrorFor } from "../art/puppet.ts";
import { JAVELIN } from "../art/weapons.ts";
import type { SpriteBatch } from "../gpu/sprite-batch.ts";
import { glow, light, paint } from "../gpu/tint.ts";
import { COLOUR, mix } from "../palette.ts";
import { attackColourOf, isHostile } from "./allegiance.ts";
import { type Effects, LOOKS } from "./effects.ts";
import { drift, type Frame, isInView, markSize, sometimes } from "./frame.ts";
import { ring } from "./strokes.ts";

/** How one hero's missiles are drawn. An enemy's are danger, and the player's own are stronger than an ally's. */
interface Brush {
  batch: SpriteBatch;
  colour: number;
  core: number;
  opacity: number;
}

type Painter = (frame: Frame, shot: ShotView, radius: number, brush: Brush, effects: Effects) => void;

const MIN_PIXELS = 2.6;
/** Ground that a rider covers in one cycle of its gallop. */
const GALLOP = 5;

/** `radius` is the missile's, or more from far off. Lightning is over at once, so it is an effect of its firing. */
const PAINTERS: Record<MissileLook, Painter | null> = {
  bullet: drawComet,
  reflection: drawComet,
  arc: null,

  spark(frame, shot, radius, brush) {
    drawComet(frame, shot, radius * 0.5, brush);
    brush.batch.put(STAR, shot.x, shot.y, radius * 1.7, paint(brush.core, brush.opacity), shot.flown);
  },

  sweep(_, { x, y, angle, flown, missile }, radius, { batch, colour, core, opacity }) {
    const size = radius * (0.75 + (0.35 * flown) / missile.range);
    batch.stretch(CRESCENT, x, y, size, size * 1.15, paint(colour, opacity), angle);
    batch.stretch(CRESCENT, x, y, size * 0.97, size * 0.9, paint(core, opacity * 0.8), angle);
  },

  bolt(frame, shot, radius, { batch, colour, core, opacity }, { spells }) {
    const { x, y, angle, flown } = shot;
    batch.stretch(COMET, x, y, tailOf(shot, radius * 0.8), radius * 0.9, paint(colour, opacity * 0.7), angle);
    // Two motes wind round its path.
    for (let mote = 0; mote < 14 && mote * 0.16 < flown; mote++) {
      const behind = Math.floor(mote / 2) * 0.32 + radius;
      const aside = Math.sin((flown - behind) * 2.2) * radius * (mote % 2 ? 1.3 : -1.3);
      const at = add(add(shot, fromAngle(angle, -behind)), fromAngle(angle + TAU / 4, aside));
      batch.put(DISC, at.x, at.y, radius * (0.26 - mote * 0.014), paint(core, opacity));
    }
    batch.put(GLOW, x, y, radius * 2.6, glow(colour, opacity * 0.8));
    batch.put(SIGIL, x, y, radius * 1.35, paint(core, opacity), drift(frame, -4));
    batch.put(STAR, x, y, radius * 1.5, paint(core, opacity), drift(frame, 9));
    if (sometimes(frame, 14)) spells.burst(LOOKS.ember, 1, x, y, colour);
  },

  javelin(_, shot, radius, { batch, colour, opacity }) {
    const { x, angle, flown } = shot;
    // It leaves a rider's shoulder.
    const y = shot.y - Math.max(1.2 - flown * 0.2, 0);
    batch.stretch(COMET, x, y, tailOf(shot, radius * 1.9), radius * 0.7, paint(colour, opacity * 0.8), angle);
    batch.put(JAVELIN, x, y, radius * 3.8, paint(COLOUR.white), angle);
  },

  rider(frame, shot, radius, { batch, colour, opacity }, { sparks }) {
    const { angle, flown, reach } = shot;
    const presence = Math.min(flown / 2, (reach - flown) / 2.5, 1) * opacity;
    // Its place across the charge keeps it out of step with its neighbours.
    const across = Math.abs(shot.x * Math.sin(angle) - shot.y * Math.cos(angle));
    const cycle = (flown / GALLOP + across * 0.4) % 1;
    const sprite = RIDER_PUPPET.sprite(poseAt(cycle), angle);
    const size = radius * 1.35;
    const width = mirrorFor(angle) * size;
    const bound = frame.calm ? 0 : Math.sin(cycle * TAU);
    const { x, y } = shot;
    frame.floor.stretch(
      COMET,
      x,
      y + 0.3,
      tailOf(shot, radius * 1.2),
      radius * 0.5,
      light(colour, presence * 0.4),
      angle,
    );
    batch.put(GLOW, x, y - 0.5, size * 1.8, glow(colour, presence * 0.45));
    for (const tint of [
      paint(mix(colour, COLOUR.white, 0.2), presence),
      light(colour, presence * opacity * 0.4),
    ])
      batch.stretch(sprite, x, y - 0.15 * (1 + bound), width, size, tint, 0.1 * bound);
    if (sometimes(frame, 12)) sparks.burst(LOOKS.smoke, 1, shot.x, shot.y + 0.5, COLOUR.dust, 1.6);
  },
};

/** Heroes' missiles, and the blades that circle them. */
export function drawShots(frame: Frame, effects: Effects): void {
  const { scene, view, floor, sky } = frame;
  for (const shot of scene.shots.toSorted((a, b) => a.y - b.y)) {
    const { x, y, missile, hero } = shot;
    const painter = PAINTERS[missile.look];
    if (!painter || !isInView(view, x, y, 6)) continue;
    const radius = markSize(frame, missile.radius, MIN_PIXELS);
    const brush = brushOf(frame, scene, hero);
    floor.put(GLOW, x, y, 1 + radius * 1.5, light(brush.colour, 0.3));
    painter(frame, shot, radius, brush, effects);
    // Whatever its shape, an enemy's missile has the heart of a boss's bullet.
    if (isHostile(scene, hero)) sky.put(BULLET, x, y, Math.min(radius, markSize(frame, 0.28, MIN_PIXELS)));
  }
  for (const hero of scene.heroes) {
    if (hero.health > 0 && hero.perks.blades > 0) drawBlades(frame, hero, brushOf(frame, scene, hero.id));
  }
}

function brushOf({ field, sky }: Frame, scene: Scene, hero: number): Brush {
  const colour = attackColourOf(scene, hero);
  if (isHostile(scene, hero)) return { batch: sky, colour, core: COLOUR.white, opacity: 1 };
  const isAlly = scene.self !== null && hero !== scene.self.id;
  return {
    batch: field,
    colour,
    core: mix(COLOUR.core, colour, isAlly ? 0.5 : 0.2),
    opacity: isAlly ? 0.8 : 1,
  };
}

function drawComet(_: Frame, shot: ShotView, radius: number, { batch, colour, core, opacity }: Brush): void {
  const { x, y, angle } = shot;
  batch.stretch(COMET, x, y, tailOf(shot, radius * 1.3), radius, paint(colour, opacity), angle);
  batch.stretch(SPARK, x, y, radius * 1.8, radius * 2.4, paint(core, opacity), angle);
}

/** The scale along a comet, which is less at first so that its tail does not stick out behind the hero. */
function tailOf({ flown }: ShotView, full: number): number {
  return Math.min(full, (flown + 0.7) / -COMET.left);
}

function drawBlades(frame: Frame, hero: HeroView, { batch, colour, opacity }: Brush): void {
  for (const blade of bladesAround(hero, hero.perks.blades, frame.scene.time)) {
    const angle = angleOf(subtract(blade, hero));
    for (const trail of [0.75, 0.45, 0.25])
      ring(
        batch,
        hero,
        BLADE_ORBIT.radius,
        0.6 - trail * 0.65,
        paint(colour, 0.22 * opacity),
        trail / TAU,
        angle - trail,
      );
    const size = PERK_BLASTS.blade.radius * 0.68;
    batch.put(
      BLADE,
      blade.x,
      blade.y,
      size,
      paint(mix(colour, COLOUR.white, 0.25), opacity),
      angle + drift(frame, 11),
    );
  }
}
