import type { CavalryAbility, LineAbility } from "@nexusfall/shared/content/heroes/abilities";
import { MISSILES } from "@nexusfall/shared/content/heroes/missiles";
import { riderOffsets } from "@nexusfall/shared/motion/placements";
import { leaveLine } from "../../armies/retinue.ts";
import { launch } from "../../combat/firing.ts";
import { deploy } from "../deploy.ts";
import { aimedGround, type Effect } from "./effect.ts";

/** It fails only with nobody to give the order to. */
export const orderLine: Effect<LineAbility> = (world, hero, ability, aimDistance) => {
  const { retinue } = hero;
  if (retinue.line) {
    leaveLine(retinue);
    world.announce("lineLeft", hero, hero.team, hero.id);
    return true;
  }
  if (retinue.members.length === 0) return false;
  const { x, y } = aimedGround(world, hero, ability, aimDistance);
  retinue.line = deploy(world, hero, { kind: "line", x, y, radius: 1, angle: hero.aim, seconds: Infinity });
  world.announce("lineFormed", retinue.line, hero.team, hero.id);
  return true;
};

export const sendCavalry: Effect<CavalryAbility> = (world, hero, ability) => {
  for (const offset of riderOffsets(ability, hero.aim)) {
    launch(world, hero, world.obstacles.slide(hero, offset), hero.aim, MISSILES.rider);
  }
  world.announce("cavalryCharged", hero, hero.team, hero.id);
  return true;
};
