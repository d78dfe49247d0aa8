import { barriersOf, type Terrain } from "@nexusfall/shared/content/terrain";
import { type SteeringName, UNIT_KINDS } from "@nexusfall/shared/content/units";
import { Crowd, type Layout } from "../../crowd/index.ts";
import type { WorldParts } from "../state.ts";
import { Boosts } from "./boosts.ts";
import { Combat } from "./combat.ts";
import { UnitOrders } from "./orders.ts";
import { leadRetinues } from "./retinue.ts";
import { landStones } from "./stones.ts";
import { Targeting } from "./targeting.ts";
import type { Targets } from "./targets.ts";
import type { Units } from "./units.ts";

/** Those who lob need no line of sight. */
const SIGHT_RANGE =
  Math.max(...UNIT_KINDS.map(({ sight, lobs }) => (lobs ? 0 : sight))) +
  Math.max(...UNIT_KINDS.map(({ radius }) => radius));

export function crowdLayout(terrain: Terrain): Layout {
  const { width, height, lanes, nexuses } = terrain;
  return { width, height, lanes, walls: barriersOf(terrain), objectives: nexuses };
}

export function createCrowd(world: Targets & WorldParts<"terrain">, steering: SteeringName): Crowd<Units> {
  const options = {
    layout: crowdLayout(world.terrain),
    tickRate: world.tickRate,
    steering,
    sightRange: SIGHT_RANGE,
  };
  return new Crowd(world.units, new UnitOrders(world), options);
}

/** The units' tick: take the heroes' orders and boosts, choose targets, strike those in reach, and move the rest. */
export class ArmyPasses {
  private readonly boosts: Boosts;
  private readonly targeting: Targeting;
  private readonly combat: Combat;

  constructor(
    private readonly world: Targets & WorldParts<"crowd" | "might" | "terrain" | "squadSize" | "stones">,
  ) {
    this.boosts = new Boosts(world);
    this.targeting = new Targeting(world);
    this.combat = new Combat(world, this.targeting);
  }

  step(): void {
    const { crowd, tick } = this.world;
    crowd.beginTick(tick);
    leadRetinues(this.world);
    this.boosts.step();
    this.targeting.step();
    this.combat.step();
    landStones(this.world);
    crowd.move();
  }
}
