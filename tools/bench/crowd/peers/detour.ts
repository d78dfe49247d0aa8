import type { Rect } from "@nexusfall/shared/math/shapes";
import type { Vec } from "@nexusfall/shared/math/vec";
import { Crowd, init, type NavMesh, type Vector3 } from "recast-navigation";
import { generateSoloNavMesh } from "recast-navigation/generators";
import type { Scenario } from "../../../../server/scenario/parse.ts";
import type { Contender, Run } from "../contender.ts";
import { Orders, SOLDIER } from "./orders.ts";

await init();

const VOXEL = 0.175;

function onFloor({ x, y }: Vec): Vector3 {
  return { x, y: 0, z: y };
}

/** Each wall is a slab too low to walk under. */
function navMeshOf({ arena, walls }: Scenario): NavMesh {
  const floor = { ...arena, x: arena.width / 2, y: arena.height / 2 };
  const corners = ({ x, y, width, height }: Rect, level: number): number[] =>
    [
      [-1, -1],
      [-1, 1],
      [1, 1],
      [1, -1],
    ].flatMap(([sx, sy]) => [x + (sx * width) / 2, level, y + (sy * height) / 2]);
  const positions = [corners(floor, 0), ...walls.map((wall) => corners(wall, 2))];
  const indices = positions.flatMap((_, slab) => [0, 1, 2, 0, 2, 3].map((corner) => 4 * slab + corner));
  const result = generateSoloNavMesh(positions.flat(), indices, {
    cs: VOXEL,
    ch: 0.2,
    walkableRadius: Math.round(SOLDIER.radius / VOXEL),
    walkableHeight: 15,
    walkableClimb: 1,
  });
  if (!result.success) throw new Error(result.error);
  return result.navMesh;
}

/** Detour's crowd, compiled to WebAssembly. Only its update is timed. */
export const detourCrowd: Contender = {
  name: "Detour",
  findsPaths: true,
  start(scenario: Scenario): Run {
    const orders = new Orders(scenario);
    const navMesh = navMeshOf(scenario);
    const crowd = new Crowd(navMesh, { maxAgents: orders.ids.length, maxAgentRadius: SOLDIER.radius });
    const options = { radius: SOLDIER.radius, height: 1, maxSpeed: SOLDIER.speed, collisionQueryRange: 1.2 };
    const agents = orders.ids.map((id) => crowd.addAgent(onFloor(orders.units.positionOf(id)), options));
    const posts = orders.ids.map((id) => onFloor(orders.units.positionOf(id)));
    const marching = orders.ids.map(() => false);
    return {
      positions: () => orders.units,
      step: () => crowd.update(1 / scenario.tickRate),
      giveOrders(): void {
        for (const id of orders.ids) if (orders.units.hold[id]) agents[id].teleport(posts[id]);
        orders.update((id) => {
          const { x, z } = agents[id].position();
          return { x, y: z };
        });
        for (const id of orders.ids) {
          if (marching[id] !== orders.stands(id)) continue;
          marching[id] = !marching[id];
          if (marching[id]) agents[id].requestMoveTarget(onFloor(orders.goalOf(id)));
          else agents[id].resetMoveTarget();
        }
      },
      close(): void {
        crowd.destroy();
        navMesh.destroy();
      },
    };
  },
};
