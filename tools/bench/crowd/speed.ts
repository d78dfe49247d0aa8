import { arenaTerrain } from "@nexusfall/shared/content/arenas";
import { type SizeName, TICK_RATE, UNIT_LIMITS } from "@nexusfall/shared/content/match";
import { TEAMS } from "@nexusfall/shared/content/teams";
import { unitKindId } from "@nexusfall/shared/content/units";
import { Random } from "@nexusfall/shared/math/random";
import type { Scenario } from "../../../server/scenario/parse.ts";
import { World } from "../../../server/sim/world.ts";
import { mean, quantile, sum } from "../../report/statistics.ts";
import type { Run } from "./contender.ts";
import { scenarioOf } from "./trials.ts";

export interface Timing {
  mean: number;
  p99: number;
  /** Alive at the end. */
  units: number;
}

/** Milliseconds a tick, for runs that take their ticks in turns, so that all see the same machine. */
export function timeSideBySide(runs: Run[], ticks: number, turn = 30): Timing[] {
  const samples = runs.map((): number[] => []);
  for (let done = 0; done < ticks; done += turn) {
    for (const [index, run] of runs.entries()) {
      for (let tick = done; tick < Math.min(done + turn, ticks); tick++) {
        run.giveOrders?.();
        const start = performance.now();
        run.step();
        samples[index].push(performance.now() - start);
      }
    }
  }
  for (const run of runs) run.close?.();
  return samples.map((times, index) => ({
    units: sum(runs[index].positions().living),
    mean: mean(times),
    p99: quantile(times, 0.99),
  }));
}

/** `clash-4000.json` with a front so many times as long: the same depth, and the same density. */
export function clashOf(units: number): Scenario {
  const rows = units / 80;
  const height = rows + 4;
  const side = (team: string, x: number): object => ({ team, x, y: height / 2, invulnerable: true });
  return scenarioOf({
    arena: { width: 96, height },
    nexuses: [side("blue", 2), side("red", 94)],
    units: [side("blue", 25), side("red", 71)].map((block) => ({ ...block, rows, columns: 40 })),
  });
}

const MIX = [...Array(13).fill("soldier"), ...Array(6).fill("archer"), "brute"].map(unitKindId);

/** A real arena, kept full: mixed kinds march down the lanes, and each of the dead is replaced. */
export function endlessBattle(size: SizeName): Run {
  const terrain = arenaTerrain("causeway", size);
  const limit = UNIT_LIMITS[size];
  const world = new World({
    seed: 1,
    tickRate: TICK_RATE,
    terrain,
    steering: "context",
    unitCapacity: limit,
  });
  const random = new Random(1);
  for (const nexus of world.nexuses) nexus.invulnerable = true;
  const step = (): void => {
    for (const team of TEAMS) {
      const spawns = Math.min(limit / 2 - world.crowd.alive[team], limit / 400);
      for (let spawn = 0; spawn < spawns; spawn++) {
        const lane = random.below(terrain.lanes.length);
        const { y, height } = terrain.lanes[lane];
        const depth = random.between(1, 6);
        const x = team === 0 ? depth : terrain.width - depth;
        world.crowd.add({ x, y: y + height * random.between(-0.5, 0.5), team, kind: random.pick(MIX), lane });
      }
    }
    world.step();
  };
  for (let tick = 0; tick < 30 * TICK_RATE; tick++) step();
  return { step, positions: () => world.units };
}
