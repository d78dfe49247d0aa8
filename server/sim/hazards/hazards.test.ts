import { DRAGON, DRAGON_BARRAGES, LUNGE, SHOCKWAVE } from "@nexusfall/shared/content/bosses/dragon";
import { LAG_ALLOWANCE_SECONDS } from "@nexusfall/shared/content/hero";
import { RANGER } from "@nexusfall/shared/content/heroes/ranger";
import { distance, RIGHT } from "@nexusfall/shared/math/vec";
import { NO_TRAVEL } from "@nexusfall/shared/motion/hazards";
import { describe, expect, test } from "vitest";
import { launchHazard } from "../bosses/pattern.ts";
import { type Duel, duel, play, run, type Script, TICK_RATES } from "../bosses/testing/duel.ts";
import { hitWithHazards } from "./lag-compensation.ts";

const heroes = [{ team: "blue", x: 500, y: 500 }];
const [FAN] = DRAGON_BARRAGES;
const DOWN = Math.PI / 2;

function healthLost(trace) {
  return RANGER.stats.health - Math.min(...trace.map((line) => line.heroes[0].health));
}

/** A boss that does nothing, and fans whose middle bullets reach the hero's centre at these times. */
function underFire(tickRate: number, ...arrivals: number[]): Duel {
  const world = duel({ tickRate, heroes, boss: { x: 0, y: 0, patterns: [] } });
  const x = 500 - DRAGON.radius - FAN.speed;
  for (const arrival of arrivals) {
    const fan = { kind: FAN, x, y: 500, direction: RIGHT, time: arrival - 1, seconds: FAN.life };
    launchHazard(world.boss, world, { ...fan, ...NO_TRAVEL });
  }
  return world;
}

/** The health that one charge takes from a hero who acts on what its screen shows, `lag` behind. */
function costOfCharge(tickRate: number, lag: number, act: (sinceLock: number) => ReturnType<Script>): number {
  const scenario = {
    tickRate,
    heroes,
    boss: { x: 510, y: 500, patterns: ["charge"], tuning: { holdSeconds: 1 } },
  };
  const lock =
    (play(duel(scenario), 2).find(({ boss }) => boss.phase === "charge")?.time ?? 0) - 1 / tickRate;
  return healthLost(play(duel(scenario), lock + 1.6, ({ time }) => act(time - lag - lock + 1e-9), lag));
}

describe.each(TICK_RATES)("at %d Hz", (tickRate) => {
  /** Steps into the gap beside the bullet, at the last moment by a screen `lag` behind. */
  const lateSidestep =
    (lag: number): Script =>
    ({ time }, hero) =>
      time - lag >= 1.75 && hero.y < 501.4 ? run(DOWN) : {};

  test.each([0, 0.1, LAG_ALLOWANCE_SECONDS])("a bullet dodged on a screen %d s behind misses", (lag) => {
    expect(healthLost(play(underFire(tickRate, 2), 3, lateSidestep(lag), lag))).toBe(0);
  });

  test("a bullet dodged on a screen further behind than the allowance hits", () => {
    const lag = LAG_ALLOWANCE_SECONDS + 0.2;
    expect(healthLost(play(underFire(tickRate, 2), 3, lateSidestep(lag), lag))).toBe(FAN.damage);
  });

  test("a bullet hits once, and the next only after the grace", () => {
    expect(healthLost(play(underFire(tickRate, 2, 2.1, 2.7), 3))).toBe(2 * FAN.damage);
  });

  test("a dash passes through a bullet that a walk runs into", () => {
    const meet =
      (dash: boolean): Script =>
      ({ time }) =>
        time >= 1.7 && time < 2 ? { ...run(Math.PI), dash } : {};
    expect(healthLost(play(underFire(tickRate, 2), 3, meet(true)))).toBe(0);
    expect(healthLost(play(underFire(tickRate, 2), 3, meet(false)))).toBe(FAN.damage);
  });

  describe.each([0, 0.2, LAG_ALLOWANCE_SECONDS])("on a screen %d s behind", (lag) => {
    test("a charge hits a still hero once", () => {
      expect(costOfCharge(tickRate, lag, () => ({}))).toBe(LUNGE.damage);
    });

    test("an early start escapes a charge", () => {
      expect(costOfCharge(tickRate, lag, (since) => (since >= 0.1 ? run(DOWN) : {}))).toBe(0);
    });

    test("a late walk escapes the lunge, but not the shockwave", () => {
      expect(costOfCharge(tickRate, lag, (since) => (since >= 0.25 ? run(Math.PI * 0.75) : {}))).toBe(
        SHOCKWAVE.damage,
      );
    });

    test("a late dash escapes both", () => {
      expect(
        costOfCharge(tickRate, lag, (since) => (since >= 0.45 ? { ...run(DOWN), dash: true } : {})),
      ).toBe(0);
    });
  });

  test("a late dash on a screen further behind than the allowance is too late", () => {
    const dash = (since: number) => (since >= 0.45 ? { ...run(DOWN), dash: true } : {});
    expect(costOfCharge(tickRate, LAG_ALLOWANCE_SECONDS + 0.2, dash)).toBe(LUNGE.damage);
  });

  test("a charge hits a bystander in its sweep, and knocks it off the line", () => {
    const world = duel({
      tickRate,
      heroes: [...heroes, { team: "blue", x: 505, y: 499 }],
      boss: { x: 510, y: 500, patterns: ["charge"] },
    });
    play(world, 1.5);
    expect(world.heroes[1].health).toBe(RANGER.stats.health - LUNGE.damage);
    expect(world.heroes[1].y).toBeLessThan(497.5);
  });
});

describe("a client that lies about its clock", () => {
  const ARRIVALS = [2, 2.6, 3.2, 3.8];

  /** The bullets that hit a hero who stays in their way, and is dashing whenever `isDashing` says. */
  function hitsOn(clock: (time: number) => number, isDashing = (_time: number) => false): number {
    const world = underFire(30, ...ARRIVALS);
    const [hero] = world.heroes;
    for (world.tick = 1; world.time < 5; world.tick++) {
      hero.dashLeft = isDashing(world.time) ? 0.1 : 0;
      hitWithHazards(world, hero, clock(world.time));
    }
    return (RANGER.stats.health - hero.health) / FAN.damage;
  }

  test.each<[string, (time: number) => number]>([
    ["is honest", (time) => time],
    ["freezes it", (time) => Math.min(time, 1.5)],
    ["runs it backwards", (time) => 3 - time],
    ["sets it in the future", (time) => time + 100],
    ["makes it leap", (time) => Math.floor(time * 3) / 3],
    ["swings it to and fro", (time) => time + Math.sin(time * 40)],
    ["sends NaN", () => Number.NaN],
    ["sends infinities", (time) => Math.sin(time * 9) * Number.POSITIVE_INFINITY],
  ])("takes every hit if it %s", (_, clock) => {
    expect(hitsOn(clock)).toBe(ARRIVALS.length);
  });

  test("cannot hurry a bullet past during a dash", () => {
    const isDashing = (time: number) => time > 2.1 && time < 2.2;
    expect(hitsOn((time) => (time > 2.1 ? time : 0), isDashing)).toBe(ARRIVALS.length);
  });
});

test("a hero who returns across the arena is not hit by what lies between", () => {
  const world = underFire(30, 2);
  const [hero] = world.heroes;
  for (const [tick, y] of [
    [30, 480],
    [60, 520],
  ]) {
    world.tick = tick;
    hero.y = y;
    hitWithHazards(world, hero, world.time);
  }
  expect([hero.health, distance(hero, heroes[0])]).toEqual([RANGER.stats.health, 20]);
});
