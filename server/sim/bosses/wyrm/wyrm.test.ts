import { BLUE } from "@nexusfall/shared/content/teams";
import { circleAt } from "@nexusfall/shared/math/shapes";
import { distance } from "@nexusfall/shared/math/vec";
import { exposedParts } from "@nexusfall/shared/motion/boss-body";
import { expect, test } from "vitest";
import { isOpen } from "../openings.ts";
import { duel, HEROES, play, playUntil, run, stepDuel } from "../testing/duel.ts";
import { bodyAsSeen, woundBoss } from "../wounds.ts";

const wyrm = (...patterns) => ({ kind: "wyrm", x: 510, y: 505, patterns });

test("every part passes where the head did, and keeps its distance from the next", () => {
  const trace = play(duel({ tickRate: 120, boss: wyrm("spit", "burrow", "coil") }), 20, HEROES.jinking(1));
  const { parts } = trace.at(-1).boss;
  expect(parts).toHaveLength(16);
  parts.forEach((part, index) => {
    expect(Math.min(...trace.map(({ boss }) => distance(boss, part)))).toBeLessThan(0.06);
    if (index > 0) expect(distance(part, parts[index - 1])).toBeCloseTo(1.5, 1);
  });
});

test("its tail takes double damage, and nothing touches what is under the ground", () => {
  const world = duel({ boss: wyrm("spit", "burrow") });
  const { boss, heroes } = world;
  play(world, 4);
  const [tail, ...rest] = bodyAsSeen(boss, 0);
  expect(tail).toBe(boss.parts.at(-1));
  expect([tail, ...rest].map((disc) => woundBoss(boss, disc, 10, heroes[0]))).toEqual([
    20,
    ...Array(16).fill(10),
  ]);
  const trace = playUntil(world, () => bodyAsSeen(boss, 0).length < 8);
  expect(trace.at(-1).boss).toMatchObject({ phase: "burrow", parts: { length: 16 } });
  expect(bodyAsSeen(boss, 10).length).toBeGreaterThan(8);
});

test.each([
  ["inside", "crush", 0],
  ["outside", "bossStunned", 1],
])("a coil that is struck from %s ends with %s", (_, ending, striker) => {
  const heroes = [500, 488].map((x) => ({ team: "blue", x, y: 500, invulnerable: true }));
  const world = duel({ heroes, boss: wyrm("coil") });
  playUntil(world, () => world.boss.phase === "squeeze");
  woundBoss(world.boss, world.boss, 200, world.heroes[striker]);
  playUntil(world, () => world.events.length > 0);
  expect([world.events[0].kind, isOpen(world.boss)]).toEqual([ending, ending === "bossStunned"]);
});

test("from any start, it soon lines up, and its jaws keep pace with their warning", () => {
  for (const [x, y] of [
    [500, 500],
    [503, 498],
    [509, 496],
    [490, 509],
    [470, 500],
  ]) {
    const world = duel({ boss: { ...wyrm("rush"), x, y } });
    playUntil(world, () => world.boss.phase === "rush");
    expect(world.time).toBeLessThan(5);
    expect(distance(world.boss, world.hazards[0])).toBeLessThan(1);
    const trace = playUntil(world, () => world.boss.phase !== "rush");
    expect(Math.min(...trace.map(({ boss, heroes }) => distance(boss, heroes[0])))).toBeLessThan(0.5);
  }
});

test("a column of 500 gets round it as it moves, with nobody buried or left stuck", () => {
  const world = duel({
    arena: { width: 110, height: 54 },
    nexuses: [{ team: "red", x: 104, y: 27, invulnerable: true }],
    units: [{ team: "blue", x: 16, y: 27, rows: 20, columns: 25, invulnerable: true }],
    heroes: [{ team: "blue", x: 48, y: 27, invulnerable: true }],
    boss: { kind: "wyrm", x: 50, y: 36, patterns: ["spit", "bristle", "coil"] },
  });
  const { units, boss } = world;
  const ids = Array.from({ length: 500 }, (_, id) => id);
  const countPast = () => ids.filter((id) => units.x[id] > 62).length;
  const met = new Set();
  let covered = [];
  // It circles the hero in the middle of the road for 36 s, and then follows it off.
  while (world.time < 50) {
    stepDuel(world, ({ time }) => (time > 36 ? run(-Math.PI / 2) : {}));
    if (world.tick === 36 * 30) expect(countPast()).toBeGreaterThan(450);
    if (world.tick % 10 > 0) continue;
    const touching = (margin) =>
      exposedParts(boss).flatMap((part) => world.crowd.agentsIn(circleAt(part, part.radius + margin), BLUE));
    for (const id of touching(0.5)) met.add(id);
    const stillCovered = touching(0).filter((id) => covered.includes(id));
    expect(stillCovered).toEqual([]);
    covered = touching(0);
  }
  expect(met.size).toBeGreaterThan(100);
  expect(countPast()).toBe(500);
});

test("a dead wyrm is no longer in the way", () => {
  const world = duel({ boss: wyrm("spit") });
  play(world, 4);
  const middle = world.boss.parts[8];
  const isClear = () =>
    world.crowd.inSight({ x: middle.x - 2, y: middle.y }, { x: middle.x + 2, y: middle.y }, 0.1);
  expect(isClear()).toBe(false);
  world.boss.health = 0;
  world.step();
  expect(isClear()).toBe(true);
});
