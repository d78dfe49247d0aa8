import { KNOCKBACK } from "../content/hero.ts";
import type { AbilitySlot, Dash, Loadout } from "../content/heroes/hero-class.ts";
import { TICK_RATE } from "../content/match.ts";
import { approachShare } from "../math/scalar.ts";
import { add, angleOf, clampLength, fromAngle, scale, type Vec } from "../math/vec.ts";
import type { Obstacles } from "./obstacles.ts";

/** One tick of a player's or a bot's controls. */
export interface HeroInput {
  moveX: number;
  moveY: number;
  aim: number;
  fire: boolean;
  dash: boolean;
  banner: boolean;
  summon: boolean;
}

/** The button that uses each slot. Buttons are named for what a ranger does with them. */
export const SLOT_BUTTONS = { skill: "banner", ultimate: "summon" } as const satisfies Record<
  AbilitySlot,
  keyof HeroInput
>;

export const NO_INPUT: Readonly<HeroInput> = {
  moveX: 0,
  moveY: 0,
  aim: 0,
  fire: false,
  dash: false,
  banner: false,
  summon: false,
};

/** All that the step reads and writes, and so all that a client predicts. */
export interface HeroMotion extends Vec {
  aim: number;
  dashAngle: number;
  /** Seconds of the dash still to run. Nothing hurts a hero while it is above zero. */
  dashLeft: number;
  dashCooldown: number;
  fireCooldown: number;
  knockX: number;
  knockY: number;
}

export function restingMotion({ x, y }: Vec): HeroMotion {
  return {
    x,
    y,
    aim: 0,
    dashAngle: 0,
    dashLeft: 0,
    dashCooldown: 0,
    fireCooldown: 0,
    knockX: 0,
    knockY: 0,
  };
}

/** Timers cross the wire as float32, so both sides call this little of one zero. */
const TIMER_EPSILON = 1e-4;

function countDown(timer: number, seconds: number): number {
  return timer - seconds > TIMER_EPSILON ? timer - seconds : 0;
}

/** A cooldown rounded up to the tick in which it ends, which changes nothing about what the hero does. */
export function inWholeTicks(cooldown: number): number {
  return Math.max(0, Math.ceil((cooldown - TIMER_EPSILON) * TICK_RATE)) / TICK_RATE;
}

/** The one step of a living hero: run by the server, predicted by the client. Says whether it fired. */
export function stepHero(
  hero: HeroMotion,
  loadout: Loadout,
  input: HeroInput,
  seconds: number,
  obstacles: Obstacles,
): boolean {
  const move = clampLength({ x: input.moveX, y: input.moveY }, 1);
  hero.aim = input.aim;
  if (input.dash && hero.dashCooldown === 0) startDash(hero, loadout.abilities.dash, move);

  const { x, y } = obstacles.slide(hero, add(stride(hero, loadout, move, seconds), knockBack(hero, seconds)));
  hero.x = x;
  hero.y = y;

  hero.dashLeft = countDown(hero.dashLeft, seconds);
  hero.dashCooldown = countDown(hero.dashCooldown, seconds);
  hero.fireCooldown = countDown(hero.fireCooldown, seconds);
  if (!input.fire || hero.fireCooldown > 0) return false;
  hero.fireCooldown = loadout.abilities.weapon.cooldown;
  return true;
}

function startDash(hero: HeroMotion, dash: Dash, move: Vec): void {
  hero.dashAngle = move.x === 0 && move.y === 0 ? hero.aim : angleOf(move);
  hero.dashLeft = dash.seconds;
  hero.dashCooldown = dash.cooldown;
}

/** A dash may end part of the way through a step: its length does not depend on the tick rate. */
function stride(hero: HeroMotion, { stats, abilities }: Loadout, move: Vec, seconds: number): Vec {
  const dashing = Math.min(hero.dashLeft, seconds);
  return add(
    fromAngle(hero.dashAngle, abilities.dash.speed * dashing),
    scale(move, stats.speed * (seconds - dashing)),
  );
}

function knockBack(hero: HeroMotion, seconds: number): Vec {
  const spent = approachShare(seconds, KNOCKBACK.halfLife);
  const travel = scale({ x: hero.knockX, y: hero.knockY }, (spent * KNOCKBACK.halfLife) / Math.LN2);
  const kept = Math.hypot(hero.knockX, hero.knockY) * (1 - spent) > KNOCKBACK.restSpeed ? 1 - spent : 0;
  hero.knockX *= kept;
  hero.knockY *= kept;
  return travel;
}
