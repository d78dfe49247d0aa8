import { COLOSSUS_TRIP, HURL } from "@nexusfall/shared/content/bosses/colossus";
import { NOBODY } from "@nexusfall/shared/content/events";
import { distance } from "@nexusfall/shared/math/vec";
import { expect, test } from "vitest";
import { isOpen, stunBoss } from "../openings.ts";
import { duel, play, playUntil } from "../testing/duel.ts";

const colossus = (...patterns) => ({ kind: "colossus", x: 510, y: 500, patterns });
const NEXUS = { team: "blue", x: 480, y: 500 };

test("left alone, it tramples its way to the nexus, smashes it, and is thrown back", () => {
  const units = [{ team: "blue", x: 40, y: 27, columns: 10, hold: true }];
  const nexuses = [{ team: "blue", x: 10, y: 27 }];
  const world = duel({ arena: {}, heroes: [], nexuses, units, boss: { ...colossus("march"), x: 60, y: 27 } });
  playUntil(world, () => world.boss.phase === "repelled");
  expect([world.boss.kills, world.nexuses[0].health]).toEqual([10, 4650]);
  playUntil(world, () => world.boss.phase === "march");
  expect(distance(world.boss, nexuses[0])).toBeGreaterThan(25);
});

test("a boulder stays where it was marked, and the colossus crushes it without tripping", () => {
  const world = duel({ nexuses: [NEXUS], boss: colossus("hurl", "march") });
  playUntil(world, () => world.hazards.length === 2);
  // Or the hero, and the second boulder, would push the first about.
  world.heroes[0].y = 490;
  world.hazards.pop();
  playUntil(world, () => world.props.all.length > 0);
  expect(world.props.all).toMatchObject([{ kind: { name: "boulder" }, x: 500, y: 500 }]);
  playUntil(world, () => world.props.all.length === 0);
  expect([world.boss.x, isOpen(world.boss)]).toEqual([expect.closeTo(503.2, 0), false]);
});

test.each([
  [0, 1],
  [10, 0],
])("a boulder that lands on a gate which shuts from second %d on leaves %d fewer", (from, lost) => {
  const world = duel({
    walls: [{ x: 497, y: 500, width: 2, height: 6, from, until: 20 }],
    boss: colossus("hurl"),
  });
  playUntil(world, () => world.hazards.length === 1);
  world.hazards[0].distance = 13;
  play(world, HURL.seconds + 0.1);
  expect(world.props.all).toHaveLength(1 - lost);
});

test.each([
  [HURL.liftSeconds - 0.1, 0],
  [HURL.liftSeconds + 0.1, 1],
])("tripped %d s into a throw, it lands %d boulders", (seconds, boulders) => {
  const world = duel({ boss: colossus("hurl") });
  playUntil(world, () => world.hazards.length === 1);
  play(world, seconds);
  stunBoss(world, world.boss);
  play(world, 2);
  expect(world.props.all).toHaveLength(boulders);
});

test("it hunts no hero while it throws at a crowd", () => {
  const units = [{ team: "blue", x: 510, y: 485, columns: 10, hold: true, invulnerable: true }];
  const world = duel({ units, boss: colossus("stamp", "hurl") });
  playUntil(world, () => world.boss.phase === "hurl");
  expect(world.boss.targetId).toBe(NOBODY);
});

test("a meteor that lands on it trips it", () => {
  const heroes = [{ team: "blue", class: "mage", x: 500, y: 500, invulnerable: true }];
  const world = duel({ heroes, boss: colossus("beam") });
  world.heroes[0].energy = 100;
  play(world, 1.5, () => ({ summon: true, aimDistance: 10 }));
  expect(isOpen(world.boss)).toBe(true);
});

test.each([
  [0, true],
  [2.5, false],
])("a boulder %d u off the line of its charge trips it, as the warning says: %s", (off, trips) => {
  const world = duel({ props: [{ kind: "boulder", x: 503, y: 500 + off }], boss: colossus("charge") });
  playUntil(world, () => world.boss.aiming);
  expect(world.boss.aiming.kind === COLOSSUS_TRIP).toBe(trips);
  playUntil(world, () => ["stunned", "recover"].includes(world.boss.phase));
  expect([isOpen(world.boss), world.props.all.length]).toEqual([trips, trips ? 0 : 1]);
});

test.each([
  ["a boulder rolled hard into it", true, { kind: "boulder", x: 510, y: 494, vy: 14 }],
  ["a boulder that only nudges it", false, { kind: "boulder", x: 510, y: 494, vy: 9 }],
])("%s trips it: %s", (_, trips, prop) => {
  const world = duel({ props: [prop], boss: colossus("beam") });
  expect(play(world, 3).some(({ boss }) => boss.phase === "stunned")).toBe(trips);
});

test.each([
  ["a hero", 4, true],
  ["a hero", 6, false],
  ["the colossus", 4, false],
])("a keg that %s sets off %d u from it trips it: %s", (lighter, gap, trips) => {
  const world = duel({ props: [{ kind: "keg", x: 510, y: 500 - gap }], boss: colossus("beam") });
  Object.assign(world.props.all[0], { until: 1, mover: lighter === "a hero" ? 0 : NOBODY });
  play(world, 1.5);
  expect(isOpen(world.boss)).toBe(trips);
});

test("a neutral one between two equal nexuses keeps to the one that it has set out for", () => {
  const nexuses = ["blue", "red"].map((team, side) => ({ team, x: 10 + 76 * side, y: 27 }));
  const struck = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => {
    const heroes = [{ team: "blue", x: 48, y: 20, invulnerable: true }];
    const world = duel({ seed, arena: {}, heroes, nexuses, boss: { ...colossus("march"), x: 48, y: 27 } });
    playUntil(world, () => world.boss.phase === "smash");
    expect(world.time).toBeLessThan(12);
    return world.boss.x > 48;
  });
  expect(new Set(struck).size).toBe(2);
});
