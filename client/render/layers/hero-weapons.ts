import { abilityOf } from "@nexusfall/shared/content/heroes/abilities";
import type { WeaponLook } from "@nexusfall/shared/content/heroes/missiles";
import { lerpAngle, TAU } from "@nexusfall/shared/math/angle";
import { clamp, lerp, smoothstep } from "@nexusfall/shared/math/scalar";
import { add, fromAngle, type Vec } from "@nexusfall/shared/math/vec";
import type { HeroView } from "../../net/scene.ts";
import { KITE } from "../art/emblems.ts";
import { DISC, GLOW, STAR } from "../art/marks.ts";
import { mirrorFor } from "../art/puppet.ts";
import { CROSSBOW, GREATSWORD, JAVELIN, STAFF, STAFF_HEAD } from "../art/weapons.ts";
import { paint, UNTINTED } from "../gpu/tint.ts";
import { COLOUR } from "../palette.ts";
import { type Frame, pulse } from "./frame.ts";
import { ring } from "./strokes.ts";

/** A hero as it is drawn in one frame. `x` and `y` are its body's, which may be in the air. */
export interface Stance extends Vec {
  hero: HeroView;
  size: number;
  colour: number;
  /** Seconds since it last fired, and how often it has. */
  sinceShot: number;
  shots: number;
}

const UP = -TAU / 4;
/** The radians to either side of the aim at which a knight's swing starts and ends. */
const SWING = 1.7;
/** In the knight's own units: clear of the ring at its feet. */
const GUARD_RADIUS = 1.3;

const WEAPONS: Record<WeaponLook, (frame: Frame, stance: Stance) => void> = {
  /** A crossbow that kicks. */
  bullet({ air }, stance) {
    const { hero, size, colour } = stance;
    const kick = fading(stance.sinceShot, 0.14);
    const hand = handAt(stance, hero.aim, 0.42 - 0.2 * kick, 0.12);
    air.stretch(CROSSBOW, hand.x, hand.y, size, size * (0.85 + 0.2 * kick), UNTINTED, hero.aim);
    const muzzle = add(hand, fromAngle(hero.aim, 0.95 * size));
    if (kick > 0) air.put(STAR, muzzle.x, muzzle.y, 0.75 * kick, paint(colour), hero.aim);
  },

  /** A greatsword, swung forehand and backhand in turn, and then shouldered. */
  sweep({ air }, stance) {
    const { hero, size, sinceShot, shots } = stance;
    const swung = hero.aim + (shots % 2 ? SWING : -SWING) * (1 - 2 * fading(sinceShot, 0.16) ** 2);
    const resting =
      hero.leapLeft > 0 ? 1 : smoothstep((sinceShot - hero.abilities.weapon.cooldown - 0.1) / 0.25);
    const atEase = hero.aim + mirrorFor(hero.aim) * SWING;
    const hand = handAt(stance, lerpAngle(swung, atEase, resting), 0.55, 0.15);
    const shouldered = UP + 0.7 * Math.sign(Math.cos(atEase));
    air.put(GREATSWORD, hand.x, hand.y, size, UNTINTED, lerpAngle(swung, shouldered, resting));
  },

  /** An upright staff, thrust at the aim. Its light is spent in the bolt, and gathers again. */
  bolt(frame, stance) {
    const { air } = frame;
    const { hero, size, colour, sinceShot } = stance;
    const thrust = smoothstep(fading(sinceShot, 0.4) * 1.4);
    const side = mirrorFor(hero.aim);
    const hand = handAt(stance, hero.aim, 0.5, 0.18);
    hand.x += side * Math.abs(Math.sin(hero.aim)) * 0.4 * size * (1 - thrust);
    const angle = lerpAngle(UP + side * 0.22, hero.aim, thrust);
    air.put(STAFF, hand.x, hand.y, size, UNTINTED, angle);
    const { x, y } = add(hand, fromAngle(angle, STAFF_HEAD * size));
    const charge = size * lerp(0.4, 1, Math.min(sinceShot / hero.abilities.weapon.cooldown, 1));
    air.put(GLOW, x, y, charge * (0.7 + 0.08 * pulse(frame, 1.5)), paint(colour, 0.8));
    air.put(DISC, x, y, charge * 0.13, paint(COLOUR.core));
  },

  /** A javelin at the shoulder. When it has been thrown, the next is drawn back. */
  javelin({ air }, stance) {
    const { hero, size } = stance;
    const drawn = smoothstep((stance.sinceShot / hero.abilities.weapon.cooldown - 0.3) / 0.5);
    const hand = add(
      handAt(stance, hero.aim + mirrorFor(hero.aim) * 1.5, 0.36, 0.85),
      fromAngle(hero.aim, lerp(0.7, 0.1, drawn) * size),
    );
    air.put(JAVELIN, hand.x, hand.y, size * 0.9, paint(COLOUR.white, drawn), hero.aim);
  },
};

/** In the hero's hand, and moving as it attacks. A recording may name a look that this build lacks. */
export function drawWeapon(frame: Frame, stance: Stance): void {
  WEAPONS[stance.hero.abilities.weapon.look]?.(frame, stance);
}

/** The arc that a raised shield covers. It narrows to a thread as its time runs out, and flares when it is struck. */
export function drawGuard({ air }: Frame, stance: Stance, struck: number): void {
  const { hero, size, colour } = stance;
  const shield = abilityOf(hero, "shield");
  if (!shield || hero.shieldLeft <= 0) return;
  const arc = shield.arc * clamp((shield.seconds - hero.shieldLeft) / 0.1, 0.2, 1);
  const radius = GUARD_RADIUS * size + 0.15 * struck;
  const weight = lerp(0.3, 1, Math.min(hero.shieldLeft / 0.6, 1));
  const band = (inset: number, width: number, tint: number): void =>
    ring(air, stance, radius - inset, width * weight, tint, arc / Math.PI, hero.aim - arc);
  band(0.3, 0.6, paint(colour, 0.3));
  band(0, 0.36, paint(COLOUR.ink));
  band(0, 0.24, paint(colour));
  band(-0.04, 0.08 + 0.16 * struck, paint(COLOUR.core));
  const plates = Math.floor(arc / 0.75);
  for (let plate = -plates; plate <= plates; plate++) {
    const { x, y } = add(stance, fromAngle(hero.aim + plate * 0.7, radius));
    air.put(KITE, x, y, (plate ? 0.36 : 0.58) * weight, paint(plate ? colour : COLOUR.core));
  }
}

/** From 1 as something happens, to 0 after `seconds`. */
export function fading(since: number, seconds: number): number {
  return Math.max(1 - since / seconds, 0);
}

function handAt({ x, y, size }: Stance, angle: number, out: number, up: number): Vec {
  return { x: x + Math.cos(angle) * out * size, y: y + (Math.sin(angle) * out * 0.6 - up) * size };
}
