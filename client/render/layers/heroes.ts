import { TAU } from "@nexusfall/shared/math/angle";
import { add, distance, fromAngle, lerpVec, type Vec } from "@nexusfall/shared/math/vec";
import type { HeroView } from "../../net/scene.ts";
import { HERO_PUPPETS, OWN_HERO_PUPPETS } from "../art/hero-figures.ts";
import { CHEVRON, GLOW, PUFF, STAR } from "../art/marks.ts";
import { mirrorFor, STANDING, WALK_CYCLE } from "../art/puppet.ts";
import type { Cue } from "../cues.ts";
import { light, paint, UNTINTED } from "../gpu/tint.ts";
import { COLOUR, TEAM_GLOW, TEAM_MARK } from "../palette.ts";
import { type Frame, LOW_HEALTH, markSize, pulse } from "./frame.ts";
import { healthBar, ring } from "./strokes.ts";

interface Motion {
  /** Where it was last drawn, and where its dash's afterimages end. */
  last: Vec;
  wake: Vec;
  walked: number;
  /** From 1, just after the event, to 0. */
  flash: number;
  recoil: number;
}

const SIZE = 1.2;
/** However far out the camera is, a hero is this many pixels to the unit. */
const MIN_PIXELS = 15;
const STRIDE = 2.4;
const FADE_SECONDS = 0.16;
const AFTERIMAGES = 4;

/** How much a hero, and all that it wears, is enlarged. */
export function heroScale(frame: Frame): number {
  return markSize(frame, SIZE, MIN_PIXELS);
}

/** Heroes stand above the crowd, each in a pool of shade, and the player's own above them all, in gold. */
export class Heroes {
  private readonly motions: Motion[] = [];

  draw(frame: Frame, cues: readonly Cue[]): void {
    const { heroes, self } = frame.scene;
    const order = (hero: HeroView): number => (hero === self ? Number.MAX_VALUE : hero.y);
    for (const hero of heroes.toSorted((a, b) => order(a) - order(b))) {
      const here = { x: hero.x, y: hero.y };
      this.motions[hero.id] ??= { last: here, wake: here, walked: 0, flash: 0, recoil: 0 };
      const motion = this.motions[hero.id];
      const after = (kind: Cue["kind"], fading: number): number =>
        cues.some((cue) => cue.kind === kind && cue.hero === hero.id)
          ? 1
          : Math.max(fading - frame.seconds / FADE_SECONDS, 0);
      const step = distance(here, motion.last);
      motion.walked = step > frame.seconds * 0.5 ? motion.walked + step : 0;
      motion.last = here;
      if (!hero.dashing) motion.wake = here;
      motion.flash = after("heroHurt", motion.flash);
      motion.recoil = after("shot", motion.recoil);
      if (hero.health <= 0) continue;
      drawFooting(frame, hero);
      drawFigure(frame, hero, motion);
    }
  }
}

function drawFooting(frame: Frame, hero: HeroView): void {
  const { air, scene } = frame;
  const size = heroScale(frame);
  if (hero !== scene.self) {
    air.put(PUFF, hero.x, hero.y, 1.1 * size, paint(COLOUR.ink, 0.55));
    ring(air, hero, 0.72 * size, 0.06 * size, paint(TEAM_GLOW[hero.team], 0.9));
    return;
  }
  air.put(PUFF, hero.x, hero.y, 1.5 * size, paint(COLOUR.ink, 0.7));
  air.put(GLOW, hero.x, hero.y, 1.7 * size, light(COLOUR.self, 0.3));
  // The ring closes as the dash comes back.
  const ready = 1 - Math.min(hero.dashCooldown / hero.abilities.dash.cooldown, 1);
  ring(air, hero, 0.85 * size, 0.04 * size, paint(0x8a7430));
  ring(air, hero, 0.85 * size, 0.1 * size, paint(COLOUR.self), ready);
  const pointer = add(hero, fromAngle(hero.aim, 1.3 * size));
  air.put(CHEVRON, pointer.x, pointer.y, 0.27 * size, paint(COLOUR.self), hero.aim);
}

function drawFigure(frame: Frame, hero: HeroView, motion: Motion): void {
  const { air, scene, calm } = frame;
  const own = hero === scene.self;
  const size = heroScale(frame);
  const glow = own ? COLOUR.self : TEAM_GLOW[hero.team];
  const cycle = (motion.walked / STRIDE) % 1;
  const pose = motion.walked > 0 ? WALK_CYCLE[Math.floor(cycle * WALK_CYCLE.length)] : STANDING;
  const sprite = (own ? OWN_HERO_PUPPETS : HERO_PUPPETS)[hero.team].sprite(pose, hero.aim);
  const width = mirrorFor(hero.aim) * size;

  for (let image = 0; hero.dashing && image < AFTERIMAGES; image++) {
    const { x, y } = lerpVec(motion.wake, hero, image / AFTERIMAGES);
    air.stretch(sprite, x, y, width, size, light(glow, 0.15 + (0.4 * image) / AFTERIMAGES), 0, 1);
  }
  const body = add(hero, fromAngle(hero.aim, -0.1 * motion.recoil));
  const bob = calm ? 0 : Math.abs(Math.sin(cycle * TAU)) * 0.08;
  const flash = hero.dashing ? 0.2 : motion.flash * 0.8;
  air.stretch(
    sprite,
    body.x,
    body.y - bob,
    width,
    size * (1 + 0.015 * pulse(frame, 0.6, hero.id)),
    UNTINTED,
    0,
    flash,
  );
  if (motion.recoil > 0) {
    const muzzle = add(hero, fromAngle(hero.aim, 0.95 * size));
    air.put(STAR, muzzle.x, muzzle.y - 0.1, 0.6 * motion.recoil, light(TEAM_GLOW[hero.team]), hero.aim);
  }

  const colour = !own ? TEAM_MARK[hero.team] : hero.health < LOW_HEALTH ? TEAM_GLOW[1] : COLOUR.health;
  healthBar(air, hero.x, hero.y - 1.38 * size, 1.25 * size, 0.13 * size, hero.health, colour);
}
