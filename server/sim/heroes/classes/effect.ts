import { HERO } from "@nexusfall/shared/content/hero";
import type { Ability, Aimed } from "@nexusfall/shared/content/heroes/abilities";
import { clampToArena } from "@nexusfall/shared/content/terrain";
import { add, fromAngle, type Vec } from "@nexusfall/shared/math/vec";
import { reachOf } from "@nexusfall/shared/motion/hero-step";
import type { FiringWorld } from "../../combat/firing.ts";
import type { StrikeWorld } from "../../combat/strikes.ts";
import type { Hero } from "../../entities.ts";
import type { WorldParts } from "../../state.ts";
import type { DeployWorld } from "../deploy.ts";

export type AbilityWorld = StrikeWorld &
  FiringWorld &
  DeployWorld &
  WorldParts<"terrain" | "squadSize" | "announce">;

/** What the server does when an ability is used. Says whether it did anything: one that did not costs nothing. */
export type Effect<Kind extends Ability> = (
  world: AbilityWorld,
  hero: Hero,
  ability: Kind,
  aimDistance: number,
) => boolean;

/** Where an ability lands. It may be over a wall, but not outside the arena. */
export function aimedPoint(
  { terrain }: WorldParts<"terrain">,
  hero: Hero,
  ability: Aimed,
  aimDistance: number,
): Vec {
  return clampToArena(terrain, add(hero, fromAngle(hero.aim, reachOf(ability, aimDistance))), HERO.radius);
}

/** The same, but where a hero who walked at it would get to, and so never inside a rock. */
export function aimedGround(
  { obstacles }: WorldParts<"obstacles">,
  hero: Hero,
  ability: Aimed,
  aimDistance: number,
): Vec {
  return obstacles.slide(hero, fromAngle(hero.aim, reachOf(ability, aimDistance)));
}
