import { BLUE, RED } from "@nexusfall/shared/content/teams";
import { ATTACKING, IDLE, MOVING, UNIT_KINDS } from "@nexusfall/shared/content/units";
import { distance } from "@nexusfall/shared/math/vec";
import { describe, expect, test } from "vitest";
import { hurtUnitsIn, throwUnitsAside } from "./damage.ts";
import { targetName, targetPosition } from "./targets.ts";
import { battle, DUMMY, idsOf, RED_NEXUS, run } from "./testing/battle.ts";

const blue = (x, y, more = {}) => ({ team: "blue", x, y, ...more });
const red = (x, y, more = {}) => ({ team: "red", x, y, ...more });
const attackers = (units) => idsOf(units).filter((id) => units.state[id] === ATTACKING).length;

describe("basic movement", () => {
  test.each([20, 30, 60])("a soldier marches at its speed and strikes at its rate, at %i Hz", (tickRate) => {
    const { world, units } = battle({
      tickRate,
      nexuses: [{ team: "red", x: 60, y: 27.5 }],
      units: [blue(40, 27.5)],
    });
    run(world, 1);
    const start = units.positionOf(0);
    run(world, 3);
    expect(distance(start, units.positionOf(0))).toBeCloseTo(9, 1);
    run(world, 3);
    const [nexus] = world.nexuses;
    const before = nexus.health;
    run(world, 10 * UNIT_KINDS[0].strikeInterval);
    expect(before - nexus.health).toBe(10 * UNIT_KINDS[0].damage);
  });

  test("with no enemy and no enemy nexus, a unit is idle", () => {
    const { world, units } = battle({
      nexuses: [blue(10, 10)],
      units: [blue(40, 27), red(46, 27, DUMMY)],
    });
    run(world, 1);
    expect([units.state[0], units.x[0], targetName(world, 0)]).toEqual([IDLE, 40, null]);
  });

  test("neither a crowd nor a hero can push an attacker, but the boss can", () => {
    const { scenario, world, units } = battle({
      steering: "basic",
      units: [blue(50, 27), red(50.9, 27, DUMMY), blue(47, 27, { rows: 5, columns: 4 })],
      heroes: [
        blue(50, 24, {
          path: [
            { x: 50, y: 30 },
            { x: 50, y: 24 },
          ],
        }),
      ],
    });
    world.might[RED] = 0;
    run(scenario, 4);
    expect([units.state[0], units.x[0], units.y[0]]).toEqual([ATTACKING, 50, 27]);
    throwUnitsAside(world, { x: 50.5, y: 26, radius: 0.3 }, { x: 50.5, y: 28 }, 1, RED);
    run(world, 0.3);
    expect(units.x[0]).toBeLessThan(49);
  });

  test("an idle unit yields to a hero", () => {
    const { scenario, units } = battle({
      units: [blue(50, 27.2)],
      heroes: [blue(46, 27, { path: [{ x: 60, y: 27 }] })],
    });
    run(scenario, 2);
    expect(units.y[0]).toBeGreaterThan(27.3);
  });

  test.each(["basic", "flocking"])(
    "%s steering stays behind a wall of allies that context steering rounds",
    (steering) => {
      const fields = {
        nexuses: [RED_NEXUS],
        units: [blue(68, 27), blue(72, 27, { rows: 11, spacing: 0.7, hold: true })],
      };
      const [jammed, flowing] = [battle({ ...fields, steering }), battle(fields)];
      for (const { world } of [jammed, flowing]) run(world, 8);
      expect([attackers(jammed.units), attackers(flowing.units)]).toEqual([0, 1]);
    },
  );
});

describe("flocking", () => {
  const gapAfterMarching = (steering, gap) => {
    const { world, units } = battle({
      steering,
      nexuses: [RED_NEXUS],
      units: [blue(10, 27, { rows: 2, spacing: gap })],
    });
    run(world, 2);
    expect(units.x[0]).toBeGreaterThan(14);
    return distance(units.positionOf(0), units.positionOf(1));
  };

  test("separation parts close neighbours, and cohesion draws in distant ones", () => {
    expect(gapAfterMarching("flocking", 0.7)).toBeGreaterThan(gapAfterMarching("basic", 0.7) + 0.2);
    expect(gapAfterMarching("flocking", 1.9)).toBeLessThan(gapAfterMarching("basic", 1.9) - 0.3);
  });
});

describe("context steering", () => {
  function firstDecision(others) {
    const { world, crowd } = battle({
      nexuses: [{ ...RED_NEXUS, y: 27.5 }],
      units: [blue(60, 27.5), ...others],
    });
    crowd.keepDecisions();
    run(world, 0.1);
    return crowd.inspect(0);
  }
  const blockedProbes = ({ probes }) => probes.flatMap(({ free }, probe) => (free ? [] : [probe]));

  test("a blocked probe weighs -1, a free one (dot + 1) / 2, and the heaviest is taken", () => {
    const decision = firstDecision([blue(61.5, 27.5, DUMMY), blue(61, 28.5, DUMMY)]);
    const { x, y } = decision.desired;
    expect(x).toBeGreaterThan(0.5);
    expect(blockedProbes(decision)).toEqual([0, 1]);
    for (const [probe, { free, weight }] of decision.probes.entries()) {
      const angle = (probe * Math.PI) / 4;
      expect(weight).toBeCloseTo(free ? (x * Math.cos(angle) + y * Math.sin(angle) + 1) / 2 : -1);
    }
    expect(decision.chosen).toBe(7);
  });

  test("a probe is a circle of radius 0.3 swept 1.5 ahead", () => {
    expect(blockedProbes(firstDecision([blue(60, 27.5 + 2.14, DUMMY)]))).toEqual([2]);
    expect(blockedProbes(firstDecision([blue(60, 27.5 + 2.16, DUMMY)]))).toEqual([]);
    expect(blockedProbes(firstDecision([blue(58.5, 27.5 + 0.64, DUMMY)]))).toContain(4);
    expect(blockedProbes(firstDecision([blue(58.5, 27.5 + 0.66, DUMMY)]))).not.toContain(4);
  });

  test("enemies block no probe", () => {
    expect(blockedProbes(firstDecision([red(61.5, 27.5, DUMMY), red(60, 29, DUMMY)]))).toEqual([]);
  });

  test("a unit blocked all round waits, quite still", () => {
    const ring = Array.from({ length: 10 }, (_, index) =>
      blue(60 + Math.cos(index * 0.628), 27 + Math.sin(index * 0.628), DUMMY),
    );
    const { world, units } = battle({ nexuses: [RED_NEXUS], units: [blue(60, 27), ...ring] });
    run(world, 3, () => expect([units.state[0], units.x[0], units.y[0]]).toEqual([IDLE, 60, 27]));
  });

  test("recording decisions changes none of them", () => {
    const fields = { nexuses: [RED_NEXUS], units: [blue(70, 27, { rows: 6, columns: 8 })] };
    const [watched, unwatched] = [battle(fields), battle(fields)];
    watched.crowd.keepDecisions();
    run(watched.world, 5, () => watched.crowd.flowAt(BLUE, { x: 5, y: 5 }));
    run(unwatched.world, 5);
    expect(watched.units.x).toEqual(unwatched.units.x);
    expect(watched.crowd.flowAt(BLUE, { x: 80, y: 5 }).y).toBeGreaterThan(0.9);
  });
});

describe("stuck detection", () => {
  test.each([20, 30, 60])(
    "the level rises every 0.3 s to 3, and progress resets it, at %i Hz",
    (tickRate) => {
      const { world, units } = battle({
        tickRate,
        steering: "basic",
        nexuses: [RED_NEXUS],
        units: [blue(70, 27), blue(70.7, 27, { rows: 2, spacing: 0.7, hold: true })],
      });
      const firstSeen = [];
      run(world, 2, () => {
        firstSeen[units.fallback[0]] ??= world.time;
      });
      expect(firstSeen).toHaveLength(4);
      expect(firstSeen[2] - firstSeen[1]).toBeCloseTo(0.3);
      expect(firstSeen[3] - firstSeen[2]).toBeCloseTo(0.3);
      for (const ally of [1, 2]) units.hurt(ally, Infinity);
      run(world, 0.6);
      expect([units.fallback[0], units.state[0]]).toEqual([0, MOVING]);
    },
  );

  test.each([1, 2, 3])("level %i takes the free probe that many places down the ranking", (level) => {
    const { world, crowd, units } = battle({ nexuses: [{ ...RED_NEXUS, y: 31 }], units: [blue(60, 27)] });
    crowd.keepDecisions();
    while (crowd.inspect(0).desired.x === 0) {
      units.fallback[0] = level;
      world.step();
    }
    const { probes, chosen } = crowd.inspect(0);
    expect(probes.filter(({ weight }) => weight > probes[chosen].weight)).toHaveLength(level);
  });
});

describe("targeting", () => {
  test("the nearest enemy in sight comes before the nearest nexus", () => {
    const { world } = battle({
      nexuses: [RED_NEXUS, red(10, 10), blue(42, 40)],
      units: [
        blue(40, 27, DUMMY),
        red(44.9, 27, DUMMY),
        red(40, 31, DUMMY),
        blue(20, 27, DUMMY),
        red(25.1, 27, DUMMY),
      ],
    });
    world.step();
    expect([targetName(world, 0), targetName(world, 3), targetPosition(world, 3)]).toEqual([
      2,
      "nexus",
      { x: 10, y: 10 },
    ]);
  });

  test("a closer enemy takes over within 0.2 s, and a dead one is dropped at once, even if its id is reused", () => {
    const { world, crowd } = battle({ units: [blue(40, 27, DUMMY), red(44, 27, DUMMY), red(90, 50)] });
    hurtUnitsIn(world, { x: 90, y: 50, radius: 1 }, RED, 1e3);
    world.step();
    const closer = crowd.add({ team: RED, kind: 0, x: 38, y: 27, hold: true });
    run(world, 0.2);
    expect(targetName(world, 0)).toBe(closer);
    hurtUnitsIn(world, { x: 38, y: 27, radius: 1 }, RED, 1e3);
    expect(crowd.add({ team: RED, kind: 0, x: 90, y: 50 })).toBe(closer);
    expect(targetName(world, 0)).toBe(null);
    world.step();
    expect(targetName(world, 0)).toBe(1);
  });

  test("a unit on hold attacks an enemy hero in reach", () => {
    const { world, units } = battle({ units: [blue(40, 27, DUMMY)], heroes: [red(41, 27)] });
    run(world, 0.5);
    expect([targetName(world, 0), units.state[0]]).toEqual(["hero", ATTACKING]);
    expect(world.heroes[0].health).toBeLessThan(world.heroes[0].maxHealth);
  });

  test("only an archer shoots at the boss, and only with nothing else in reach", () => {
    const archer = { ...DUMMY, kind: "archer" };
    const { world } = battle({
      units: [blue(43, 27, archer), blue(41.9, 27), blue(37, 27, archer), red(33, 27, DUMMY)],
      boss: { x: 40, y: 27 },
    });
    run(world, 0.3);
    expect([0, 1, 2].map((id) => targetName(world, id))).toEqual(["boss", null, 3]);
    expect(world.boss.maxHealth - world.boss.health).toBeGreaterThan(0);
  });

  test("two equal soldiers fall together: neither team strikes first", () => {
    const { world, crowd } = battle({ units: [blue(40, 27), red(40.9, 27)] });
    run(world, 20);
    expect(crowd.alive).toEqual([0, 0]);
  });
});
