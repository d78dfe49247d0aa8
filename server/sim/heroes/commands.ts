import { scale, subtract } from "@nexusfall/shared/math/vec";
import { stepHero } from "@nexusfall/shared/motion/hero-step";
import { fireShot } from "../combat/shots.ts";
import type { Hero, HeroCommand } from "../entities.ts";
import type { World } from "../world.ts";
import { plantBanner, summonSquad } from "./powers.ts";

/** A player may be this late and still count as running. Any later, and the hero has stopped. */
const PATIENCE_SECONDS = 0.25;

/** A hero moves by its commands alone, one step each, so that its player's client can predict it exactly. */
export function runCommands(world: World): void {
  for (const hero of world.heroes) {
    if (hero.health > 0) {
      if (hero.commands.length > 0) obey(world, hero);
      else wait(world, hero);
    }
    hero.commands.length = 0;
  }
}

function obey(world: World, hero: Hero): void {
  const start = { x: hero.x, y: hero.y };
  hero.silence = 0;
  for (const command of hero.commands) {
    if (hero.health > 0) runCommand(world, hero, command);
  }
  hero.velocity = scale(subtract(hero, start), world.tickRate / hero.commands.length);
}

function runCommand(world: World, hero: Hero, command: HeroCommand): void {
  if (stepHero(hero, command, world.tickSeconds, world.obstacles)) fireShot(world, hero, command.seenTime);
  if (command.banner) plantBanner(world, hero);
  if (command.summon) summonSquad(world, hero);
  expose(world, hero, command.seenTime);
}

function wait(world: World, hero: Hero): void {
  hero.silence += world.tickSeconds;
  if (hero.silence > PATIENCE_SECONDS) hero.velocity = { x: 0, y: 0 };
  expose(world, hero, Number.NEGATIVE_INFINITY);
}

function expose(world: World, hero: Hero, seenTime: number): void {
  hero.shielded = hero.dashLeft > 0 || hero.wardLeft > 0;
  world.hazards.expose(world, hero, seenTime);
}
