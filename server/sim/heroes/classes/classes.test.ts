import { DRAGON_BARRAGES } from "@nexusfall/shared/content/bosses/dragon";
import { REWARDS } from "@nexusfall/shared/content/hero";
import { CLASS_NAMES, classId } from "@nexusfall/shared/content/heroes/classes";
import { KNIGHT } from "@nexusfall/shared/content/heroes/knight";
import { MAGE } from "@nexusfall/shared/content/heroes/mage";
import { upgradeId } from "@nexusfall/shared/content/heroes/upgrades";
import { BLUE, RED } from "@nexusfall/shared/content/teams";
import { unitKindId } from "@nexusfall/shared/content/units";
import { Random } from "@nexusfall/shared/math/random";
import { distance } from "@nexusfall/shared/math/vec";
import { NO_TRAVEL } from "@nexusfall/shared/motion/hazards";
import { NO_INPUT, restingMotion, stepHero } from "@nexusfall/shared/motion/hero-step";
import { describe, expect, it } from "vitest";
import { targetName } from "../../armies/targets.ts";
import { createBoss } from "../../bosses/boss.ts";
import { isOpen } from "../../bosses/openings.ts";
import { launchHazard } from "../../bosses/pattern.ts";
import { command, field, press, run, standingUnit } from "../../testing/field.ts";
import { addHero, equip } from "../hero.ts";

const NEXUSES = [
  { team: BLUE, x: 4, y: 20, radius: 2.5 },
  { team: RED, x: 92, y: 20, radius: 2.5 },
];

function fieldWith(className, terrain = {}) {
  const { world, hero } = field(terrain, { unitCapacity: 600 });
  equip(hero, classId(className), []);
  hero.energy = 100;
  const hold = (seconds, input = {}) => run(world, seconds, () => command(world, hero, input));
  return { world, hero, hold };
}

/** A square of units, centred on a point. */
function block(world, team, x, y, side, more = {}) {
  return Array.from({ length: side * side }, (_, index) => {
    const [column, row] = [index % side, Math.floor(index / side)].map(
      (place) => (place - (side - 1) / 2) * 0.85,
    );
    return world.crowd.add({ team, kind: unitKindId("soldier"), x: x + column, y: y + row, ...more });
  });
}

const placesOf = (world, ids) =>
  ids.filter((id) => world.units.alive[id]).map((id) => world.units.positionOf(id));

function idleBoss(world, x, y) {
  world.boss = createBoss({ x, y, team: RED, patterns: [] });
  return world.boss;
}

/** One slow bullet from the boss, flying left. */
function bulletFrom(world, boss) {
  const [fan] = DRAGON_BARRAGES;
  const kind = { ...fan, parts: [{ ...fan.parts[0], bullets: 1 }] };
  launchHazard(boss, world, {
    kind,
    x: boss.x,
    y: boss.y,
    time: world.time,
    seconds: 3,
    direction: { x: -1, y: 0 },
    ...NO_TRAVEL,
  });
}

it.each(CLASS_NAMES)("a %s ends where a client predicts, whatever it presses", (className) => {
  const { world, hero } = fieldWith(className, { walls: [{ x: 26, y: 20, width: 1, height: 8 }] });
  const predicted = { ...restingMotion(hero), energy: hero.energy };
  const random = new Random(3);
  run(world, 20, () => {
    const [fire, dash, banner, summon] = [0.5, 0.1, 0.05, 0.01].map((chance) => random.next() < chance);
    const [moveX, moveY, aim] = [1, 1, 3].map((most) => random.between(-most, most));
    const input = {
      ...NO_INPUT,
      moveX,
      moveY,
      aim,
      aimDistance: random.between(0, 20),
      fire,
      dash,
      banner,
      summon,
    };
    stepHero(predicted, hero, input, world.tickSeconds, world.obstacles);
    return command(world, hero, input);
  });
  expect([hero.x, hero.y]).toEqual([predicted.x, predicted.y]);
});

describe("a ranger's banner", () => {
  it("lands where it is aimed, within its range, and allies run there and fight harder", () => {
    const { world, hero, hold } = fieldWith("ranger");
    const allies = block(world, BLUE, 24, 24, 4);
    press(world, hero, { banner: true, aimDistance: 500 });
    expect(hero.banner.x).toBeCloseTo(20 + hero.abilities.skill.range);
    hold(4);
    for (const place of placesOf(world, allies)) expect(distance(place, hero.banner)).toBeLessThan(5);
    expect(world.units.might[allies[0]]).toBeCloseTo(hero.abilities.skill.might);
    hold(5);
    expect([world.units.might[allies[0]], world.units.speed[allies[0]]]).toEqual([0, 3]);
  });
});

describe("a knight", () => {
  it("throws back those that its sweep touches, though a rival stands at its back", () => {
    const { world, hero, hold } = fieldWith("knight");
    addHero(world, { team: RED, x: 18.5, y: 20 });
    const foe = world.crowd.add({ team: RED, kind: unitKindId("brute"), x: 22, y: 20 });
    press(world, hero, { fire: true });
    hold(0.4);
    expect(world.units.x[foe]).toBeGreaterThan(23.5);
  });

  it.each([
    ["faces", 0, true],
    ["has its back to", Math.PI, false],
  ])("with a shield up, when it %s a bullet", (_, aim, isTurned) => {
    const { world, hero, hold } = fieldWith("knight");
    const boss = idleBoss(world, 28, 20);
    bulletFrom(world, boss);
    hold(1.5, { banner: true, aim });
    expect([hero.health === hero.maxHealth, boss.health < boss.maxHealth]).toEqual([isTurned, isTurned]);
  });

  it("stuns a dragon whose charge meets its shield, and is not hurt", () => {
    const { world, hero } = fieldWith("knight");
    world.boss = createBoss({ x: 30, y: 20, team: RED, patterns: ["charge"] });
    while (!isOpen(world.boss) && world.time < 5)
      press(world, hero, { banner: world.boss.phase === "charge" });
    run(world, 1, () => command(world, hero, {}));
    expect([isOpen(world.boss), hero.health]).toEqual([true, hero.maxHealth]);
  });

  it("leaps to its aim, and scatters a hundred bodies there", () => {
    const { world, hero, hold } = fieldWith("knight");
    const foes = block(world, RED, 30, 20, 13, { invulnerable: true });
    press(world, hero, { summon: true, aimDistance: 10 });
    const events = hold(KNIGHT.abilities.ultimate.seconds);
    expect(events).toMatchObject([{ kind: "leapLanded" }]);
    expect([hero.x.toFixed(1), hero.health]).toEqual(["30.0", hero.maxHealth]);
    expect(foes.filter((id) => world.units.airborne[id]).length).toBeGreaterThanOrEqual(100);
  });
});

describe("a mage", () => {
  it("hurts a whole file with one bolt, each less than the last", () => {
    const { world, hero, hold } = fieldWith("mage");
    const file = [25, 27, 29, 31].map((x) =>
      world.crowd.add({ team: RED, kind: unitKindId("brute"), x, y: 20, hold: true }),
    );
    press(world, hero, { fire: true });
    hold(1);
    const { damage, pierce } = MAGE.abilities.weapon;
    for (const [place, id] of file.entries())
      expect(180 - world.units.health[id]).toBeCloseTo(damage.units * pierce ** place, 3);
  });

  it("chains lightning from the first unit that a bolt hits", () => {
    const { world, hero, hold } = fieldWith("mage");
    equip(hero, hero.classId, [upgradeId("chain")]);
    const [, beside] = [20, 23].map((y) => standingUnit(world, 25, y));
    press(world, hero, { fire: true });
    hold(1);
    expect(world.units.health[beside]).toBeLessThan(30);
  });

  it("turns hundreds aside with its wall, until that sinks", () => {
    const { world, hero, hold } = fieldWith("mage", { nexuses: NEXUSES });
    hero.invulnerable = true;
    const horde = block(world, RED, 41, 20, 15, { invulnerable: true });
    press(world, hero, { banner: true, aimDistance: 12 });
    const crossings = new Map();
    run(world, MAGE.abilities.skill.seconds - 0.2, () => {
      for (const id of horde)
        if (world.units.x[id] < 32 && !crossings.has(id)) crossings.set(id, world.units.y[id]);
    });
    expect(crossings.size).toBeGreaterThan(60);
    for (const y of crossings.values()) expect(Math.abs(y - 20)).toBeGreaterThan(5);
    hold(0.4);
    expect([world.deployables, world.crowd.inSight({ x: 30, y: 20 }, { x: 34, y: 20 }, 0.3)]).toEqual([
      [],
      true,
    ]);
  });

  it("has its wall broken by a brute", () => {
    const { world, hero } = fieldWith("mage", { nexuses: NEXUSES });
    world.crowd.add({ team: RED, kind: unitKindId("brute"), x: 35.5, y: 20 });
    press(world, hero, { banner: true, aimDistance: 12 });
    const targets = new Set();
    run(world, MAGE.abilities.skill.seconds - 0.2, () => void targets.add(targetName(world, 0)));
    expect(targets).toContain("pillar");
    expect(world.deployables).toHaveLength(MAGE.abilities.skill.pillars - 1);
  });

  it("cannot walk through its wall, but can dash over it", () => {
    const { world, hero, hold } = fieldWith("mage");
    press(world, hero, { banner: true, aimDistance: 4 });
    hold(2, { moveX: 1 });
    expect(hero.x).toBeLessThan(23);
    hold(0.5, { moveX: 1, dash: true });
    expect(hero.x).toBeGreaterThan(26);
  });

  it("calls a meteor that lands late, kills, and leaves a boulder", () => {
    const { world, hero, hold } = fieldWith("mage");
    const foes = block(world, RED, 32, 20, 5, { hold: true });
    press(world, hero, { summon: true, aimDistance: 12 });
    hold(MAGE.abilities.ultimate.delay - 0.1);
    expect(placesOf(world, foes)).toHaveLength(25);
    hold(0.2);
    expect([placesOf(world, foes), hero.energy]).toEqual([[], 100 - MAGE.abilities.ultimate.cost]);
    expect(world.props.all).toMatchObject([{ kind: { name: "boulder" }, x: 32, y: 20 }]);
  });
});

describe("a marshal", () => {
  function withRetinue(side = 10, terrain = {}) {
    const { world, hero, hold } = fieldWith("marshal", terrain);
    block(world, BLUE, 20, 20, side);
    hold(1);
    return { world, hero, hold, places: () => placesOf(world, hero.retinue.members) };
  }

  it("leads no more than it may", () => {
    const { world, hero, places } = withRetinue(11);
    expect(places()).toHaveLength(hero.stats.retinue * world.squadSize);
  });

  it("is followed by its retinue, who are let go when it falls", () => {
    const { world, hero, hold, places } = withRetinue(9);
    hold(4, { moveX: 1 });
    hold(5);
    expect(places()).toHaveLength(81);
    for (const place of places()) expect(distance(place, hero)).toBeLessThan(12);
    hero.health = 0;
    hold(0.5);
    expect([places(), world.units.leader.subarray(0, world.units.slots).includes(hero.id)]).toEqual([
      [],
      false,
    ]);
  });

  it("has them hold a broad line where it aims, though it walks away, until it calls them back", () => {
    const { world, hero, hold, places } = withRetinue();
    press(world, hero, { banner: true, aimDistance: 12 });
    hold(1.5, { moveX: -1 });
    hold(8);
    const [xs, ys] = ["x", "y"].map((axis) => places().map((place) => place[axis]));
    expect([Math.min(...xs) > 26, Math.max(...xs) < 33.5]).toEqual([true, true]);
    expect(Math.max(...ys) - Math.min(...ys)).toBeGreaterThan(22);
    press(world, hero, { banner: true });
    hold(8);
    for (const place of places()) expect(place.x).toBeLessThan(19);
  });

  it("forms a line no broader than the room between shut gates", () => {
    const timedWalls = [13, 27].map((y) => ({ x: 32, y, width: 10, height: 2, until: 60 }));
    const { world, hero, hold } = withRetinue(10, { timedWalls });
    press(world, hero, { banner: true, aimDistance: 12 });
    hold(1);
    expect(hero.retinue.line.radius).toBe(6);
  });

  it("hits harder with a retinue than alone", () => {
    const dealt = [fieldWith("marshal"), withRetinue()].map(({ world, hero, hold }) => {
      idleBoss(world, 31, 20);
      press(world, hero, { fire: true });
      hold(0.5);
      return hero.score.bossDamage;
    });
    const { damage, volley } = fieldWith("marshal").hero.abilities.weapon;
    expect(dealt).toEqual([damage.boss, damage.boss + volley.damage.boss]);
  });

  it("pays nothing for an order with nobody to obey it", () => {
    const { world, hero } = fieldWith("marshal");
    expect([press(world, hero, { banner: true }), hero.skillCooldown]).toEqual([[], 0]);
  });

  it("sends riders down its aim, who kill along a broad lane and nowhere else", () => {
    const { world, hero, hold } = fieldWith("marshal");
    const [near, far, aside] = [
      [28, 16],
      [36, 24],
      [28, 29],
    ].map(([x, y]) => standingUnit(world, x, y));
    press(world, hero, { summon: true });
    hold(2);
    expect([near, far, aside].map((id) => world.units.alive[id])).toEqual([0, 0, 1]);
  });
});

describe("a dash", () => {
  it.each([
    ["through a bullet earns energy, once", 0.55, REWARDS.graze.energy],
    ["in good time earns nothing", 0, 0],
  ])("%s", (_, delay, earned) => {
    const { world, hero, hold } = fieldWith("ranger");
    hero.energy = 0;
    bulletFrom(world, idleBoss(world, 28, 20));
    hold(delay);
    press(world, hero, { dash: true, moveX: delay ? 1 : 0, moveY: delay ? 0 : 1 });
    hold(1);
    expect([hero.energy, hero.health]).toEqual([earned, hero.maxHealth]);
  });
});

it("a shield turns a rival's shot back on it", () => {
  const { world, hero } = fieldWith("knight");
  const rival = addHero(world, { team: RED, x: 28, y: 20 });
  const [own, theirs] = [
    command(world, hero, { banner: true }),
    command(world, rival, { fire: true, aim: Math.PI }),
  ];
  world.step({ commands: new Map([...own.commands, ...theirs.commands]) });
  run(world, 1, () => command(world, hero, {}));
  expect([hero.health === hero.maxHealth, rival.health < rival.maxHealth]).toEqual([true, true]);
});
