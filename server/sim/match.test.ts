import { arenaTerrain } from "@nexusfall/shared/content/arenas";
import { NOBODY } from "@nexusfall/shared/content/events";
import {
  ARENA_NAMES,
  DEFAULT_SETUP,
  SEATS,
  SUDDEN_DEATH_SECONDS,
  UNIT_LIMITS,
} from "@nexusfall/shared/content/match";
import { DRAIN_SECONDS, LAST_STAND, RAID, VERSUS } from "@nexusfall/shared/content/modes";
import { BLUE, RED, TEAMS } from "@nexusfall/shared/content/teams";
import { ATTACKING } from "@nexusfall/shared/content/units";
import { MATCH_SIZES, SURGE, WAVE } from "@nexusfall/shared/content/waves";
import { distanceToRect } from "@nexusfall/shared/math/shapes";
import { describe, expect, it } from "vitest";
import { stunBoss } from "./bosses/openings.ts";
import { woundBoss } from "./bosses/wounds.ts";
import { hurt } from "./combat/hurt.ts";
import { strikeNexus } from "./combat/strikes.ts";
import { createMatch } from "./create-match.ts";
import { Front } from "./modes/front.ts";
import { momentum } from "./modes/match.ts";
import { Reinforcements } from "./modes/reinforcements.ts";
import { field, run, standingUnit } from "./testing/field.ts";

/** A few seconds of work, given room for a machine that is busy with much else. */
const WHOLE_MATCH_MS = 300_000;

function start(setup = {}, seed = 1) {
  return createMatch({ ...DEFAULT_SETUP, size: "skirmish", ...setup }, seed);
}

/** Moves the clock on without playing the time between. */
function skipTo(world, seconds) {
  world.tick = Math.ceil(seconds * world.tickRate) - 1;
  world.step();
}

const kindsOf = (events) => events.map(({ kind }) => kind);

describe.each(ARENA_NAMES)("the %s", (arena) => {
  it.each(["battle", "war"])("of a %s is mirrored, with three wide lanes that no rock touches", (size) => {
    const { width, walls, lanes, nexuses } = arenaTerrain(arena, size);
    for (const shapes of [walls, lanes]) {
      for (const shape of shapes) expect(shapes).toContainEqual({ ...shape, x: width - shape.x });
    }
    expect(nexuses[RED]).toEqual({ ...nexuses[BLUE], team: RED, x: width - nexuses[BLUE].x });
    expect(lanes).toHaveLength(3);
    for (const lane of lanes) {
      expect(lane.height).toBeGreaterThan(11);
      const grown = (wall) => ({
        ...wall,
        width: wall.width + lane.width,
        height: wall.height + lane.height - 0.01,
      });
      expect(walls.filter((wall) => distanceToRect(lane, grown(wall)) === 0)).toEqual([]);
    }
  });

  it("of a legion has seven lanes, each in its own band of the field, and none narrowed below 14 u", () => {
    const terrain = arenaTerrain(arena, "legion");
    const front = new Front(terrain);
    expect(terrain.lanes).toHaveLength(7);
    terrain.lanes.forEach(({ x, y, width, height }, index) => {
      expect([front.laneAt(y - height / 2), front.laneAt(y + height / 2)]).toEqual([index, index]);
      const grown = (wall) => ({ ...wall, width: wall.width + width, height: wall.height + 13.99 });
      expect(terrain.walls.filter((wall) => distanceToRect({ x, y }, grown(wall)) === 0)).toEqual([]);
    });
  });
});

describe("waves", () => {
  it.each(["raid", "versus"])("bring a %s legion past 16,000 units with their first two", (mode) => {
    const world = start({ mode, size: "legion" });
    // Only the waves run, since moving so many would take seconds.
    for (; world.time < 2 * WAVE.seconds; world.tick++) world.match.spawnWaves(world);
    expect(world.crowd.alive[BLUE] + world.crowd.alive[RED]).toBeGreaterThan(16_000);
  });

  it.each(["raid", "versus"])(
    "bring a %s war to 3,000 units in its first minute, within the limit",
    (mode) => {
      const world = start({ mode, size: "war" });
      const alive = () => world.crowd.alive[BLUE] + world.crowd.alive[RED];
      while (alive() < 3000 && world.time < 60) world.step();
      expect(alive()).toBeGreaterThanOrEqual(3000);
      expect(alive()).toBeLessThanOrEqual(UNIT_LIMITS.war);
    },
  );

  it("are on the field at once, and fighting within ten seconds", () => {
    const world = start({ size: "battle", mode: "versus" });
    expect(Math.min(...world.crowd.alive)).toBeGreaterThan(200);
    run(world, 10);
    expect(world.units.state).toContain(ATTACKING);
  });

  it("surge in the announced lane and thin out in the others, with every kind of unit", () => {
    const terrain = arenaTerrain("causeway", "battle");
    const size = MATCH_SIZES.battle;
    const army = new Reinforcements(BLUE, size, terrain);
    const { world } = field(terrain, { unitCapacity: 1000 });
    for (let wave = 0; wave < SURGE.everyWaves && world.events.length === 0; wave++)
      army.sendWave(world, 0, 1000);
    army.sendWave(world, 1, 1000);
    const [surge] = world.events;
    expect(surge).toMatchObject({ kind: "laneSurged", team: BLUE });

    const sent = [];
    world.crowd.add = (spawn) => sent.push(spawn);
    run(world, WAVE.seconds, () => army.march(world));
    terrain.lanes.forEach(({ y }, index) => {
      const share = y === surge.y ? SURGE.strength : 1 - SURGE.drawn / 2;
      expect(sent.filter(({ lane }) => lane === index)).toHaveLength(Math.round(size.wave * share));
    });
    expect(new Set(sent.map(({ kind }) => kind)).size).toBe(5);
  });

  it("shrink alike in every lane to fit the room that is left", () => {
    const terrain = arenaTerrain("causeway", "battle");
    const army = new Reinforcements(RED, MATCH_SIZES.battle, terrain);
    const { world } = field(terrain);
    army.sendWave(world, 1, 30);
    army.march(world);
    const rows = world.units.y.slice(0, world.crowd.alive[RED]);
    expect(terrain.lanes.map((lane) => rows.filter((y) => Math.abs(y - lane.y) < 8).length)).toEqual([
      10, 10, 10,
    ]);
  });

  it("favour the side pushed back early, and the side ahead late", () => {
    expect(momentum(MATCH_SIZES.battle, 0, 0.5)).toBeLessThan(1);
    expect(momentum(MATCH_SIZES.battle, 0, -0.5)).toBeGreaterThan(1);
    expect(momentum(MATCH_SIZES.battle, SUDDEN_DEATH_SECONDS, 0.5)).toBeGreaterThan(1);
    expect(momentum(MATCH_SIZES.battle, SUDDEN_DEATH_SECONDS, 0)).toBe(1);
  });
});

it("finds the front between the armies, whatever a straggler does", () => {
  const terrain = arenaTerrain("causeway", "battle");
  const { world } = field(terrain);
  for (const { y } of terrain.lanes) {
    for (const x of [55, 57, 59, 90]) standingUnit(world, x, y, BLUE);
    for (const x of [5, 65, 67, 69]) standingUnit(world, x, y, RED);
  }
  const front = new Front(terrain);
  front.survey(world.units);
  expect(front.lanes).toMatchObject(Array(3).fill({ x: 62, strength: [3, 3] }));
  expect([front.lead(BLUE), front.lead(RED)]).toEqual([14 / 38, -14 / 38]);
});

describe("a raid", () => {
  it("starts with four heroes and takes eight, the boss growing with each", () => {
    const world = start();
    expect(world.heroes).toMatchObject(Array(RAID.heroes).fill({ team: BLUE }));
    skipTo(world, world.match.bossWakesAt);
    const { boss } = world;
    const { maxHealth } = boss;
    boss.health = maxHealth * 0.9;
    while (world.match.addSeat(world));
    world.step();
    expect(world.heroes).toHaveLength(SEATS);
    expect(boss.maxHealth).toBeGreaterThan(maxHealth * 1.5);
    expect(boss.health / boss.maxHealth).toBeCloseTo(0.9);
  });

  it.each([
    [{ boss: "dragon" }, 0.5, 0.47],
    [{ boss: "dragon", difficulty: "hard" }, 0.5, 0.476],
    [{ boss: "dragon" }, 0.01, 0],
    [{ boss: "wyrm" }, 0.5, 0.5],
    [{ boss: "dragon", mode: "siege" }, 0.5, 0.5],
  ])("with %j, a stun takes the boss from %d of its health to %d, and never kills it", (setup, from, to) => {
    const world = start(setup);
    skipTo(world, world.match.bossWakesAt);
    const { boss } = world;
    boss.health = from * boss.maxHealth;
    stunBoss(world, boss);
    world.match.update(world);
    run(world, 1);
    expect(world.boss.health / boss.maxHealth).toBeCloseTo(to, 3);
  });

  it("is won when the boss dies, and lost when the blue nexus does", () => {
    const [won, lost] = [start(), start()];
    skipTo(won, RAID.bossWakesAt);
    expect([kindsOf(won.events).includes("bossWoke"), won.match.bossWakesAt, won.winner]).toEqual([
      true,
      0,
      NOBODY,
    ]);
    won.boss.health = 0;
    lost.nexuses[BLUE].health = 0;
    for (const world of [won, lost]) world.step();
    expect([won.winner, lost.winner]).toEqual([BLUE, RED]);
    expect(kindsOf(lost.events)).toContain("nexusFell");
  });

  it("goes on without waves once the red nexus has fallen", () => {
    const world = start();
    world.nexuses[RED].health = 0;
    const [, red] = world.crowd.alive;
    expect(kindsOf(run(world, 3))).toEqual(["nexusFell"]);
    expect(world.crowd.alive[RED]).toBeLessThanOrEqual(red);
    expect(world.winner).toBe(NOBODY);
  });

  it("has a boss that is hurt more for the ground held, and always a little", () => {
    const wounds = [BLUE, null, RED].map((pushedBack) => {
      const world = start();
      skipTo(world, RAID.bossWakesAt);
      const { terrain, boss } = world;
      const x = terrain.nexuses[pushedBack]?.x ?? terrain.width / 2;
      for (const lane of world.match.front.lanes) lane.x = x;
      world.match.update(world);
      return woundBoss(boss, {}, 100, world.heroes[0]);
    });
    expect(wounds).toEqual([10, 100, 200]);
  });

  it("has a tougher, fiercer boss on each harder difficulty", () => {
    const bosses = ["easy", "normal", "hard"].map((difficulty) => {
      const world = start({ difficulty });
      skipTo(world, RAID.bossWakesAt);
      return world.boss;
    });
    for (const figure of ["maxHealth", "ferocity"]) {
      expect(bosses[0][figure]).toBeLessThan(bosses[1][figure]);
      expect(bosses[1][figure]).toBeLessThan(bosses[2][figure]);
    }
  });

  it(
    "is lost, before sudden death, by heroes who do nothing",
    () => {
      const world = start();
      while (world.winner === NOBODY && !world.match.suddenDeath) world.step();
      expect(world.winner).toBe(RED);
    },
    WHOLE_MATCH_MS,
  );
});

describe("versus", () => {
  it("seats four a side, in mirrored places", () => {
    const world = start({ mode: "versus" });
    expect(world.heroes.map(({ team }) => team)).toEqual([0, 1, 0, 1, 0, 1, 0, 1]);
    expect(world.heroes[1].x).toBeCloseTo(world.terrain.width - world.heroes[0].x);
    expect(world.heroes[1].y).toBeCloseTo(world.heroes[0].y);
    expect(world.match.addSeat(world)).toBeNull();
  });

  it.each(TEAMS)("gives the boss's killers, team %i, a boon for a while, and the boss returns", (team) => {
    const world = start({ mode: "versus" });
    skipTo(world, VERSUS.bossWakesAt);
    expect(world.boss.team).toBe(NOBODY);
    Object.assign(world.boss, { health: 0, lastHitBy: world.heroes[team] });
    world.step();
    expect([world.might[team], world.might[1 - team], world.winner]).toEqual([VERSUS.boon.might, 1, NOBODY]);
    skipTo(world, world.time + VERSUS.boon.seconds + 1);
    expect([world.might, world.boss]).toEqual([[1, 1], null]);
    skipTo(world, world.match.bossWakesAt);
    expect(world.boss).not.toBeNull();
  });

  it("sends the boss after either team first", () => {
    const firstTargets = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((seed) => {
      const world = start({ mode: "versus" }, seed);
      skipTo(world, VERSUS.bossWakesAt);
      return world.heroes[world.boss.targetId].team;
    });
    expect(new Set(firstTargets)).toEqual(new Set(TEAMS));
  });

  it("wards a nexus against heroes, and says so now and then, until one lane's front is near", () => {
    const world = start({ mode: "versus" });
    const [hero] = world.heroes;
    const strike = () => {
      world.step();
      const before = hero.score.nexusDamage;
      strikeNexus(world, hero, world.nexuses[RED], 50);
      return [hero.score.nexusDamage - before, kindsOf(world.events).includes("nexusWarded")];
    };
    expect(strike()).toEqual([10, true]);
    expect(strike()).toEqual([10, false]);
    world.match.front.lanes[0].x = world.nexuses[RED].x - 15;
    expect(strike()).toEqual([50, false]);
  });

  it("shields a nexus for a last stand at each mark", () => {
    const world = start({ mode: "versus" });
    const nexus = world.nexuses[RED];
    for (const mark of LAST_STAND.marks) {
      hurt(nexus, nexus.health - nexus.maxHealth * mark + 1);
      expect(run(world, 1).filter(({ kind }) => kind === "nexusInDanger")).toMatchObject([{ team: RED }]);
      expect(hurt(nexus, 100)).toBe(0);
      skipTo(world, world.time + LAST_STAND.shieldSeconds);
    }
    hurt(nexus, nexus.health);
    world.step();
    expect(world.winner).toBe(BLUE);
  });
});

describe("sudden death", () => {
  it.each([
    ["raid", 1, [RED]],
    ["versus", 0.9, [BLUE]],
    ["versus", 1, TEAMS],
  ])(
    "ends a %s in which nothing can be hurt, red's nexus having %f of blue's health",
    (mode, share, winners) => {
      const world = start({ mode });
      for (const nexus of world.nexuses)
        Object.assign(nexus, { invulnerable: true, health: nexus.maxHealth / 10 });
      world.nexuses[RED].health *= share;
      skipTo(world, SUDDEN_DEATH_SECONDS);
      expect([world.match.suddenDeath, kindsOf(world.events).includes("suddenDeath")]).toEqual([true, true]);
      world.boss.invulnerable = true;
      run(world, DRAIN_SECONDS / 10 + 0.1);
      expect(winners).toContain(world.winner);
    },
  );
});

it("keeps every flow field of a war under a second old", () => {
  const world = createMatch({ ...DEFAULT_SETUP, size: "war" }, 1);
  const ages = Array.from({ length: 25 * world.tickRate }, () => {
    world.step();
    return world.crowd.fieldAge;
  });
  expect(Math.max(...ages)).toBeGreaterThan(0);
  expect(Math.max(...ages)).toBeLessThanOrEqual(1);
});
