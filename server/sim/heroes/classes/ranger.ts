import type { BannerAbility, SummonAbility } from "@nexusfall/shared/content/heroes/abilities";
import { spawnAround } from "../../armies/spawn-around.ts";
import { deploy } from "../deploy.ts";
import { aimedGround, type Effect } from "./effect.ts";

export const plantBanner: Effect<BannerAbility> = (world, hero, ability, aimDistance) => {
  const { x, y } = aimedGround(world, hero, ability, aimDistance);
  if (hero.banner) hero.banner.health = 0;
  hero.banner = deploy(world, hero, {
    kind: "banner",
    x,
    y,
    radius: ability.radius,
    seconds: ability.seconds,
  });
  world.announce("bannerPlanted", hero.banner, hero.team, hero.id);
  return true;
};

/** It fails only if the field is too full for even one unit. */
export const summonSquad: Effect<SummonAbility> = (world, hero, { pattern, squads }) => {
  const summoned = spawnAround(world, hero, pattern, Math.round(squads * world.squadSize));
  if (summoned > 0) world.announce("squadSummoned", hero, hero.team, hero.id);
  return summoned > 0;
};
