import { arenaTerrain } from "@nexusfall/shared/content/arenas";
import { RANGER } from "@nexusfall/shared/content/heroes/ranger";
import { BLUE, RED } from "@nexusfall/shared/content/teams";
import { distance } from "@nexusfall/shared/math/vec";
import { describe, expect, it } from "vitest";
import { createBoss } from "../sim/bosses/boss.ts";
import { Front } from "../sim/modes/front.ts";
import { command, field, run, standingUnit } from "../sim/testing/field.ts";
import { Bot } from "./bot.ts";
import { Navigator } from "./navigator.ts";

const { weapon: SHOT, ultimate: SUMMON } = RANGER.abilities;

/** One bot on an empty battlefield, whose front is in the middle. */
function loneBot(seed = 1, place = { x: 40, y: 27 }) {
  const terrain = arenaTerrain("caldera", "battle");
  const { world, hero } = field(terrain);
  Object.assign(hero, place, { home: { x: 15, y: 27 } });
  const front = new Front(terrain);
  const navigator = new Navigator(terrain, front, world.tickRate);
  const bot = new Bot(hero, front, navigator, seed);
  const input = () => {
    navigator.advance(world.time);
    return command(world, hero, bot.command(world));
  };
  return { world, hero, bot, input, play: (seconds) => run(world, seconds, input) };
}

describe("a bot", () => {
  it.each(["orbit", "charge"])(
    "takes under half the harm from the %s that standing still does",
    (pattern) => {
      const harmTo = (pilot) =>
        [1, 2, 3, 4].reduce((harm, seed) => {
          const { world, hero, input } = loneBot(seed);
          world.boss = createBoss({ x: 50, y: 27, team: RED, invulnerable: true, patterns: [pattern] });
          let taken = 0;
          run(world, 30, () => {
            taken += hero.maxHealth - hero.health;
            hero.health = hero.maxHealth;
            return pilot === "bot" ? input() : command(world, hero, {});
          });
          return harm + taken;
        }, 0);
      expect(harmTo("bot")).toBeLessThan(harmTo("nobody") / 2);
    },
  );

  it("hits a circling boss often, and not always", () => {
    const { world, hero, play } = loneBot();
    world.boss = createBoss({ x: 50, y: 27, team: RED, patterns: ["orbit"] });
    hero.invulnerable = true;
    play(20);
    const accuracy = hero.score.bossDamage / ((20 / SHOT.cooldown) * SHOT.damage.boss);
    expect(accuracy).toBeGreaterThan(0.3);
    expect(accuracy).toBeLessThan(0.98);
  });

  it("comes home to a besieged nexus, plants its banner, summons and clears the siege", () => {
    const { world, hero, play } = loneBot();
    for (let place = 0; place < 30; place++)
      standingUnit(world, 5 + (place % 10), 31 + Math.floor(place / 10));
    hero.energy = SUMMON.cost;
    const kinds = play(15).map(({ kind }) => kind);
    expect(kinds).toEqual(expect.arrayContaining(["bannerPlanted", "squadSummoned"]));
    expect(world.crowd.alive[RED]).toBeLessThan(5);
  });

  it.each([0, 54])("goes round the rocks to a mark on the arena's edge, at y = %d", (y) => {
    for (const seed of [1, 2, 3, 4]) {
      const { hero, bot, play } = loneBot(seed);
      bot.mark = { by: 1, place: { x: 36, y }, until: Infinity };
      play(12);
      expect(distance(hero, bot.mark.place)).toBeLessThan(4);
    }
  });

  it("falls back when badly hurt, and returns once healed", () => {
    const { world, hero, play } = loneBot();
    hero.health = 10;
    play(4);
    expect(distance(hero, world.nexuses[BLUE])).toBeLessThan(23);
    play(22);
    expect(hero.x).toBeGreaterThan(36);
  });
});
