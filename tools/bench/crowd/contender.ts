import { MOVING, type SteeringName } from "@nexusfall/shared/content/units";
import { buildWorld } from "../../../server/scenario/build.ts";
import type { Scenario } from "../../../server/scenario/parse.ts";

/** A scenario under way. Quality is judged from positions alone, by unit id, so every crowd is judged alike. */
export interface Run {
  /** The part that is timed. */
  step(): void;
  /** Called between steps, and not timed. A peer has no targeting or combat of its own. */
  giveOrders?(): void;
  positions(): { x: ArrayLike<number>; y: ArrayLike<number>; living: readonly number[] };
  walkers?(): number;
  close?(): void;
}

export interface Contender {
  name: string;
  findsPaths: boolean;
  mixesSizes?: boolean;
  isSlow?: boolean;
  start(scenario: Scenario): Run;
}

export function nexusfall(steering: SteeringName = "context"): Contender {
  return {
    name: `Our ${steering}`,
    findsPaths: true,
    mixesSizes: true,
    start(scenario: Scenario): Run {
      const world = buildWorld({ ...scenario, steering });
      return {
        step: () => world.step(),
        positions: () => world.units,
        walkers: () => world.units.state.filter((state) => state === MOVING).length,
      };
    },
  };
}
