import { LEVELS } from "@nexusfall/shared/content/hero";
import { CLASS_NAMES, classId } from "@nexusfall/shared/content/heroes/classes";
import { buildFor, openUpgrades } from "@nexusfall/shared/content/heroes/loadout";
import { UPGRADES, upgradeId } from "@nexusfall/shared/content/heroes/upgrades";
import { DEFAULT_SETUP } from "@nexusfall/shared/content/match";
import { BLUE, RED } from "@nexusfall/shared/content/teams";
import { describe, expect, it } from "vitest";
import { createBoss } from "../bosses/boss.ts";
import { createMatch } from "../create-match.ts";
import { command, field, run } from "../testing/field.ts";
import { addHero, equip } from "./hero.ts";

const SETUP = { ...DEFAULT_SETUP, size: "skirmish" };
const namesOf = (ids) => ids.map((id) => UPGRADES[id].name);

function match(level = 0) {
  const world = createMatch(SETUP, 1, (_, rank) => rank % CLASS_NAMES.length);
  const [hero] = world.heroes;
  hero.level = level;
  world.step();
  return { world, hero, pick: (choice) => world.step({ picks: [{ hero: hero.id, choice }] }) };
}

describe("levels", () => {
  it("come to a hero who does nothing within the first minute, with an offer that waits", () => {
    const { world, hero } = match();
    hero.invulnerable = true;
    run(world, 45);
    const { offer } = hero;
    expect([hero.level, new Set(offer).size, hero.energy]).toEqual([1, LEVELS.choices, 100]);
    run(world, 5);
    expect(hero.offer).toBe(offer);
  });

  it("give one upgrade each, and a pick of anything else is ignored", () => {
    const { hero, pick } = match(2);
    for (const forged of [-1, 3, 0.5, Number.NaN]) pick(forged);
    const wanted = hero.offer[2];
    for (const choice of [2, 0, 0]) pick(choice);
    expect([hero.build.length, hero.build[0], hero.offer]).toEqual([2, wanted, []]);
  });

  it.each(CLASS_NAMES)("always have three upgrades to offer a %s", (name) => {
    const { hero, pick } = match(LEVELS.max);
    equip(hero, classId(name), []);
    for (pick(-1); hero.build.length < LEVELS.max; pick(0))
      expect(new Set(hero.offer).size).toBe(LEVELS.choices);
    expect(buildFor(hero.classId, hero.build)).toEqual(hero.build);
  });

  it("are a newcomer's to spend again, in their own class, and a latecomer starts with them", () => {
    const { world, hero, pick } = match(3);
    for (const other of world.heroes) other.level = 3;
    pick(0);
    world.step({ newcomers: [hero.id], classes: new Map([[hero.id, classId("mage")]]) });
    expect(hero).toMatchObject({ classId: classId("mage"), level: 3, build: [] });
    expect(world.match.addSeat(world).level).toBe(3);
  });

  it("outlast a change of class, which waits for a fall and gives back the picks that no longer fit", () => {
    const { world, hero } = match(2);
    equip(hero, hero.classId, [upgradeId("veterans"), upgradeId("swiftness")]);
    world.step({ classes: new Map([[hero.id, classId("knight")]]) });
    expect(hero.classId).toBe(classId("ranger"));
    hero.health = 0;
    while (hero.health === 0) world.step();
    expect([hero.classId, namesOf(hero.build), hero.offer.length]).toEqual([
      classId("knight"),
      ["swiftness"],
      3,
    ]);
  });
});

it("an upgrade is offered only where it does something, and a combination only with its parts", () => {
  const open = (name, build = []) => namesOf(openUpgrades(classId(name), build.map(upgradeId)));
  expect(open("ranger")).toEqual(expect.arrayContaining(["pierce", "veterans"]));
  for (const name of ["pierce", "veterans", "stormBlades"])
    expect(open("mage", ["blades"])).not.toContain(name);
  expect(open("mage", ["blades", "chain"])).toContain("stormBlades");
  expect(open("mage", ["blades", "blades"])).not.toContain("blades");
});

/** A hero with a build does a bit of everything, among friends, foes and a boss, and then falls. */
function outcomeWith(id, build) {
  const { world, hero } = field({}, { unitCapacity: 400 });
  world.squadSize = 8;
  equip(hero, id, build);
  hero.energy = 100;
  const ally = addHero(world, { team: BLUE, x: 20, y: 21 });
  ally.health = 0;
  const rival = addHero(world, { team: RED, x: 23, y: 20 });
  for (let unit = 0; unit < 120; unit++) {
    const team = unit % 2;
    world.crowd.add({ team, kind: unit % 12 < 2 ? 2 : 0, x: 17 + 9 * team + (unit % 7), y: 12 + unit / 7 });
  }
  world.boss = createBoss({ x: 27, y: 20, team: RED, patterns: ["orbit"] });
  const history = [];
  run(world, 12, () => {
    const { time, boss } = world;
    history.push(
      hero.x,
      hero.health / hero.maxHealth,
      hero.energy,
      hero.skillCooldown,
      ally.health,
      rival.health,
      boss.health,
    );
    if (world.tick === 75) hero.health /= 2;
    if (world.tick % 15 === 0) world.crowd.add({ team: RED, kind: 2, x: hero.x, y: hero.y + 1 });
    // So that any weapon kills.
    if (world.tick === 240) world.units.health.fill(1);
    if (world.tick === 330) hero.health = 0;
    const aim = time < 5 ? 0 : Math.atan2(boss.y - hero.y, boss.x - hero.x);
    const input = {
      moveX: Math.cos(2 * time),
      aim,
      aimDistance: 20,
      fire: true,
      dash: time > 1,
      banner: time > 1,
      summon: time > 0.5,
    };
    return command(world, hero, input);
  });
  return JSON.stringify([history, hero.owed, [...world.units.health], [...world.units.x]]);
}

it.each(UPGRADES.filter(({ name }) => name !== "levy"))("$name changes a fight", ({ name, needs = [] }) => {
  const before = needs.map(upgradeId);
  const id = CLASS_NAMES.findIndex((_, id) => openUpgrades(id, before).includes(upgradeId(name)));
  expect(outcomeWith(id, [...before, upgradeId(name)]) === outcomeWith(id, before)).toBe(false);
});

it("a levy makes its side's waves larger", () => {
  const armies = [[], ["levy", "levy"]].map((build) => {
    const { world, hero } = match();
    for (const other of world.heroes) equip(other, hero.classId, build.map(upgradeId));
    run(world, 11);
    return world.crowd.alive[BLUE];
  });
  expect(armies[1]).toBeGreaterThan(armies[0] + 5);
});
