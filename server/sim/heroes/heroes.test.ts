import { arenaTerrain } from "@nexusfall/shared/content/arenas";
import { FALL, HEALING, HERO, REVIVE } from "@nexusfall/shared/content/hero";
import { RANGER } from "@nexusfall/shared/content/heroes/ranger";
import { BLUE, RED } from "@nexusfall/shared/content/teams";
import { Random } from "@nexusfall/shared/math/random";
import { distanceToRect } from "@nexusfall/shared/math/shapes";
import { length } from "@nexusfall/shared/math/vec";
import { NO_INPUT, restingMotion, stepHero } from "@nexusfall/shared/motion/hero-step";
import { describe, expect, it } from "vitest";
import { hurt } from "../combat/hurt.ts";
import { command, field, press, run } from "../testing/field.ts";
import { addHero } from "./hero.ts";

const { skill: BANNER, ultimate: SUMMON } = RANGER.abilities;

describe("commands", () => {
  it("end where a client predicts, however they are bunched into ticks", () => {
    const { world, hero } = field({ walls: [{ x: 23, y: 20, width: 1, height: 8 }] });
    const predicted = restingMotion(hero);
    const random = new Random(3);
    run(world, 10, () => {
      const inputs = Array.from({ length: random.below(3) }, () => ({
        ...NO_INPUT,
        moveX: random.between(-0.5, 1),
        moveY: random.between(-1, 1),
        dash: random.next() < 0.1,
      }));
      for (const input of inputs) stepHero(predicted, RANGER, input, world.tickSeconds, world.obstacles);
      return command(world, hero, ...inputs);
    });
    expect(hero).toMatchObject(predicted);
  });

  it("give a running hero its true velocity through bursts and short gaps, and none after a long one", () => {
    const { world, hero } = field();
    for (const count of [1, 3, 0, 0, 2]) {
      world.step(command(world, hero, ...Array(count).fill({ moveX: 1 })));
      expect(hero.velocity.x).toBeCloseTo(RANGER.stats.speed);
    }
    run(world, 0.5);
    expect(length(hero.velocity)).toBe(0);
  });

  it("shield a hero for as long as it dashes", () => {
    const { world, hero } = field();
    press(world, hero, { dash: true });
    expect(hurt(hero, 10)).toBe(0);
    run(world, 0.25, () => command(world, hero, {}));
    expect(hurt(hero, 10)).toBe(10);
  });
});

describe("a hero's own figures", () => {
  it("set its pace, its shots and its abilities, and no other hero's", () => {
    const { world, hero } = field();
    const other = addHero(world, { team: BLUE, x: 20, y: 40 });
    hero.stats = { ...hero.stats, speed: 9 };
    hero.abilities = {
      ...hero.abilities,
      weapon: { ...hero.abilities.weapon, range: 32 },
      skill: { ...SUMMON, cost: 0, cooldown: 5 },
    };
    const [[, commands]] = command(world, hero, { moveX: 1, fire: true, banner: true }).commands;
    run(world, 1, () => ({ commands: new Map([hero, other].map(({ id }) => [id, commands])) }));
    expect([hero.x, other.x].map(Math.round)).toEqual([29, 26]);
    expect([hero.banner, other.banner?.radius, world.crowd.alive[BLUE]]).toEqual([
      null,
      12,
      SUMMON.squads * world.squadSize,
    ]);
    const flight = ({ id }) =>
      world.shots.filter((shot) => shot.hero === id).map(({ time, endTime }) => endTime - time)[0];
    expect(flight(hero)).toBeCloseTo(1);
    expect(flight(other)).toBeCloseTo(14 / 32);
  });
});

describe("walls", () => {
  it.each([10, 30])("stop a dash and a knock-back together, however thin, at %i Hz", (tickRate) => {
    const { world, hero } = field({ walls: [{ x: 22, y: 27, width: 0.02, height: 54 }] }, { tickRate });
    run(world, 3, () => {
      hero.knockX = 60;
      return command(world, hero, { moveX: 1, moveY: 0.1, dash: true });
    });
    expect(hero.x).toBeCloseTo(22 - HERO.radius, 1);
  });

  it.each(["causeway", "caldera"])("and corners of %s never swallow a hero who is flung about", (arena) => {
    const terrain = arenaTerrain(arena, "battle");
    const { world, hero } = field(terrain);
    const random = new Random(5);
    const corners = [0, 96].flatMap((x) => [0, 54].map((y) => ({ x, y })));
    let nearestWall = Number.POSITIVE_INFINITY;
    let nearestEdge = Number.POSITIVE_INFINITY;
    for (const goal of [...terrain.walls, ...corners]) {
      Object.assign(hero, { x: random.between(17, 79), y: random.pick([8, 27, 46]) });
      run(world, 1.5, () => {
        const [moveX, moveY] = [goal.x - hero.x, goal.y - hero.y + random.between(-1, 1)];
        if (world.tick % 5 === 0)
          Object.assign(hero, { knockX: Math.sign(moveX) * 26, knockY: Math.sign(moveY) * 26 });
        nearestWall = Math.min(nearestWall, ...terrain.walls.map((wall) => distanceToRect(hero, wall)));
        nearestEdge = Math.min(nearestEdge, hero.x, hero.y, 96 - hero.x, 54 - hero.y);
        return command(world, hero, { moveX, moveY, dash: true });
      });
    }
    expect(nearestWall).toBeCloseTo(HERO.radius, 1);
    expect(nearestEdge).toBe(HERO.radius);
  });
});

describe("life", () => {
  it("ends once, ignores commands, and begins again at home under brief protection", () => {
    const { world, hero } = field();
    run(world, 1, () => command(world, hero, { moveX: 1 }));
    hurt(hero, 1000);
    const events = run(world, FALL.seconds - 0.2, () => command(world, hero, { moveX: 1, fire: true }));
    expect(events).toMatchObject([{ kind: "heroFell", hero: hero.id, team: BLUE }]);
    expect([hero.health, hero.score.deaths, world.shots.length]).toEqual([0, 1, 0]);
    expect(hero.x).toBeCloseTo(26);

    run(world, 0.4);
    expect(hero).toMatchObject({ x: 20, y: 20, health: RANGER.stats.health, respawnIn: 0 });
    expect(hurt(hero, 10)).toBe(0);
    run(world, HERO.protectionSeconds);
    expect(hurt(hero, 10)).toBe(10);
  });

  it("takes longer to come back each time, up to a limit, and the energy held is lost", () => {
    const { world, hero } = field();
    const falls = Array.from({ length: 8 }, () => {
      Object.assign(hero, { health: 0, energy: 80 });
      const fellAt = world.time;
      while (hero.health === 0) world.step();
      expect(hero.energy).toBe(0);
      return Math.round(world.time - fellAt);
    });
    expect(falls).toEqual([6, 9, 12, 15, 18, 21, 24, 24]);
  });

  it.each([
    ["an ally", BLUE, FALL.seconds / REVIVE.speed, { x: 40, health: 50 }],
    ["a rival", RED, FALL.seconds, { x: 20, health: 100 }],
  ])("with %s standing by", (_, team, seconds, returned) => {
    const { world, hero } = field();
    const other = addHero(world, { team, x: 42, y: 20 });
    Object.assign(hero, { x: 40, health: 0 });
    while (hero.health === 0) world.step();
    expect(world.time).toBeCloseTo(seconds, 0);
    expect(hero).toMatchObject(returned);
    expect(other.energy > 0).toBe(team === BLUE);
  });

  it("comes back with rest, and only with rest", () => {
    const { world, hero } = field();
    hurt(hero, 60);
    run(world, HEALING.restAfter - 0.1);
    expect(hero.health).toBe(40);
    run(world, 2.1);
    expect(hero.health).toBeCloseTo(40 + 2 * HEALING.resting, 0);
    run(world, 20);
    expect(hero.health).toBe(RANGER.stats.health);
  });
});

describe("a newcomer's hero", () => {
  function inTheFight() {
    const { world, hero } = field();
    run(world, 3, () => command(world, hero, { moveX: 1, dash: true }));
    hurt(Object.assign(hero, { shielded: false }), 60);
    return { world, hero, welcome: () => world.step({ newcomers: [hero.id] }) };
  }

  it("goes home under protection, with its wounds and its dash's cooldown", () => {
    const { world, hero, welcome } = inTheFight();
    const { dashCooldown } = hero;
    welcome();
    expect(hero).toMatchObject({ x: 20, y: 20, health: 40, dashCooldown });
    run(world, HERO.protectionSeconds - 0.2);
    expect(hurt(hero, 10)).toBe(0);
    run(world, 0.4);
    expect(hurt(hero, 10)).toBe(10);
  });

  it("gains neither health nor safety from being taken again and again", () => {
    const { world, hero, welcome } = inTheFight();
    welcome();
    run(world, 3, () => ({ ...command(world, hero, { moveX: 1 }), newcomers: [hero.id] }));
    expect([hero.health, Math.round(hero.x), hero.shielded]).toEqual([40, 38, false]);
    run(world, HERO.welcomeCooldown);
    welcome();
    expect(hero.x).toBe(20);
  });

  it("is not raised early from a fall", () => {
    const { world, hero, welcome } = inTheFight();
    hurt(hero, 100);
    world.step();
    welcome();
    expect([hero.health, hero.x > 30, hero.respawnIn > 4]).toEqual([0, true, true]);
  });
});

describe("a banner", () => {
  it("stands for its time, and cannot be planted again until its cooldown is over", () => {
    const { world, hero } = field();
    const hold = () => command(world, hero, { banner: true });
    expect(run(world, BANNER.seconds - 0.1, hold)).toMatchObject([{ kind: "bannerPlanted", x: 20, y: 20 }]);
    expect(hero.banner).toMatchObject({ x: 20, y: 20 });
    expect(run(world, BANNER.cooldown - BANNER.seconds, hold)).toEqual([]);
    expect(hero.banner).toBeNull();
    expect(run(world, 0.3, hold)).toHaveLength(1);
  });

  it("heals friends near it at once, and nobody else", () => {
    const { world, hero } = field();
    const others = [
      { team: BLUE, x: 25 },
      { team: BLUE, x: 21 + BANNER.radius },
      { team: RED, x: 25 },
    ].map((who) => addHero(world, { ...who, y: 20 }));
    for (const other of others) hurt(other, 50);
    run(world, 2, () => command(world, hero, { banner: true }));
    expect(others.map(({ health }) => Math.round(health))).toEqual([50 + 2 * BANNER.healing, 50, 50]);
  });
});

describe("a summon", () => {
  it("needs energy, spends it, and sets its squad on the hero's side of a wall", () => {
    const { world, hero } = field({ walls: [{ x: 21.5, y: 27, width: 0.5, height: 54 }] });
    hero.energy = SUMMON.cost - 1;
    expect(press(world, hero, { summon: true })).toEqual([]);
    hero.energy = SUMMON.cost;
    expect(press(world, hero, { summon: true })).toMatchObject([{ kind: "squadSummoned" }]);
    expect([hero.energy, world.crowd.alive[BLUE]]).toEqual([0, SUMMON.squads * world.squadSize]);
    expect(Math.max(...world.units.x.slice(0, world.squadSize))).toBeLessThan(21.25);
  });

  it("costs nothing on a full field", () => {
    const { world, hero } = field({}, { unitCapacity: 1 });
    world.crowd.add({ team: BLUE, kind: 0, x: 50, y: 50 });
    hero.energy = SUMMON.cost;
    expect(press(world, hero, { summon: true })).toEqual([]);
    expect(hero.energy).toBe(SUMMON.cost);
  });
});
