import { ABILITY_SLOTS } from "@nexusfall/shared/content/heroes/abilities";
import { scale, subtract } from "@nexusfall/shared/math/vec";
import { isVaulting, stepHero } from "@nexusfall/shared/motion/hero-step";
import { fireWeapon } from "../combat/firing.ts";
import type { Hero, HeroCommand } from "../entities.ts";
import { hitWithHazards } from "../hazards/lag-compensation.ts";
import type { WorldParts } from "../state.ts";
import type { TickInput } from "../tick-input.ts";
import { useAbility } from "./abilities.ts";
import type { AbilityWorld } from "./classes/effect.ts";
import { landLeap } from "./classes/knight.ts";
import { followDash } from "./perks.ts";

type CommandWorld = AbilityWorld & WorldParts<"hazards">;

/** A player may be this late and still count as running. Any later, and the hero has stopped. */
const MAX_SILENCE_SECONDS = 0.25;

/** A hero moves by its commands alone, one step each, so that its player's client can predict it exactly. */
export function runCommands(world: CommandWorld, input: TickInput): void {
  for (const hero of world.heroes) {
    hero.hasPlayer = input.players?.has(hero.id) ?? false;
    if (hero.health <= 0) continue;
    const commands = input.commands?.get(hero.id);
    if (commands?.length) runAll(world, hero, commands);
    else wait(world, hero);
  }
}

function runAll(world: CommandWorld, hero: Hero, commands: readonly HeroCommand[]): void {
  const start = { x: hero.x, y: hero.y };
  hero.secondsWithoutCommand = 0;
  for (const command of commands) {
    if (hero.health > 0) run(world, hero, command);
  }
  hero.velocity = scale(subtract(hero, start), world.tickRate / commands.length);
}

function run(world: CommandWorld, hero: Hero, command: HeroCommand): void {
  const { dashLeft, leapLeft } = hero;
  const used = stepHero(hero, hero, command, world.tickSeconds, world.obstacles);
  if (used.weapon) fireWeapon(world, hero, command.seenTime);
  for (const slot of ABILITY_SLOTS) if (used[slot]) useAbility(world, hero, slot, command.aimDistance);
  if (dashLeft > 0 || hero.dashLeft > 0) followDash(world, hero);
  if (leapLeft > 0 && hero.leapLeft === 0) landLeap(world, hero);
  takeHits(world, hero, command.seenTime);
}

function wait(world: CommandWorld, hero: Hero): void {
  hero.secondsWithoutCommand += world.tickSeconds;
  if (hero.secondsWithoutCommand > MAX_SILENCE_SECONDS) hero.velocity = { x: 0, y: 0 };
  takeHits(world, hero, -Infinity);
}

function takeHits(world: CommandWorld, hero: Hero, seenTime: number): void {
  hero.shielded = isVaulting(hero) || hero.protectionLeft > 0;
  hitWithHazards(world, hero, seenTime);
}
