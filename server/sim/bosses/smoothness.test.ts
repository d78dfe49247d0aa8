import { BOSS_STAGES } from "@nexusfall/shared/content/bosses/boss-kind";
import { BOSS_KINDS } from "@nexusfall/shared/content/bosses/kinds";
import { Random } from "@nexusfall/shared/math/random";
import { describe, expect, test } from "vitest";
import { watchForFaults } from "../testing/watch-for-faults.ts";
import { patternNamesOf } from "./definitions.ts";
import { stunBoss } from "./openings.ts";
import { duel, HEROES, stepDuel, TEST_SEEDS, TICK_RATES } from "./testing/duel.ts";

const EDGES = [
  { x: 0.5, y: 0.5 },
  { x: 95.5, y: 27 },
  { x: 48, y: 53.5 },
];
const SCRIPTS = Object.keys(HEROES) as (keyof typeof HEROES)[];

/** A hero, a nexus and a few units, which between them bring out every pattern. */
function field(kind, tickRate, seed, stage, place) {
  return duel({
    seed,
    tickRate,
    arena: {},
    heroes: [{ team: "blue", ...place, invulnerable: true }],
    nexuses: [{ team: "blue", x: 36, y: 24, invulnerable: true }],
    units: [{ team: "blue", x: 52, y: 20, hold: true, invulnerable: true }],
    boss: { kind: kind.name, x: 54, y: 30, stage, patterns: patternNamesOf(kind.name) },
  });
}

/** Plays under the watch that holds every part of the body to its limits. Gives the phases seen. */
function watch(world, seconds, script, meddle = () => {}) {
  const check = watchForFaults(world, world.boss.kind.name);
  const phases = new Set();
  while (world.time < seconds) {
    stepDuel(world, script);
    check();
    phases.add(world.boss.phase);
    meddle();
  }
  return phases;
}

describe.each(BOSS_KINDS)("every part of the $name is smooth", (kind) => {
  test.each(TICK_RATES)(
    "at %d Hz, in every phase and stage, against each hero and at the edges",
    (tickRate) => {
      const phases = new Set();
      for (const seed of TEST_SEEDS) {
        SCRIPTS.forEach((name, index) => {
          // Over the four rates, each hero meets every stage.
          const stage = (index + TICK_RATES.indexOf(tickRate) + seed) % BOSS_STAGES.length;
          const place = name === "still" ? { x: 44, y: 27 } : EDGES[(index + seed) % EDGES.length];
          const world = field(kind, tickRate, seed, stage, place);
          for (const phase of watch(world, name === "still" ? 75 : 36, HEROES[name](seed))) phases.add(phase);
        });
      }
      expect([...phases]).toEqual(expect.arrayContaining([...kind.phases]));
    },
  );

  test.each(TICK_RATES)("at %d Hz, when it is stunned or its target falls, in any phase", (tickRate) => {
    for (const seed of TEST_SEEDS) {
      const random = new Random(seed + tickRate);
      for (const pattern of patternNamesOf(kind.name)) {
        const world = field(kind, tickRate, seed, seed % BOSS_STAGES.length, { x: 46, y: 27 });
        const { boss, heroes } = world;
        Object.assign(boss, { patterns: [pattern] });
        let [stunAt, fallAt] = [random.between(0.5, 3), random.between(8, 11)];
        const phases = watch(world, 14, HEROES.jinking(seed), () => {
          if (world.time > stunAt && stunBoss(world, boss)) stunAt = Infinity;
          if (world.time > fallAt) [heroes[0].health, fallAt] = [0, Infinity];
        });
        expect(phases).toContain("stunned");
      }
    }
  });
});

test.each(["dragon", "colossus"])("a %s that is stunned at any moment of a charge stops smoothly", (kind) => {
  for (const tickRate of TICK_RATES) {
    for (let moment = 0; moment < 1.8; moment += 0.15) {
      const world = duel({ tickRate, boss: { kind, x: 510, y: 500, patterns: ["charge"] } });
      let stunAt = Infinity;
      const phases = watch(world, 3, HEROES.still(), () => {
        if (world.boss.phase === "charge") stunAt = Math.min(stunAt, world.time + moment);
        if (world.time >= stunAt) stunBoss(world, world.boss);
      });
      expect(phases).toContain("stunned");
    }
  }
});
