import { KNOCKBACK } from "../content/hero.ts";
import { type Ability, type AbilitySlot, type Aimed, abilityOf } from "../content/heroes/abilities.ts";
import type { Dash, Loadout } from "../content/heroes/hero-class.ts";
import { TICK_RATE } from "../content/match.ts";
import { approachShare, clamp } from "../math/scalar.ts";
import { add, angleOf, clampLength, fromAngle, scale, type Vec } from "../math/vec.ts";
import type { Obstacles } from "./obstacles.ts";

/** One tick of a player's or a bot's controls. */
export interface HeroInput {
  moveX: number;
  moveY: number;
  aim: number;
  /** How far off the aim's point is, for an ability that lands there. */
  aimDistance: number;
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

export const SLOT_COOLDOWNS = {
  skill: "skillCooldown",
  ultimate: "ultimateCooldown",
} as const satisfies Record<AbilitySlot, keyof HeroMotion>;

export const NO_INPUT: Readonly<HeroInput> = {
  moveX: 0,
  moveY: 0,
  aim: 0,
  aimDistance: 0,
  fire: false,
  dash: false,
  banner: false,
  summon: false,
};

/** All that the step reads and writes, and so all that a client predicts. */
export interface HeroMotion extends Vec {
  aim: number;
  /** The way of its last dash or leap. */
  dashAngle: number;
  /** Seconds still to run of a dash, a leap and a raised shield. */
  dashLeft: number;
  leapLeft: number;
  shieldLeft: number;
  leapSpeed: number;
  dashCooldown: number;
  fireCooldown: number;
  skillCooldown: number;
  ultimateCooldown: number;
  energy: number;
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
    leapLeft: 0,
    shieldLeft: 0,
    leapSpeed: 0,
    dashCooldown: 0,
    fireCooldown: 0,
    skillCooldown: 0,
    ultimateCooldown: 0,
    energy: 0,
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

/** What a step set off. */
export type Used = Record<"weapon" | AbilitySlot, boolean>;

/** Whether pressing a slot's button would use it. */
export function isReady(hero: HeroMotion, { abilities }: Loadout, slot: AbilitySlot): boolean {
  return hero[SLOT_COOLDOWNS[slot]] === 0 && hero.energy >= abilities[slot].cost && hero.leapLeft === 0;
}

/** In a dash or a leap. Nothing hurts it, and it crosses pillars. */
export function isVaulting(hero: Pick<HeroMotion, "dashLeft" | "leapLeft">): boolean {
  return hero.dashLeft > 0 || hero.leapLeft > 0;
}

export function movesHero({ effect }: Ability): boolean {
  return effect === "shield" || effect === "leap";
}

export function reachOf({ minRange, range }: Aimed, aimDistance: number): number {
  return clamp(aimDistance, minRange, range);
}

/** The one step of a living hero: run by the server, predicted by the client. */
export function stepHero(
  hero: HeroMotion,
  loadout: Loadout,
  input: HeroInput,
  seconds: number,
  obstacles: Obstacles,
): Used {
  const move = clampLength({ x: input.moveX, y: input.moveY }, 1);
  hero.aim = input.aim;
  const skill = use(hero, loadout, "skill", input);
  const ultimate = use(hero, loadout, "ultimate", input);
  if (input.dash && hero.dashCooldown === 0 && hero.leapLeft === 0)
    startDash(hero, loadout.abilities.dash, move);

  const slid = obstacles.slide(hero, add(stride(hero, loadout, move, seconds), knockBack(hero, seconds)));
  const { x, y } = isVaulting(hero) ? slid : obstacles.leaveDiscs(slid, seconds);
  hero.x = x;
  hero.y = y;

  hero.dashLeft = countDown(hero.dashLeft, seconds);
  hero.leapLeft = countDown(hero.leapLeft, seconds);
  hero.shieldLeft = countDown(hero.shieldLeft, seconds);
  hero.dashCooldown = countDown(hero.dashCooldown, seconds);
  hero.fireCooldown = countDown(hero.fireCooldown, seconds);
  hero.skillCooldown = countDown(hero.skillCooldown, seconds);
  hero.ultimateCooldown = countDown(hero.ultimateCooldown, seconds);
  const weapon = input.fire && hero.fireCooldown === 0 && hero.leapLeft === 0;
  if (weapon) hero.fireCooldown = loadout.abilities.weapon.cooldown;
  return { weapon, skill, ultimate };
}

/** Pays for an ability, and starts the part of it that moves the hero. The server does the rest. */
function use(hero: HeroMotion, loadout: Loadout, slot: AbilitySlot, input: HeroInput): boolean {
  if (!input[SLOT_BUTTONS[slot]] || !isReady(hero, loadout, slot)) return false;
  const ability = loadout.abilities[slot];
  hero[SLOT_COOLDOWNS[slot]] = ability.cooldown;
  hero.energy -= ability.cost;
  if (ability.effect === "shield") hero.shieldLeft = ability.seconds;
  if (ability.effect === "leap") {
    hero.dashAngle = hero.aim;
    hero.dashLeft = 0;
    hero.leapLeft = ability.seconds;
    hero.leapSpeed = reachOf(ability, input.aimDistance) / ability.seconds;
  }
  return true;
}

function startDash(hero: HeroMotion, dash: Dash, move: Vec): void {
  hero.dashAngle = move.x === 0 && move.y === 0 ? hero.aim : angleOf(move);
  hero.dashLeft = dash.seconds;
  hero.dashCooldown = dash.cooldown;
}

/** A dash or a leap may end part of the way through a step: its length does not depend on the tick rate. */
function stride(hero: HeroMotion, loadout: Loadout, move: Vec, seconds: number): Vec {
  const vaulting = Math.min(hero.leapLeft || hero.dashLeft, seconds);
  const vaultSpeed = hero.leapLeft > 0 ? hero.leapSpeed : loadout.abilities.dash.speed;
  const pace = hero.shieldLeft > 0 ? (abilityOf(loadout, "shield")?.pace ?? 1) : 1;
  return add(
    fromAngle(hero.dashAngle, vaultSpeed * vaulting),
    scale(move, loadout.stats.speed * pace * (seconds - vaulting)),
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
