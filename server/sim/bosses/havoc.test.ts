import { BOSS_NAMES } from "@nexusfall/shared/content/bosses/kinds";
import { DEFAULT_SETUP } from "@nexusfall/shared/content/match";
import { RED } from "@nexusfall/shared/content/teams";
import { expect, test } from "vitest";
import { createMatch } from "../create-match.ts";
import { createBoss } from "./boss.ts";
import { BOSS_DEFINITIONS } from "./definitions.ts";
import { duel, play } from "./testing/duel.ts";

test("with a shock, a fire run fells ranks that its flames do not touch", () => {
  const [without, withShock] = [0, 3].map((shock) => {
    const world = duel({
      arena: { width: 96, height: 54 },
      heroes: [],
      units: [{ team: "blue", x: 48, y: 27, rows: 15, columns: 10, spacing: 1, hold: true }],
      boss: { x: 80, y: 27 },
    });
    world.units.damageTaken = 4;
    world.boss = createBoss({ x: 80, y: 27, team: RED, patterns: ["fire"], shock });
    while (world.boss.kills === 0) play(world, 0.5);
    play(world, 3);
    return world.boss.kills;
  });
  expect(withShock).toBeGreaterThan(1.5 * without);
});

test.each(BOSS_NAMES)("in a legion, the %s turns on the armies three times a round", (boss) => {
  const world = createMatch({ ...DEFAULT_SETUP, size: "legion", boss }, 1);
  world.tick = world.match.bossWakesAt * world.tickRate;
  world.step();
  const { patterns, shock } = world.boss;
  expect(patterns.filter((name) => name === BOSS_DEFINITIONS[boss].rampage)).toHaveLength(3);
  expect(shock).toBeGreaterThan(0);
});
