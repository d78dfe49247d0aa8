import { expect, test } from "vitest";
import { maze, stranded } from "./testing/mazes.ts";

/** `MAZE_CASES=1000` makes a long run, and `MAZE_SEED` moves it on to other layouts. */
const FIRST = Number(process.env.MAZE_SEED ?? 1);
const SEEDS = Array.from({ length: Number(process.env.MAZE_CASES ?? 12) }, (_, index) => FIRST + index);

test.each(SEEDS)(
  "among doors, bends, pockets and timed walls, all who have a way arrive: seed %i",
  (seed) => {
    expect(stranded(maze(seed))).toEqual([]);
  },
);
