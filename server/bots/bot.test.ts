import { arenaTerrain } from "@nexusfall/shared/content/arenas";
import { SHOT, SUMMON } from "@nexusfall/shared/content/hero";
import { BLUE, RED } from "@nexusfall/shared/content/teams";
import { distance } from "@nexusfall/shared/math/vec";
import { describe, expect, it } from "vitest";
import { Boss } from "../sim/boss/boss.ts";
import { command, field, run, standingUnit } from "../sim/heroes/testing/field.ts";
import { Front } from "../sim/modes/front.ts";
import { Bot } from "./bot.ts";

/** One bot on an empty battlefield, whose front is in the middle. */
function loneBot(seed = 1, place = { x: 40, y: 27 }) {
  const terrain = arenaTerrain("caldera", "battle");
  const { world, hero } = field(terrain);
  Object.assign(hero, place, { pilot: "bot", home: { x: 15, y: 27 } });
  const bot = new Bot(hero, new Front(terrain), seed);
  return { world, hero, bot, play: (seconds) => run(world, seconds, () => bot.play(world)) };
}

describe("a bot", () => {
  it("leaves a player's hero alone, and carries on from wherever it is left", () => {
    const { world, hero, play } = loneBot(1, { x: 15, y: 27 });
    play(1);
    Object.assign(hero, { pilot: "player", x: 93, y: 3 });
    play(1);
    expect(hero).toMatchObject({ x: 93, y: 3 });
    hero.pilot = "bot";
    play(15);
    expect(Math.abs(hero.x - world.terrain.width / 2)).toBeLessThan(10);
  });

  it.each(["orbit", "charge"])(
    "takes under half the harm from the %s that standing still does",
    (pattern) => {
      const harmTo = (pilot) =>
        [1, 2, 3, 4].reduce((harm, seed) => {
          const { world, hero, bot } = loneBot(seed);
          world.boss = new Boss({ x: 50, y: 27, team: RED, invulnerable: true, patterns: [pattern] });
          hero.pilot = pilot;
          let taken = 0;
          run(world, 30, () => {
            taken += hero.maxHealth - hero.health;
            hero.health = hero.maxHealth;
            if (pilot === "bot") bot.play(world);
            else command(world, hero);
          });
          return harm + taken;
        }, 0);
      expect(harmTo("bot")).toBeLessThan(harmTo("player") / 2);
    },
  );

  it("hits a circling boss often, and not always", () => {
    const { world, hero, play } = loneBot();
    world.boss = new Boss({ x: 50, y: 27, team: RED, patterns: ["orbit"] });
    hero.invulnerable = true;
    play(20);
    const accuracy = hero.score.bossDamage / ((20 / SHOT.interval) * SHOT.damage);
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

  it("falls back when badly hurt, and returns once healed", () => {
    const { world, hero, play } = loneBot();
    hero.health = 10;
    play(4);
    expect(distance(hero, world.nexuses[BLUE])).toBeLessThan(23);
    play(12);
    expect(hero.x).toBeGreaterThan(36);
  });
});
