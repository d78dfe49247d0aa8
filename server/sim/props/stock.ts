import { NOBODY } from "@nexusfall/shared/content/events";
import { PROP_KIND_NAMES, PROP_KINDS } from "@nexusfall/shared/content/props";
import type { PropSite } from "@nexusfall/shared/content/terrain";
import { circleAt } from "@nexusfall/shared/math/shapes";
import { distance, type Vec, ZERO } from "@nexusfall/shared/math/vec";
import type { WorldParts } from "../state.ts";
import type { Prop } from "./physics.ts";

type StockWorld = WorldParts<"props" | "crowd" | "nextId">;

/** A boulder that is given `seconds` crumbles after them. */
export function addProp(world: StockWorld, site: PropSite & { velocity?: Vec }, seconds = Infinity): Prop {
  const { x, y, velocity = ZERO } = site;
  const kind = PROP_KINDS[PROP_KIND_NAMES.indexOf(site.kind)];
  const prop = {
    id: world.nextId(),
    kind,
    site,
    x,
    y,
    radius: kind.radius,
    angle: 0,
    velocity,
    mover: NOBODY,
    until: world.time + seconds,
  };
  world.props.add(prop);
  showToCrowd(world, prop);
  return prop;
}

export function removeProp({ props, crowd }: StockWorld, prop: Prop): void {
  props.remove(prop);
  crowd.removeObstacle(-prop.id);
}

/** Its id there is below zero, like a deployable's. */
export function showToCrowd({ crowd }: StockWorld, prop: Prop): void {
  crowd.setObstacle(-prop.id, circleAt(prop, prop.radius));
}

/** Replaces the arena's props that are gone, where their sites are clear. */
export function stockProps(world: StockWorld & WorldParts<"terrain">): void {
  const { all } = world.props;
  for (const site of world.terrain.props ?? []) {
    if (all.every((prop) => prop.site !== site && distance(prop, site) > 2 * prop.radius))
      addProp(world, site);
  }
}
