import {
  CellSpacePartitioning,
  EntityManager,
  SeekBehavior,
  SeparationBehavior,
  Vector3,
  Vehicle,
} from "yuka";
import type { Scenario } from "../../../../server/scenario/parse.ts";
import type { Contender, Run } from "../contender.ts";
import { Orders, SOLDIER } from "./orders.ts";

const CELL = 3;

/** Seek and separation, with yuka's own spatial index. */
export const yuka: Contender = {
  name: "yuka",
  findsPaths: false,
  start(scenario: Scenario): Run {
    const orders = new Orders(scenario);
    const { width, height } = scenario.arena;
    const manager = new EntityManager();
    // Its index is centred on the origin.
    manager.spatialIndex = new CellSpacePartitioning(
      width,
      2,
      height,
      Math.ceil(width / CELL),
      1,
      Math.ceil(height / CELL),
    );
    const centred = (x: number, y: number): Vector3 => new Vector3(x - width / 2, 0, y - height / 2);
    const vehicles = orders.ids.map((id) => {
      const vehicle = new Vehicle();
      vehicle.position.copy(centred(orders.units.x[id], orders.units.y[id]));
      vehicle.updateNeighborhood = true;
      vehicle.neighborhoodRadius = 1.2;
      vehicle.steering.add(new SeparationBehavior());
      vehicle.steering.add(new SeekBehavior(centred(orders.goalOf(id).x, orders.goalOf(id).y)));
      manager.add(vehicle);
      return vehicle;
    });
    return {
      positions: () => orders.units,
      step: () => void manager.update(1 / scenario.tickRate),
      giveOrders(): void {
        orders.update((id) => ({
          x: vehicles[id].position.x + width / 2,
          y: vehicles[id].position.z + height / 2,
        }));
        for (const id of orders.ids) vehicles[id].maxSpeed = orders.stands(id) ? 0 : SOLDIER.speed;
      },
    };
  },
};
