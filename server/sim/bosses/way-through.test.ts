import { BOSS_STAGES } from "@nexusfall/shared/content/bosses/boss-kind";
import { BOSS_NAMES } from "@nexusfall/shared/content/bosses/kinds";
import { BOT_SKILLS } from "@nexusfall/shared/content/bots";
import { CLASS_NAMES } from "@nexusfall/shared/content/heroes/classes";
import { Random } from "@nexusfall/shared/math/random";
import { distance, normalize, subtract, ZERO } from "@nexusfall/shared/math/vec";
import { describe, expect, test } from "vitest";
import { Dodger } from "../../bots/dodging.ts";
import { patternNamesOf } from "./definitions.ts";
import { duel, HEROES, type Script, stepDuel, TEST_SEEDS } from "./testing/duel.ts";

const LAG = 0.15;
const SECONDS = 14;

/** An expert who keeps within its weapon's reach of the boss, on a screen that shows the hazards late. */
function expert(hero, seed): Script {
  const dodger = new Dodger(hero, BOT_SKILLS.expert, new Random(seed));
  const range = Math.min(hero.abilities.weapon.range + 2, 9);
  const screens = [];
  let move = ZERO;
  return ({ tick, tickRate, tickSeconds, terrain, hazards, deployables, boss }) => {
    screens.push({ hazards: [...hazards], boss: { x: boss.x, y: boss.y } });
    const seen = screens.length > Math.ceil(LAG * tickRate) ? screens.shift() : screens[0];
    let dash = false;
    if (tick % Math.round(BOT_SKILLS.expert.glance * tickRate) === 0) {
      const clock = { tick: tick - LAG * tickRate, time: tick / tickRate - LAG, tickRate, tickSeconds };
      const wish = distance(hero, seen.boss) > range ? normalize(subtract(seen.boss, hero)) : ZERO;
      ({ move, dash } = dodger.dodge({ ...clock, terrain, deployables, hazards: seen.hazards }, wish));
    }
    return { moveX: move.x, moveY: move.y, dash };
  };
}

/** The hero starts where the blows for armies and for the nexus will fall too. */
function isHurt(kind, pattern, stage, seed, scriptFor) {
  const world = duel({
    seed,
    arena: {},
    heroes: [{ team: "blue", class: CLASS_NAMES[(seed + stage) % CLASS_NAMES.length], x: 44, y: 27 }],
    nexuses: [{ team: "blue", x: 41, y: 27, invulnerable: true }],
    units: [{ team: "blue", x: 44, y: 28, hold: true, invulnerable: true }],
    boss: { kind, x: 53 + (seed % 3), y: 24 + (seed % 7), stage, patterns: [pattern] },
  });
  const [hero] = world.heroes;
  const script = scriptFor(hero, seed);
  while (world.time < SECONDS && hero.health === hero.maxHealth) stepDuel(world, script, LAG);
  return hero.health < hero.maxHealth;
}

describe.each(BOSS_NAMES)("against the %s", (kind) => {
  test.each(patternNamesOf(kind))("an expert at 150 ms of lag gets through %s unhurt", (pattern) => {
    const hurtIn = TEST_SEEDS.flatMap((seed) =>
      BOSS_STAGES.filter((stage) => isHurt(kind, pattern, stage, seed, expert)).map(
        (stage) => `${seed}/${stage}`,
      ),
    );
    expect(hurtIn).toEqual([]);
    expect(BOSS_STAGES.some((stage) => isHurt(kind, pattern, stage, stage, HEROES.still))).toBe(true);
  });
});
