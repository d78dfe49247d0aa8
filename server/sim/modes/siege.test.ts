import { BOSS_NAMES } from "@nexusfall/shared/content/bosses/kinds";
import { NOBODY } from "@nexusfall/shared/content/events";
import { DEFAULT_SETUP } from "@nexusfall/shared/content/match";
import { dailySetup, SIEGE, twistOf } from "@nexusfall/shared/content/siege";
import { BLUE, RED } from "@nexusfall/shared/content/teams";
import { expect, test, vi } from "vitest";
import { hurt } from "../combat/hurt.ts";
import { createMatch } from "../create-match.ts";
import { run } from "../testing/field.ts";

const SETUP = { ...DEFAULT_SETUP, mode: "siege", size: "skirmish" };

/** A siege on whose field no unit is ever placed. `sent` lists those of the horde that would have been. */
function emptySiege(setup = SETUP, seed = 1) {
  const world = createMatch(setup, seed);
  const sent = [];
  for (let id = 0; id < world.units.slots; id++) world.units.hurt(id, Infinity);
  vi.spyOn(world.crowd, "add").mockImplementation(({ team, kind, lane }) => {
    if (team === RED) sent.push([world.tick, lane, kind].join());
    return NOBODY;
  });
  return { world, sent };
}

function slayNextBoss(world) {
  while (!world.boss) world.step();
  const { kind, ferocity, maxHealth } = world.boss;
  const wokeAt = world.time;
  world.boss.health = 0;
  world.step();
  return { name: kind.name, wokeAt, ferocity, health: maxHealth / kind.toughness };
}

test("each boss comes in turn, stronger than the last, and none ends the siege", () => {
  const { world } = emptySiege({ ...SETUP, boss: "wyrm" });
  const slain = [0, ...BOSS_NAMES].map(() => slayNextBoss(world));
  expect(slain.map(({ name }) => name)).toEqual(["wyrm", "colossus", "dragon", "wyrm"]);
  slain.slice(1).forEach((boss, before) => {
    expect(boss.wokeAt - slain[before].wokeAt).toBeCloseTo(SIEGE.bossEvery, 0);
    expect(boss.ferocity).toBeGreaterThan(slain[before].ferocity);
    expect(boss.health).toBeGreaterThan(slain[before].health);
  });
  expect([world.match.bossesSlain, world.winner]).toEqual([4, NOBODY]);
});

test("a boss's fall mends the blue nexus, and nothing hurts the red one", () => {
  const { world } = emptySiege();
  const [blue, red] = world.nexuses;
  blue.health = blue.maxHealth / 2;
  slayNextBoss(world);
  expect(blue.health / blue.maxHealth).toBeCloseTo(0.5 + SIEGE.mending);
  expect(world.events).toContainEqual(expect.objectContaining({ kind: "nexusMended", team: BLUE }));
  expect(hurt(red, 100)).toBe(0);
});

test("it is over within 20 minutes, though every boss is slain and no unit comes", () => {
  const { world } = emptySiege();
  world.tick = (SIEGE.suddenDeathAt - 1) * world.tickRate;
  while (world.winner === NOBODY) {
    if (world.boss) world.boss.health = 0;
    world.step();
  }
  expect([world.winner, world.match.bossesSlain > 0]).toEqual([RED, true]);
  expect(world.time).toBeLessThan(20 * 60);
});

test("a day's waves are the same whatever the seed and whoever holds the ground, and the next day's differ", () => {
  const wavesOn = (day, seed, holder = NOBODY) => {
    const { world, sent } = emptySiege(dailySetup(day), seed);
    run(world, 100, () => {
      for (const outpost of world.outposts) Object.assign(outpost, { team: holder, control: -1 });
      if (holder === RED) for (const lane of world.match.front.lanes) lane.x = 20;
    });
    return sent;
  };
  const waves = wavesOn("2027-02-28", 1);
  expect(waves.length).toBeGreaterThan(1000);
  expect(wavesOn("2027-02-28", 2, RED)).toEqual(waves);
  expect(wavesOn("2027-03-01", 1)).not.toEqual(waves);
  // Five days on, the twist is the same again.
  expect(twistOf("2027-03-05")).toBe(twistOf("2027-02-28"));
  expect(wavesOn("2027-03-05", 1)).not.toEqual(waves);
});

test("each day of a year has another arena, first boss and twist than the day before", () => {
  const days = Array.from({ length: 366 }, (_, day) => {
    const date = new Date(Date.UTC(2027, 0, day + 1)).toISOString().slice(0, 10);
    return [dailySetup(date).arena, dailySetup(date).boss, twistOf(date)];
  });
  expect(days.slice(1).filter((day, before) => day.some((part) => days[before].includes(part)))).toEqual([]);
});
