import { TEAMS } from "@nexusfall/shared/content/teams";
import { UNIT_KINDS } from "@nexusfall/shared/content/units";
import type { Vec } from "@nexusfall/shared/math/vec";
import { AgentGrid } from "../../../../server/crowd/grid.ts";
import { buildWorld } from "../../../../server/scenario/build.ts";
import type { Scenario } from "../../../../server/scenario/parse.ts";
import { isInReach } from "../../../../server/sim/armies/targets.ts";
import type { Units } from "../../../../server/sim/armies/units.ts";
import type { Nexus } from "../../../../server/sim/entities.ts";

export const SOLDIER = UNIT_KINDS[0];

/** The peers only steer. This tells them, off the clock, where each soldier is bound and when it stops to strike. */
export class Orders {
  readonly units: Units;
  readonly ids: number[];
  private readonly nexuses: Nexus[];
  private readonly grids: AgentGrid[];

  constructor(scenario: Scenario) {
    const world = buildWorld(scenario);
    this.units = world.units;
    this.nexuses = world.nexuses;
    this.ids = Array.from({ length: this.units.slots }, (_, id) => id);
    this.grids = TEAMS.map((team) => new AgentGrid(this.units, team, 1));
  }

  update(positionOf: (id: number) => Vec): void {
    for (const id of this.ids) ({ x: this.units.x[id], y: this.units.y[id] } = positionOf(id));
    for (const grid of this.grids) grid.rebuild();
  }

  goalOf(id: number): Nexus {
    return this.nexuses.filter((nexus) => nexus.team !== this.units.team[id])[0];
  }

  stands(id: number): boolean {
    const { units } = this;
    const reach = { ...units.positionOf(id), radius: 2 * SOLDIER.radius + SOLDIER.reach };
    return (
      units.hold[id] === 1 ||
      isInReach(units, id, this.goalOf(id)) ||
      this.grids[1 - units.team[id]].gather(reach) > 0
    );
  }
}
