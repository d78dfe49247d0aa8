import { BOULDER, COLOSSUS_TRIP } from "@nexusfall/shared/content/bosses/colossus";
import { distance } from "@nexusfall/shared/math/vec";
import { expect, test } from "vitest";
import { deploy } from "../../heroes/deploy.ts";
import { isOpen } from "../openings.ts";
import { duel, play, playUntil, run } from "../testing/duel.ts";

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

test("a boulder stays where it was marked, and trips the colossus when that is on its road", () => {
  const world = duel({ nexuses: [NEXUS], boss: colossus("hurl", "march") });
  playUntil(world, () => world.deployables.length > 0);
  expect(world.deployables[0]).toMatchObject({ kind: "boulder", x: 500, y: 500 });
  expect(world.crowd.inSight({ x: 497, y: 500 }, { x: 503, y: 500 }, 0.1)).toBe(false);
  playUntil(world, () => isOpen(world.boss));
  expect(distance(world.boss, { x: 500, y: 500 })).toBeLessThan(2.2);
  expect(world.deployables).toEqual([]);
});

test("only its latest boulders stay", () => {
  const world = duel({ boss: { ...colossus("hurl"), stage: 2 } });
  play(world, 20, ({ time }) => run(Math.PI / 2 - time * 0.6));
  expect(world.deployables).toHaveLength(BOULDER.most);
});

test.each([
  ["boulder", 0, true],
  ["boulder", 3, false],
  ["pillar", 0, false],
])(
  "a mage's %s that is %d u off the line of its charge trips it, as the warning says: %s",
  (kind, off, trips) => {
    const world = duel({ boss: colossus("charge") });
    deploy(world, world.heroes[0], { kind, x: 503, y: 500 + off, radius: 1, seconds: 30 });
    playUntil(world, () => world.boss.aiming);
    expect(world.boss.aiming.kind === COLOSSUS_TRIP).toBe(trips);
    playUntil(world, () => ["stunned", "recover"].includes(world.boss.phase));
    expect([isOpen(world.boss), world.deployables.length]).toEqual([trips, off === 0 ? 0 : 1]);
  },
);

test("a neutral one between two equal nexuses keeps to the one that it has set out for", () => {
  const nexuses = ["blue", "red"].map((team, side) => ({ team, x: 10 + 76 * side, y: 27 }));
  const struck = [1, 2, 3, 4, 5, 6].map((seed) => {
    const heroes = [{ team: "blue", x: 48, y: 20, invulnerable: true }];
    const world = duel({ seed, arena: {}, heroes, nexuses, boss: { ...colossus("march"), x: 48, y: 27 } });
    playUntil(world, () => world.boss.phase === "smash");
    expect(world.time).toBeLessThan(12);
    return world.boss.x > 48;
  });
  expect(new Set(struck).size).toBe(2);
});
