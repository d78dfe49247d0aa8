import { BLUE, RED } from "@nexusfall/shared/content/teams";
import { unitKindId } from "@nexusfall/shared/content/units";
import { NO_INPUT } from "@nexusfall/shared/motion/hero-step";
import { addHero } from "../heroes/hero.ts";
import { World } from "../world.ts";

/** An empty world with one blue hero at 20, 20. */
export function field(terrain = {}, { unitCapacity = 200, tickRate = 30 } = {}) {
  const world = new World({
    seed: 1,
    tickRate,
    steering: "context",
    unitCapacity,
    terrain: { width: 96, height: 54, walls: [], nexuses: [], lanes: [], ...terrain },
  });
  return { world, hero: addHero(world, { team: BLUE, x: 20, y: 20 }) };
}

/** A tick's input in which one hero runs these, from a screen with no lag. */
export function command(world, hero, ...inputs) {
  const seenTime = world.time + world.tickSeconds;
  return { commands: new Map([[hero.id, inputs.map((input) => ({ ...NO_INPUT, seenTime, ...input }))]]) };
}

/** Steps the world, each time with what `nextInput` returns, and returns the events of all those ticks. */
export function run(world, seconds, nextInput = () => {}) {
  const events = [];
  for (let ticks = Math.round(seconds * world.tickRate); ticks > 0; ticks--) {
    world.step(nextInput());
    events.push(...world.events);
  }
  return events;
}

/** One tick with this input. */
export function press(world, hero, input) {
  return run(world, world.tickSeconds, () => command(world, hero, input));
}

export function standingUnit(world, x, y, team = RED) {
  return world.crowd.add({ team, kind: unitKindId("soldier"), x, y, hold: true });
}
