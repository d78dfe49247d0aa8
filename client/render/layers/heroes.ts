import { abilityOf } from "@nexusfall/shared/content/heroes/abilities";
import { TAU } from "@nexusfall/shared/math/angle";
import { add, distance, fromAngle, lerpVec, type Vec } from "@nexusfall/shared/math/vec";
import type { HeroView } from "../../net/scene.ts";
import { BEAM } from "../art/emblems.ts";
import { CLASS_LOOKS, heroPuppet, poseAt } from "../art/hero-figures.ts";
import { CHEVRON, GLOW, PUFF, SPARK } from "../art/marks.ts";
import { mirrorFor, STANDING } from "../art/puppet.ts";
import type { Cue, CueKind } from "../cues.ts";
import { glow, light, paint, UNTINTED } from "../gpu/tint.ts";
import { COLOUR, TEAM_GLOW, TEAM_MARK } from "../palette.ts";
import { colourOf, isHostile, strengthOf } from "./allegiance.ts";
import { type Frame, isInView, LOW_HEALTH, markSize, pulse } from "./frame.ts";
import { drawWarning } from "./hazards.ts";
import { drawGuard, drawWeapon, fading, type Stance } from "./hero-weapons.ts";
import { healthBar, ring } from "./strokes.ts";

interface Motion {
  /** Where it was last drawn, and where its dash's afterimages end. */
  last: Vec;
  wake: Vec;
  walked: number;
  shots: number;
  /** Where its leap was first seen, and the seconds that were then left of it. */
  takeOff: Vec & { left: number };
  /** The frame's clock when each cue last came for it. */
  cuedAt: Partial<Record<CueKind, number>>;
}

const SIZE = 1.4;
/** However far out the camera is, a hero is this many pixels to the unit. */
const MIN_PIXELS = 15;
/** On a small screen it is this many, for as long as that leaves it no larger than `size`. */
const SMALL_SCREEN = { pixels: 22, size: 1.7 };
const AFTERIMAGES = 4;
const LEAP_HEIGHT = 4;
const VIEW_MARGIN = 12;

/** How much a hero, and all that it wears, is enlarged. */
export function heroScale(frame: Frame): number {
  return Math.max(
    markSize(frame, SIZE, MIN_PIXELS),
    Math.min(SMALL_SCREEN.pixels * frame.pixel, SMALL_SCREEN.size),
  );
}

/** The y of a hero's health bar. */
export function barHeight(frame: Frame, hero: HeroView): number {
  return hero.y - altitudeOf(hero) - CLASS_LOOKS[hero.className].height * heroScale(frame);
}

/** Heroes stand above the crowd, each in a pool of shade, and the player's own above them all, in gold. */
export class Heroes {
  private readonly motions: Motion[] = [];

  draw(frame: Frame, cues: readonly Cue[]): void {
    const { heroes, self } = frame.scene;
    const order = (hero: HeroView): number => (hero === self ? Number.MAX_VALUE : hero.y);
    for (const hero of heroes.toSorted((a, b) => order(a) - order(b))) {
      const motion = this.follow(frame, hero, cues);
      if (hero.health <= 0 || !isInView(frame.view, hero.x, hero.y, VIEW_MARGIN)) continue;
      if (isHostile(frame.scene, hero.id)) warnOfLeap(frame, hero, motion);
      drawFooting(frame, hero);
      drawRewards(frame, hero, motion);
      drawFigure(frame, hero, motion);
    }
  }

  private follow({ seconds, clock }: Frame, hero: HeroView, cues: readonly Cue[]): Motion {
    const here = { x: hero.x, y: hero.y };
    this.motions[hero.id] ??= {
      last: here,
      wake: here,
      walked: 0,
      shots: 0,
      takeOff: { ...here, left: 0 },
      cuedAt: {},
    };
    const motion = this.motions[hero.id];
    const step = distance(here, motion.last);
    motion.walked = step > seconds * 0.5 ? motion.walked + step : 0;
    motion.last = here;
    if (!hero.dashing) motion.wake = here;
    if (hero.leapLeft === 0 || motion.takeOff.left === 0) motion.takeOff = { ...here, left: hero.leapLeft };
    for (const { kind, shot, hero: id } of cues) {
      // Lightning, sparks and riders are not its weapon's.
      if (id !== hero.id || (shot && shot.missile.look !== hero.abilities.weapon.look)) continue;
      if (kind === "shot" && motion.cuedAt.shot !== clock) motion.shots++;
      motion.cuedAt[kind] = clock;
    }
    return motion;
  }
}

function since({ clock }: Frame, { cuedAt }: Motion, kind: CueKind): number {
  return clock - (cuedAt[kind] ?? -Infinity);
}

function altitudeOf(hero: HeroView): number {
  if (hero.leapLeft === 0) return 0;
  const left = Math.min(hero.leapLeft / (abilityOf(hero, "leap")?.seconds ?? 1), 1);
  return 4 * LEAP_HEIGHT * left * (1 - left);
}

/** A leap keeps its speed, so its start tells where it will end. */
function warnOfLeap(frame: Frame, hero: HeroView, { takeOff }: Motion): void {
  const leap = abilityOf(hero, "leap");
  const flown = takeOff.left - hero.leapLeft;
  if (!leap || flown < 0.05) return;
  const landing = lerpVec(takeOff, hero, takeOff.left / flown);
  drawWarning(frame, [{ from: landing, to: landing, radius: leap.radius }]);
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
  const pointer = add(hero, fromAngle(hero.aim, 1.65 * size));
  air.put(CHEVRON, pointer.x, pointer.y, 0.25 * size, paint(COLOUR.self), hero.aim);
}

/** These go with the hero, who is likely to be dashing. */
function drawRewards(frame: Frame, hero: HeroView, motion: Motion): void {
  const { air, calm, scene } = frame;
  const size = heroScale(frame);
  const colour = colourOf(scene, hero.id);
  const strength = strengthOf(scene, hero.id);

  // Energy streams in.
  for (const [kind, rays, reach] of [
    ["grazed", 8, 2.2],
    ["closeCall", 16, 3.6],
  ] as const) {
    const left = fading(since(frame, motion, kind), 0.25 + reach * 0.1);
    if (left === 0) continue;
    const radius = size * (0.9 + reach * strength * (calm ? 0.3 : left * left));
    const opacity = Math.min(left * 3, 1) * strength;
    ring(air, hero, radius * 0.8, 0.1, paint(colour, opacity));
    for (let ray = 0; ray < rays; ray++) {
      const angle = (ray * TAU) / rays;
      const { x, y } = add(hero, fromAngle(angle, radius * (ray % 2 ? 1.25 : 1)));
      air.put(SPARK, x, y, 0.3 + 0.4 * left, paint(ray % 2 ? colour : COLOUR.core, opacity), angle + Math.PI);
    }
  }

  const left = fading(since(frame, motion, "levelGained"), 1.2);
  if (left === 0) return;
  const opacity = Math.min(left * 2.5, 1) * strength;
  air.stretch(BEAM, hero.x, hero.y, size * (0.5 + 0.5 * left), size * 1.1, glow(colour, opacity));
  for (let rank = 0; rank < 3; rank++) {
    const up = CLASS_LOOKS[hero.className].height + 0.9 + rank * 0.42 + (calm ? 0 : 1 - left * left);
    air.put(CHEVRON, hero.x, hero.y - up * size, 0.42 * size, paint(colour, opacity), -TAU / 4);
  }
}

function drawFigure(frame: Frame, hero: HeroView, motion: Motion): void {
  const { air, scene, calm } = frame;
  const own = hero === scene.self;
  const look = CLASS_LOOKS[hero.className];
  const altitude = altitudeOf(hero);
  const scale = heroScale(frame);
  const size = scale * (1 + (0.25 * altitude) / LEAP_HEIGHT);
  const colour = colourOf(scene, hero.id);
  const cycle = altitude > 0 ? 0 : (motion.walked / look.stride) % 1;
  const pose = motion.walked > 0 ? poseAt(cycle) : STANDING;
  const sprite = heroPuppet(hero, own).sprite(pose, hero.aim);
  const width = mirrorFor(hero.aim) * size;

  for (let image = 0; hero.dashing && image < AFTERIMAGES; image++) {
    const { x, y } = lerpVec(motion.wake, hero, image / AFTERIMAGES);
    air.stretch(sprite, x, y, width, size, paint(colour, 0.15 + (0.4 * image) / AFTERIMAGES), 0, 1);
  }
  const sinceShot = since(frame, motion, "shot");
  const lunge = look.lunge * fading(sinceShot, 0.22);
  const step = calm ? 0 : Math.sin(cycle * TAU);
  const { x, y } = add(hero, fromAngle(hero.aim, lunge * size));
  const stance: Stance = {
    x,
    y: y - altitude - Math.abs(step) * look.bob,
    hero,
    size,
    colour,
    sinceShot,
    shots: motion.shots,
  };
  const squash = 0.25 * fading(since(frame, motion, "leapLanded"), 0.25) - 0.015 * pulse(frame, 0.6, hero.id);
  const tilt = step * look.rock + lunge * 0.6 * Math.cos(hero.aim);
  const flash = hero.dashing ? 0.2 : 0.5 * fading(since(frame, motion, "heroHurt"), 0.16);

  const facesAway = Math.sin(hero.aim) < -0.4;
  if (facesAway) drawWeapon(frame, stance);
  air.stretch(sprite, stance.x, stance.y, width * (1 + squash), size * (1 - squash), UNTINTED, tilt, flash);
  if (!facesAway) drawWeapon(frame, stance);
  drawGuard(frame, stance, fading(since(frame, motion, "blocked"), 0.2));

  const health = !own ? TEAM_MARK[hero.team] : hero.health < LOW_HEALTH ? TEAM_GLOW[1] : COLOUR.health;
  healthBar(air, hero.x, barHeight(frame, hero), 1.25 * scale, 0.13 * scale, hero.health, health);
}
