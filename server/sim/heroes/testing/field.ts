import { BLUE, RED } from "@nexusfall/shared/content/teams";
import { unitKindId } from "@nexusfall/shared/content/units";
import { NO_INPUT } from "@nexusfall/shared/motion/hero-step";
import { World } from "../../world.ts";
import { addHero } from "../hero.ts";

/** An empty world with one blue player at 20, 20. */
export function field(terrain = {}, { unitCapacity = 200, tickRate = 30 } = {}) {
  const world = new World({
    seed: 1,
    tickRate,
    steering: "context",
    unitCapacity,
    terrain: { width: 96, height: 54, walls: [], nexuses: [], lanes: [], ...terrain },
  });
  return { world, hero: addHero(world, { team: BLUE, x: 20, y: 20, pilot: "player" }) };
}

export function command(world, hero, input = {}) {
  hero.commands.push({ ...NO_INPUT, seenTime: world.time + world.tickSeconds, ...input });
}

/** Steps the world, calling `beforeTick` first each time, and returns the events of all those ticks. */
export function run(world, seconds, beforeTick = () => {}) {
  const events = [];
  for (let ticks = Math.round(seconds * world.tickRate); ticks > 0; ticks--) {
    beforeTick();
    world.step();
    events.push(...world.events);
  }
  return events;
}

/** One tick with this input. */
export function press(world, hero, input) {
  return run(world, world.tickSeconds, () => command(world, hero, input));
}

export function standingUnit(world, x, y, team = RED) {
  return world.crowd.spawn({ team, kind: unitKindId("soldier"), x, y, hold: true });
}
