// What obstacles that come, move and go add to the tick of a real war.
import type { Circle, Rect } from "@nexusfall/shared/math/shapes";
import type { World } from "../../server/sim/world.ts";
import { printTable, verdict } from "../report/table.ts";
import type { Run } from "./crowd/contender.ts";
import { realMatch } from "./crowd/real-match.ts";
import { timeSideBySide } from "./crowd/speed.ts";

const MAX_RATIO = 1.1;
/** Clear of the game's own. */
const FIRST_ID = 1e6;

/** Where an obstacle is at a time, or null while it is away. */
type Course = (index: number, world: World) => Rect | Circle | null;

const chain: Course = (index, { time, terrain }) => {
  const turn = (6 * time - 1.5 * index) / 22;
  const [x, y] = [terrain.width / 2 + 26 * Math.cos(turn), terrain.height / 2 + 10 * Math.sin(2 * turn)];
  return { x, y, radius: 1 };
};

const scattered: Course = (index, { time, terrain }) => {
  const turn = time / 4 + 2.4 * index;
  const x = terrain.width * (0.25 + index / 40) + 12 * Math.cos(turn);
  return { x, y: terrain.height * (0.2 + 0.6 * ((index * 0.618) % 1)) + 12 * Math.sin(turn), radius: 1 };
};

const walls: Course = (index, { time, terrain }) => {
  const [x, y] = [terrain.width / 2 - 28 + 8 * index, terrain.height * (0.15 + 0.35 * (index % 3))];
  return (time + 1.1 * index) % 9 < 5 ? { x, y, width: 1, height: 6 } : null;
};

function warWith(count: number, course: Course): Run {
  const { round, step, positions } = realMatch("war");
  const { world } = round;
  const placeAndStep = (): void => {
    for (let index = 0; index < count; index++) {
      const shape = course(index, world);
      if (shape) world.crowd.setObstacle(FIRST_ID + index, shape);
      else world.crowd.removeObstacle(FIRST_ID + index);
    }
    step();
  };
  return { step: placeAndStep, positions };
}

const cases: [name: string, run: Run, hasTarget?: boolean][] = [
  ["None", warWith(0, chain)],
  ["A chain of 20 discs that winds through the front", warWith(20, chain), true],
  ["20 discs that each roll through the lanes alone", warWith(20, scattered), true],
  ["8 walls that each stand for 5 s in every 9", warWith(8, walls)],
];
const runs = cases.map(([, run]) => run);
// Warms the compiler on the obstacles' code.
timeSideBySide(runs, 300);
const timings = timeSideBySide(runs, 1200);
printTable(
  "A real war with obstacles",
  ["Obstacles", "Units", "Mean, ms", "p99, ms", "Over none", `At most ${MAX_RATIO}`],
  cases.map(([name, , hasTarget], index) => {
    const { units, mean: time, p99 } = timings[index];
    const ratio = time / timings[0].mean;
    return [
      name,
      units,
      time.toFixed(2),
      p99.toFixed(2),
      ratio.toFixed(2),
      hasTarget ? verdict(ratio <= MAX_RATIO) : "",
    ];
  }),
);
