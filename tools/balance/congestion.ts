import { ATTACKING } from "@nexusfall/shared/content/units";
import type { World } from "../../server/sim/world.ts";

const SAMPLE_EVERY_SECONDS = 10;
/** The field is cut into bands this wide, along the lanes. */
const BAND = 2;
/** A unit that neither strikes nor moves this far in a second is waiting. A soldier marches 3. */
const WAITING_DISTANCE = 1;

/** One second of a battle. */
export interface Congestion {
  units: number;
  /** The width of all the bands in which a unit struck. */
  frontLength: number;
  /** The share of the units that waited. */
  waiting: number;
}

/** Call the result after each tick. It adds to `samples` now and then. */
export function watchCongestion(world: World, samples: Congestion[]): () => void {
  const { units, tickRate } = world;
  let before = snapshot(world);
  const strikers = new Set<number>();
  const bands = new Set<number>();
  return () => {
    const tick = world.tick % (SAMPLE_EVERY_SECONDS * tickRate);
    if (tick > tickRate || world.tick <= tickRate) return;
    if (tick === 0) {
      before = snapshot(world);
      strikers.clear();
      bands.clear();
    }
    let waiting = 0;
    for (let id = 0; id < units.slots; id++) {
      if (!units.alive[id]) continue;
      if (units.state[id] === ATTACKING) {
        strikers.add(id);
        bands.add(Math.floor(units.y[id] / BAND));
      }
      if (tick < tickRate || strikers.has(id)) continue;
      if (Math.hypot(units.x[id] - before.x[id], units.y[id] - before.y[id]) < WAITING_DISTANCE) waiting++;
    }
    if (tick < tickRate) return;
    const alive = world.crowd.alive[0] + world.crowd.alive[1];
    samples.push({ units: alive, frontLength: bands.size * BAND, waiting: waiting / Math.max(alive, 1) });
  };
}

function snapshot({ units }: World): Record<"x" | "y", ArrayLike<number>> {
  return { x: units.x.slice(), y: units.y.slice() };
}
