// What upgrades do besides changing a hero's figures. Auras are in `armies/boosts.ts`.

import { PERK_BLASTS, RETALIATION_COOLDOWN } from "@nexusfall/shared/content/heroes/perks";
import { distance } from "@nexusfall/shared/math/vec";
import { bladesAround } from "@nexusfall/shared/motion/blades";
import { spawnAround } from "../armies/spawn-around.ts";
import { beatSeconds, isBeat } from "../beat.ts";
import { chainLightning } from "../combat/lightning.ts";
import { strikeArea } from "../combat/strikes.ts";
import type { Hero } from "../entities.ts";
import type { AbilityWorld } from "./classes/effect.ts";
import { lightFire } from "./deploy.ts";

/** Units that are owed come in groups of this share of a squad, so that their coming is seen. */
const GROUP = { soldier: 0.25, archer: 0.5, brute: 0.125 };
/** A dash's fires lie this many of their radii apart. */
const FIRE_SPACING = 1.4;

/** Runs before `updateHeroes`, which forgets that a hero was hurt. */
export function runPerks(world: AbilityWorld): void {
  for (const hero of world.heroes) {
    if (hero.health <= 0) continue;
    if (hero.perks.retaliation > 0 && hero.health < hero.lastHealth) retaliate(world, hero);
    if (!isBeat(world, hero.id)) continue;
    if (hero.perks.blades > 0) cutWithBlades(world, hero);
    bringOwedUnits(world, hero);
  }
}

/** After each step of a dash. */
export function followDash(world: AbilityWorld, hero: Hero): void {
  const { burningDash, thunderDash } = hero.perks;
  if (burningDash > 0 && !isInOwnFire(world, hero)) lightFire(world, hero, hero);
  if (thunderDash === 0 || hero.dashLeft > 0) return;
  strikeArea(world, hero, hero, PERK_BLASTS.thunderDash);
  world.announce("thunderDash", hero, hero.team, hero.id);
}

function isInOwnFire({ deployables }: AbilityWorld, hero: Hero): boolean {
  return deployables.some(
    (fire) =>
      fire.kind === "fire" && fire.hero === hero.id && distance(fire, hero) < fire.radius * FIRE_SPACING,
  );
}

function retaliate(world: AbilityWorld, hero: Hero): void {
  if (world.time < hero.nextRetaliationAt) return;
  hero.nextRetaliationAt = world.time + RETALIATION_COOLDOWN;
  strikeArea(world, hero, hero, PERK_BLASTS.retaliation);
  world.announce("retaliation", hero, hero.team, hero.id);
}

/** The blades take turns to send lightning. */
function cutWithBlades(world: AbilityWorld, hero: Hero): void {
  const blades = bladesAround(hero, hero.perks.blades, world.time);
  for (const blade of blades) strikeArea(world, hero, blade, PERK_BLASTS.blade);
  const beat = Math.round(world.time / beatSeconds(world));
  chainLightning(world, hero, blades[beat % blades.length], hero.perks.bladeArcs);
}

function bringOwedUnits(world: AbilityWorld, hero: Hero): void {
  const { owed, perks } = hero;
  const unitsPerSquadAMinute = (world.squadSize * beatSeconds(world)) / 60;
  owed.archer += perks.archers * unitsPerSquadAMinute;
  owed.brute += perks.brutes * unitsPerSquadAMinute;
  for (const kind of ["soldier", "archer", "brute"] as const) {
    const group = Math.ceil(GROUP[kind] * world.squadSize);
    if (owed[kind] < group) continue;
    owed[kind] -= group;
    if (spawnAround(world, hero, [kind], group) > 0) world.announce("unitsJoined", hero, hero.team, hero.id);
  }
}
