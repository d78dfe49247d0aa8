import { DRAGON_BARRAGES } from "@nexusfall/shared/content/bosses/dragon";
import { RANGER } from "@nexusfall/shared/content/heroes/ranger";
import { RED } from "@nexusfall/shared/content/teams";
import { TAU } from "@nexusfall/shared/math/angle";
import { add, angleOf, distance, fromAngle, subtract, type Vec } from "@nexusfall/shared/math/vec";
import { isUnderWay, zonesOf } from "@nexusfall/shared/motion/hazards";
import { expect, test } from "vitest";
import { hitBy } from "../../hazards/hit-test.ts";
import { createBoss } from "../boss.ts";
import { duel, play, run, type Script, TICK_RATES } from "../testing/duel.ts";

const MORTAL = [{ team: "blue", x: 500, y: 500 }];

function volleysIn(world, seconds, script?) {
  const fired = new Set<(typeof world.hazards)[number]>();
  while (world.time < seconds) {
    play(world, 1, script);
    for (const volley of world.hazards) fired.add(volley);
  }
  return [...fired];
}

const WALKS = [1, 2, 4, 8].flatMap((strides) =>
  Array.from({ length: 12 }, (_, i) => ({ strides, heading: (i * TAU) / 12 })),
);

/** Takes the shortest straight walk that stays clear of the bullets in flight the longest. It never dashes. */
const sidestep: Script = (world, hero) => {
  const clearFor = ({ strides, heading }: (typeof WALKS)[number]) => {
    let from: Vec = hero;
    for (let step = 0; step < 8; step++) {
      const startTime = world.time + step / 10;
      const to = add(from, fromAngle(heading, step < strides ? RANGER.stats.speed / 10 : 0));
      const stride = { from, to, startTime, endTime: startTime + 0.1 };
      if (world.hazards.some((hazard) => hitBy(hazard, stride, hero.radius + 0.05))) return step;
      from = to;
    }
    return Infinity;
  };
  if (clearFor({ strides: 0, heading: 0 }) === Infinity) return {};
  const clear = WALKS.map(clearFor);
  return run(WALKS[clear.indexOf(Math.max(...clear))].heading);
};

test.each([0, 1, 2])(
  "stage %d fires its own barrages and those before, and a walk gets through them",
  (stage) => {
    const world = duel({ heroes: MORTAL, boss: { x: 510, y: 500, patterns: ["orbit"], stage } });
    let leastHealth = 100;
    const volleys = volleysIn(world, 60, (world, hero) => {
      leastHealth = Math.min(leastHealth, hero.health);
      return sidestep(world, hero);
    });
    const names = new Set(volleys.map(({ kind }) => kind.name));
    expect(names).toEqual(
      new Set(DRAGON_BARRAGES.filter((row) => row.stage <= stage).map(({ name }) => name)),
    );
    expect(leastHealth).toBe(100);
  },
);

test("a barrage hurts a hero who stands still", () => {
  const trace = play(duel({ heroes: MORTAL, boss: { x: 510, y: 500, patterns: ["orbit"] } }), 8);
  expect(Math.max(...trace.map(({ bullets }) => bullets))).toBeGreaterThan(30);
  expect(Math.min(...trace.map(({ heroes }) => heroes[0].health))).toBeLessThan(70);
});

test("it holds back a volley from a hero whose dash will end beside it", () => {
  const world = duel({ boss: { x: 507, y: 500, patterns: ["orbit"] } });
  const gaps = [];
  while (world.time < 60) {
    const [hero] = world.heroes;
    play(world, world.tickSeconds, () => ({ ...run(angleOf(subtract(world.boss, hero))), dash: true }));
    const landing = add(hero, fromAngle(hero.dashAngle, RANGER.abilities.dash.speed * hero.dashLeft));
    const volley = world.hazards.find(({ time }) => time === world.time);
    if (volley) gaps.push(distance(volley, landing));
  }
  expect(gaps.length).toBeGreaterThan(5);
  expect(Math.min(...gaps)).toBeGreaterThan(5);
});

test("the same volleys are fired at every tick rate, and spent ones are dropped", () => {
  const fired = TICK_RATES.map((tickRate) => {
    const world = duel({ tickRate, boss: { x: 507, y: 500, patterns: ["orbit"], stage: 2 } });
    const volleys = volleysIn(world, 30).slice(0, 30);
    expect(world.hazards.every(({ time }) => time > 25)).toBe(true);
    return volleys;
  });
  for (const volleys of fired) {
    expect(volleys.map(({ kind }) => kind)).toEqual(fired[0].map(({ kind }) => kind));
    expect(volleys[29].time).toBeCloseTo(fired[0][29].time, 0);
  }
});

test("ferocity quickens the fire", () => {
  const [calm, fierce] = [1, 1.5].map((ferocity) => {
    const world = duel();
    world.boss = createBoss({ x: 507, y: 500, team: RED, patterns: ["orbit"], ferocity });
    return volleysIn(world, 60).length;
  });
  expect(fierce / calm).toBeGreaterThan(1.2);
});

test("each third of its health lost is a new stage, announced once", () => {
  const world = duel();
  const seen = [0.7, 0.66, 0.5, 0.33, 0.01].map((share) => {
    world.boss.health = share * world.boss.maxHealth;
    world.step();
    return [world.boss.stage, world.events.filter(({ kind }) => kind === "bossEnraged").length];
  });
  expect(seen).toEqual([
    [0, 0],
    [1, 1],
    [1, 0],
    [2, 1],
    [2, 0],
  ]);
});

test("a boss leaves its own team alone", () => {
  const world = duel({ heroes: [{ team: "red", x: 500, y: 500 }] });
  world.boss = createBoss({ x: 505, y: 500, team: RED });
  expect(new Set(play(world, 3).map(({ boss }) => boss.phase))).toEqual(new Set(["idle"]));
});

test("the warning shows from the hold until the shockwave, which lands on its mark", () => {
  const world = duel({ boss: { x: 512, y: 497, patterns: ["charge"] } });
  const warning = () => world.boss.aiming ?? world.hazards.find((hazard) => isUnderWay(hazard, world.time));
  const warnedIn = new Set<string>();
  let mark: Vec = world.boss;
  while (!world.events.some(({ kind }) => kind === "shockwave")) {
    expect(warning() === undefined).toBe(["idle", "stage"].includes(world.boss.phase));
    if (warning()) {
      warnedIn.add(world.boss.phase);
      mark = zonesOf(warning()).at(-1).to;
    }
    play(world, world.tickSeconds, () => run(2));
  }
  expect([...warnedIn]).toEqual(["hold", "charge"]);
  expect(world.events).toContainEqual(expect.objectContaining({ kind: "shockwave", ...mark }));
  expect(distance(world.boss, mark)).toBeLessThan(0.11);
  expect(warning()).toBeUndefined();
});

test.each([
  ["charge", true],
  ["orbit", false],
])("units under the boss's %s are thrown aside: %s", (pattern, thrown) => {
  const units = [{ team: "blue", kind: "brute", x: 507, y: 500.3 }];
  const trace = play(duel({ units, boss: { x: 510, y: 500, patterns: [pattern] } }), 2);
  const [before, after] = [trace[0].units[0], trace[trace.length - 1].units[0]];
  expect([distance(before, after) > 1, after.health < before.health]).toEqual([thrown, thrown]);
});
