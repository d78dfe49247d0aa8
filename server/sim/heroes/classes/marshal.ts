import type { CavalryAbility, LineAbility } from "@nexusfall/shared/content/heroes/abilities";
import { MISSILES } from "@nexusfall/shared/content/heroes/missiles";
import { add, fromAngle } from "@nexusfall/shared/math/vec";
import { leaveLine } from "../../armies/retinue.ts";
import { launch } from "../../combat/firing.ts";
import { deploy } from "../deploy.ts";
import { aimedGround, type Effect } from "./effect.ts";

/** Riders start this far behind the marshal and this far apart. Each is `stagger` further back than its inner neighbour. */
const RANK = { behind: 2, spacing: 1.6, stagger: 0.7 };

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

export const sendCavalry: Effect<CavalryAbility> = (world, hero, { riders }) => {
  for (let rider = 0; rider < riders; rider++) {
    const file = rider - (riders - 1) / 2;
    const back = fromAngle(hero.aim + Math.PI, RANK.behind + Math.abs(file) * RANK.stagger);
    const offset = add(back, fromAngle(hero.aim + Math.PI / 2, file * RANK.spacing));
    launch(world, hero, world.obstacles.slide(hero, offset), hero.aim, MISSILES.rider);
  }
  world.announce("cavalryCharged", hero, hero.team, hero.id);
  return true;
};
