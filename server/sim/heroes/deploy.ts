import { type DeployableKind, isSolid } from "@nexusfall/shared/content/heroes/deployables";
import { FIRE, PERK_BLASTS } from "@nexusfall/shared/content/heroes/perks";
import type { Circle } from "@nexusfall/shared/math/shapes";
import { circleAt } from "@nexusfall/shared/math/shapes";
import type { Vec } from "@nexusfall/shared/math/vec";
import type { Deployable, Hero } from "../entities.ts";
import type { WorldParts } from "../state.ts";

export type DeployWorld = WorldParts<"deployables" | "crowd" | "obstacles" | "nextId">;

interface Placing extends Circle {
  kind: DeployableKind;
  seconds: number;
  angle?: number;
  health?: number;
}

export function deploy(world: DeployWorld, owner: Pick<Hero, "id" | "team">, placing: Placing): Deployable {
  const { kind, seconds, angle = 0, health = 1 } = placing;
  const deployable: Deployable = {
    id: world.nextId(),
    kind,
    hero: owner.id,
    team: owner.team,
    // Rounded as the wire will round them, since a client's prediction collides with these very values.
    x: Math.fround(placing.x),
    y: Math.fround(placing.y),
    radius: Math.fround(placing.radius),
    angle,
    from: world.time,
    until: world.time + seconds,
    health,
    maxHealth: health,
    invulnerable: false,
    shielded: false,
  };
  world.deployables.push(deployable);
  if (isSolid(deployable)) {
    world.crowd.setObstacle(obstacleId(deployable), circleAt(deployable, deployable.radius));
    world.obstacles.discs = world.deployables.filter(isSolid);
  }
  return deployable;
}

export function lightFire(world: DeployWorld, hero: Hero, { x, y }: Vec): void {
  deploy(world, hero, {
    kind: "fire",
    x,
    y,
    radius: PERK_BLASTS.fire.radius * hero.perks.fire,
    seconds: FIRE.seconds,
  });
}

/** Removes those that are broken or whose time is up, and gives them. */
export function removeSpent(world: DeployWorld): Deployable[] {
  const spent = world.deployables.filter(({ health, until }) => health <= 0 || world.time >= until);
  if (spent.length === 0) return spent;
  world.deployables = world.deployables.filter((deployable) => !spent.includes(deployable));
  world.obstacles.discs = world.deployables.filter(isSolid);
  for (const deployable of spent.filter(isSolid)) world.crowd.removeObstacle(obstacleId(deployable));
  return spent;
}

/** Below zero, clear of the timed walls' and the bosses'. */
function obstacleId({ id }: Deployable): number {
  return -id;
}
