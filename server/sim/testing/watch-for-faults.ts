import { barriersOf, type Terrain } from "@nexusfall/shared/content/terrain";
import { UNIT_KINDS } from "@nexusfall/shared/content/units";
import { distanceToRect } from "@nexusfall/shared/math/shapes";
import { distance, lerpVec, type Vec } from "@nexusfall/shared/math/vec";
import { wholeBody } from "@nexusfall/shared/motion/boss-body";
import type { Boss } from "../bosses/entities.ts";
import type { World } from "../world.ts";

/** The boss's greatest acceleration, in u/s². */
const SMOOTHNESS = { charging: 600, otherwise: 90 };
/** Bodies are polygons, and a crush presses on a wall: this much of an overlap is resting on it. */
const WALL_TOLERANCE = 0.05;

/** Call the result after every tick. It throws at the first thing that should never happen. */
export function watchForFaults(world: World, label: string): () => void {
  let flight: { boss: Boss; bodies: Vec[][] } | null = null;

  const fail = (fault: string): never => {
    throw new Error(`${label}, tick ${world.tick}: ${fault}.`);
  };

  const checkPlace = (name: string, place: Vec, radius: number): void => {
    const fault = faultOfPlace(world.terrain, place, radius);
    if (fault) fail(`${name} at ${place.x}, ${place.y} is ${fault}`);
  };

  const checkFlight = (boss: Boss): void => {
    const body = wholeBody(boss);
    const [last, before] = flight?.boss === boss ? flight.bodies : [];
    const limit = boss.phase === "charge" ? SMOOTHNESS.charging : SMOOTHNESS.otherwise;
    body.forEach((part, index) => {
      if (!Number.isFinite(part.x + part.y)) fail("the boss is nowhere");
      if (!before) return;
      const acceleration = distance(part, lerpVec(before[index], last[index], 2)) * world.tickRate ** 2;
      if (acceleration > limit)
        fail(`part ${index} of the boss accelerates at ${acceleration.toFixed(0)} in "${boss.phase}"`);
    });
    flight = { boss, bodies: [body, last] };
  };

  return () => {
    const { slots, alive, kind, x, y } = world.units;
    for (let id = 0; id < slots; id++) {
      if (alive[id]) checkPlace("a unit", { x: x[id], y: y[id] }, UNIT_KINDS[kind[id]].radius);
    }
    for (const hero of world.heroes) checkPlace("a hero", hero, hero.radius);
    for (const prop of world.props.all) checkPlace("a prop", prop, 0);
    if (world.boss) checkFlight(world.boss);
  };
}

function faultOfPlace(terrain: Terrain, place: Vec, radius: number): string | null {
  const { x, y } = place;
  if (!(x >= 0 && y >= 0 && x <= terrain.width && y <= terrain.height)) return "not in the arena";
  for (const wall of barriersOf(terrain)) {
    const level = Math.abs(y - wall.y) < wall.height / 2 + radius;
    if (level && distanceToRect(place, wall) < radius - WALL_TOLERANCE) return "in a wall";
  }
  return null;
}
