import { arenaTerrain } from "@nexusfall/shared/content/arenas";
import { ARENA_NAMES } from "@nexusfall/shared/content/match";
import { FUSE, MAX_PROP_SPEED, PROP_KIND_NAMES } from "@nexusfall/shared/content/props";
import { BLUE, RED } from "@nexusfall/shared/content/teams";
import { Random } from "@nexusfall/shared/math/random";
import { MISS } from "@nexusfall/shared/math/sweep";
import { distance, fromAngle, length } from "@nexusfall/shared/math/vec";
import { sweepWalls } from "@nexusfall/shared/math/walls";
import { NO_INPUT, restingMotion, stepHero } from "@nexusfall/shared/motion/hero-step";
import Matter from "matter-js";
import { expect, it, vi } from "vitest";
import { createBoss } from "../bosses/boss.ts";
import { command, field, press, run, standingUnit } from "../testing/field.ts";
import { addProp, stockProps } from "./stock.ts";

const CASES = Number(process.env.PROP_CASES ?? 12);

/** Props flung about among thin walls, with a hero dashing through them. Gives where they end. */
function melee(seed, afterTick = () => {}) {
  const random = new Random(seed);
  const walls = Array.from({ length: 5 }, () => {
    const [width, height] = random.pick([
      [0.02, 12],
      [12, 0.02],
      [3, 3],
    ]);
    return { x: random.between(4, 26), y: random.between(4, 26), width, height };
  });
  const { world, hero } = field({ width: 30, height: 30, walls }, { tickRate: random.pick([20, 30, 120]) });
  while (world.props.all.length < 16) {
    const place = { x: random.between(1, 29), y: random.between(1, 29) };
    if (sweepWalls(place, { x: place.x + 0.01, y: place.y + 0.01 }, walls) === MISS)
      addProp(world, { kind: random.pick(PROP_KIND_NAMES), ...place });
  }
  let before = new Map();
  run(world, 4, () => {
    afterTick(world, before);
    before = new Map(world.props.all.map((prop) => [prop, { x: prop.x, y: prop.y }]));
    const prop = random.pick(world.props.all);
    if (prop)
      world.props.setVelocity(prop, fromAngle(random.between(0, 7), random.between(0, MAX_PROP_SPEED)));
    return command(world, hero, {
      moveX: (prop?.x ?? 0) - hero.x,
      moveY: (prop?.y ?? 0) - hero.y,
      dash: true,
    });
  });
  return world.props.all.map(({ x, y, angle }) => [x, y, angle]);
}

it("no prop leaves the arena, passes through a wall, outruns the limit or is lost", () => {
  for (let seed = 1; seed <= CASES; seed++) {
    melee(seed, ({ props, terrain }, before) => {
      for (const prop of props.all) {
        const isSound =
          Math.min(prop.x, prop.y) >= 0 &&
          Math.max(prop.x, prop.y) <= 30 &&
          length(prop.velocity) <= MAX_PROP_SPEED + 1e-6;
        // A line from one tick to the next may cut a corner that the prop rolled round, so only the middles count.
        const middles = terrain.walls.map((wall) => ({
          ...wall,
          width: Math.max(wall.width - 2, 0.02),
          height: Math.max(wall.height - 2, 0.02),
        }));
        if (!isSound || sweepWalls(before.get(prop) ?? prop, prop, middles) !== MISS)
          expect.fail(`seed ${seed}: ${JSON.stringify(prop)}`);
      }
    });
  }
}, 600_000);

it("one seed gives one outcome, whatever other worlds have done meanwhile", () => {
  const first = melee(1);
  expect(melee(2)).not.toEqual(first);
  expect(melee(1)).toEqual(first);
});

it.each(ARENA_NAMES)(
  "the props of %s stand clear of everything, and cost no step of the engine at rest",
  (arena) => {
    for (const size of ["battle", "war", "legion"]) {
      const { world } = field(arenaTerrain(arena, size));
      world.heroes.length = 0;
      stockProps(world);
      world.step();
      const update = vi.spyOn(Matter.Engine, "update");
      run(world, 1);
      expect(update).not.toHaveBeenCalled();
      expect(world.props.all).toMatchObject(
        world.terrain.props.map(({ x, y }) => ({ x: expect.closeTo(x), y: expect.closeTo(y) })),
      );
      update.mockRestore();
    }
  },
);

it("a hero pushes a boulder along, and goes exactly where it would have gone without one", () => {
  const { world, hero } = field();
  const boulder = addProp(world, { kind: "boulder", x: 23, y: 20 });
  const predicted = restingMotion(hero);
  run(world, 1.5, () => {
    stepHero(predicted, hero, { ...NO_INPUT, moveX: 1 }, world.tickSeconds, world.obstacles);
    return command(world, hero, { moveX: 1 });
  });
  expect(hero.x).toBe(predicted.x);
  expect(distance(boulder, hero)).toBeGreaterThan(1.4);
  expect(boulder.x).toBeGreaterThan(27);
});

it("a boulder that is dashed into crushes both armies, for the hero's credit, and comes to rest", () => {
  const { world, hero } = field();
  const boulder = addProp(world, { kind: "boulder", x: 22, y: 20 });
  for (const [x, team] of [
    [28, RED],
    [29, BLUE],
    [30, RED],
  ])
    standingUnit(world, x, 20, team);
  press(world, hero, { dash: true, moveX: 1 });
  run(world, 8, () => command(world, hero, {}));
  expect([world.crowd.alive, hero.score.kills, length(boulder.velocity)]).toEqual([[0, 0], 2, 0]);
});

it("a heavy prop knocks a light one farther than a light one does a heavy", () => {
  const [keg, boulder] = [
    ["boulder", "keg"],
    ["keg", "boulder"],
  ].map(([striker, struck]) => {
    const { world } = field();
    addProp(world, { kind: striker, x: 40, y: 20, velocity: { x: 6, y: 0 } });
    const prop = addProp(world, { kind: struck, x: 42, y: 20 });
    run(world, 3);
    return prop.x - 42;
  });
  expect(keg).toBeGreaterThan(1.5 * boulder);
  expect(boulder).toBeGreaterThan(0);
});

it("a shot lights a keg, and it sets off a chain of fifty, one after another", () => {
  const { world, hero } = field();
  for (let keg = 0; keg < 50; keg++)
    addProp(world, { kind: "keg", x: 26 + keg * 1.2, y: 20 + (keg % 2) * 0.1 });
  standingUnit(world, 60, 22);
  press(world, hero, { fire: true });
  const times = [];
  run(world, 8, () => {
    times.push(...world.events.filter(({ kind }) => kind === "kegExploded").map(() => world.time));
  });
  expect([times.length, world.props.all, hero.score.kills]).toEqual([50, [], 1]);
  expect(times[0]).toBeGreaterThan(FUSE.struck);
  expect(new Set(times).size).toBeGreaterThan(5);
});

it("a dragon's charge sends a keg flying, and its flight leaves one alone", () => {
  const moved = ["charge", "orbit"].map((pattern) => {
    const { world, hero } = field();
    hero.invulnerable = true;
    const keg = addProp(world, { kind: "keg", x: 27.5, y: 20 });
    world.boss = createBoss({ x: 30, y: 20, team: RED, patterns: [pattern] });
    run(world, 4);
    return keg.x !== 27.5;
  });
  expect(moved).toEqual([true, false]);
});

it("units go round a boulder at rest, and do not move it", () => {
  const { world } = field({ nexuses: [{ team: BLUE, x: 40, y: 40, radius: 2 }] });
  const boulder = addProp(world, { kind: "boulder", x: 52, y: 40 });
  const unit = world.crowd.add({ team: RED, kind: 0, x: 58, y: 40 });
  run(world, 7, () => {
    expect(distance(world.units.positionOf(unit), boulder)).toBeGreaterThan(1.3);
  });
  expect([world.units.x[unit] < 44, boulder.x]).toEqual([true, 52]);
});
