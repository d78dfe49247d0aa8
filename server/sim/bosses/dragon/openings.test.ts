import { DRAGON_CHARGE, DRAGON_CRASH } from "@nexusfall/shared/content/bosses/dragon";
import { BLUE } from "@nexusfall/shared/content/teams";
import { distance } from "@nexusfall/shared/math/vec";
import { zonesOf } from "@nexusfall/shared/motion/hazards";
import { expect, test } from "vitest";
import { isOpen, stunBoss } from "../openings.ts";
import { duel, play, playUntil, spans } from "../testing/duel.ts";
import { woundBoss } from "../wounds.ts";

const CHARGER = { x: 510, y: 500, patterns: ["charge"] };
const rockAt = (x, y = 500) => ({ x, y, width: 2, height: 4 });

function pillarAt(world, x) {
  const place = { x, y: 500, radius: 0.7, health: 1, maxHealth: 1, invulnerable: false, shielded: false };
  const pillar = { ...place, id: 1, kind: "pillar", hero: 0, team: BLUE, from: world.time, until: 99 };
  world.deployables.push(pillar);
  return pillar;
}

test.each([
  ["at the hero's back", rockAt(498), DRAGON_CRASH],
  ["just before the hero", rockAt(502.5), DRAGON_CRASH],
  ["half way, where it still flies high", rockAt(505), DRAGON_CHARGE],
  ["well behind the hero", rockAt(496), DRAGON_CHARGE],
  ["beside the line", rockAt(500, 503), DRAGON_CHARGE],
])("with a rock %s, the warning tells whether the charge will crash", (_, rock, kind) => {
  const world = duel({ walls: [rock], boss: CHARGER });
  playUntil(world, () => world.boss.aiming);
  expect(world.boss.aiming.kind).toBe(kind);
  const mark = zonesOf(world.boss.aiming)[0].to;
  expect(mark.x).toBeCloseTo(kind === DRAGON_CRASH ? rock.x + 1 + 1.5 : 500);
  playUntil(world, () => ["stunned", "recover"].includes(world.boss.phase));
  expect(isOpen(world.boss)).toBe(kind === DRAGON_CRASH);
  expect(distance(world.boss, mark)).toBeLessThan(0.6);
});

test("it is open for three seconds, to double damage, and then flies over the rock for a while", () => {
  const world = duel({ walls: [rockAt(498), rockAt(502.5)], boss: CHARGER });
  const blow = () => woundBoss(world.boss, world.boss, 10, world.heroes[0]);
  expect(blow()).toBe(10);
  const trace = playUntil(world, () => isOpen(world.boss));
  expect([blow(), stunBoss(world, world.boss)]).toEqual([20, false]);
  trace.push(...play(world, 20).slice(1));
  const [first, second] = spans(trace, "stunned");
  expect(first.seconds).toBeCloseTo(3, 0);
  expect(second.start.time - first.start.time).toBeGreaterThan(10);
});

test.each(["hold", "charge"])("a pillar raised in the %s stuns it, breaks, and saves the hero", (phase) => {
  const world = duel({ heroes: [{ team: "blue", x: 500, y: 500 }], boss: CHARGER });
  playUntil(world, () => world.boss.phase === phase);
  const pillar = pillarAt(world, 503);
  playUntil(world, () => world.boss.phase === "stunned");
  expect([pillar.health, world.heroes[0].health]).toEqual([0, 100]);
});

test("a run of fire is marked first, and burns the thickest column and no other", () => {
  const column = { team: "blue", rows: 4, hold: true };
  const units = [
    { ...column, x: 40, y: 10, columns: 10 },
    { ...column, x: 40, y: 40, columns: 30 },
  ];
  const world = duel({ arena: {}, heroes: [], units, boss: { x: 80, y: 20, patterns: ["fire"] } });
  playUntil(world, () => world.hazards.length > 0);
  play(world, 1.3);
  expect(world.boss.kills).toBe(0);
  playUntil(world, () => world.boss.phase === "soar");
  expect([world.boss.kills, world.crowd.alive[BLUE]]).toEqual([120, 40]);
});

test.each([
  [0, "nexusStruck", 4600],
  [100, "bossStunned", 5000],
])("a dive that takes %d damage ends with %s", (damage, ending, health) => {
  const nexuses = [{ team: "blue", x: 480, y: 500 }];
  const world = duel({ nexuses, boss: { x: 510, y: 490, patterns: ["dive"] } });
  playUntil(world, () => world.boss.phase === "loom");
  woundBoss(world.boss, world.boss, damage, world.heroes[0]);
  playUntil(world, () => world.events.length > 0);
  expect([world.events[0].kind, world.nexuses[0].health]).toEqual([ending, health]);
});

test("a neutral boss dives at each nexus in turn", () => {
  const nexuses = ["blue", "red"].map((team, side) => ({ team, x: 10 + 76 * side, y: 27 }));
  const world = duel({ arena: {}, heroes: [], nexuses, boss: { x: 48, y: 27, patterns: ["dive"] } });
  play(world, 24);
  expect(world.nexuses.map(({ health }) => health)).toEqual([4600, 4600]);
});
