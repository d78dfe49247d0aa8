import { abilityOf, type MeteorAbility, type WallAbility } from "@nexusfall/shared/content/heroes/abilities";
import { PILLAR } from "@nexusfall/shared/content/heroes/deployables";
import { isOpenGround } from "@nexusfall/shared/content/terrain";
import { meteorPlaces, pillarPlaces } from "@nexusfall/shared/motion/placements";
import { strikeArea } from "../../combat/strikes.ts";
import type { Deployable, Hero } from "../../entities.ts";
import { addProp } from "../../props/stock.ts";
import { deploy } from "../deploy.ts";
import { type AbilityWorld, aimedPoint, type Effect } from "./effect.ts";

/** After the first, each meteor of a shower lands this many seconds later. */
const SHOWER_INTERVAL = 0.25;

export const raiseWall: Effect<WallAbility> = (world, hero, ability, aimDistance) => {
  const { seconds, health } = ability;
  const middle = aimedPoint(world, hero, ability, aimDistance);
  const places = pillarPlaces(ability, middle, hero.aim).filter((place) =>
    isOpenGround(world.terrain, world.time, place),
  );
  places.forEach(({ x, y }, index) => {
    // Neighbours' blasts overlap, so every other one strikes.
    if (index % 2 === 0) strikeArea(world, hero, { x, y }, ability);
    deploy(world, hero, { kind: "pillar", x, y, radius: PILLAR.radius, seconds, health });
  });
  if (places.length > 0) world.announce("wallRaised", middle, hero.team, hero.id);
  return places.length > 0;
};

export const callMeteors: Effect<MeteorAbility> = (world, hero, ability, aimDistance) => {
  const { radius, delay } = ability;
  const middle = aimedPoint(world, hero, ability, aimDistance);
  for (const [meteor, { x, y }] of meteorPlaces(ability, middle, hero.aim).entries()) {
    deploy(world, hero, {
      kind: "meteor",
      x,
      y,
      radius,
      angle: hero.aim,
      seconds: delay + meteor * SHOWER_INTERVAL,
    });
  }
  world.announce("meteorCalled", middle, hero.team, hero.id);
  return true;
};

export function landMeteor(world: AbilityWorld, hero: Hero, mark: Deployable): void {
  const meteor = abilityOf(hero, "meteor");
  if (!meteor) return;
  const { x, y } = mark;
  strikeArea(world, hero, mark, meteor);
  world.announce("meteorLanded", mark, hero.team, hero.id);
  if (isOpenGround(world.terrain, world.time, mark))
    addProp(world, { kind: "boulder", x, y }, meteor.seconds).mover = hero.id;
}
