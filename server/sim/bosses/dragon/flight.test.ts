import { chargeCurve } from "@nexusfall/shared/math/charge-curve";
import { add, distance, length, lerpVec, normalize, scale, subtract } from "@nexusfall/shared/math/vec";
import { describe, expect, test } from "vitest";
import {
  degreesOffLevel,
  duel,
  HEROES,
  offsetOf,
  peakAccelerations,
  play,
  run,
  spans,
  TICK_RATES,
  travel,
} from "../testing/duel.ts";

function expectSmooth(trace) {
  const peaks = peakAccelerations(trace);
  expect(peaks.charge).toBeLessThanOrEqual(600);
  expect(peaks.elsewhere).toBeLessThanOrEqual(90);
}

const CORNERS = [
  { x: 0.5, y: 0.5 },
  { x: 95.5, y: 0.5 },
  { x: 0.5, y: 53.5 },
  { x: 95.5, y: 53.5 },
];

describe.each(TICK_RATES)("at %d Hz", (tickRate) => {
  test.each([
    ["far off", { x: 540, y: 470 }],
    ["inside the circle", { x: 499, y: 502 }],
    ["exactly on the hero", { x: 500, y: 500 }],
  ])("from %s, the orbit settles at 7.35, at the boss's speed", (_, start) => {
    const trace = play(duel({ tickRate, boss: { ...start, patterns: ["orbit"] } }), 16);
    const settled = trace.filter(({ time }) => time > 6);
    for (const line of settled) expect(length(offsetOf(line))).toBeCloseTo(7.35, 1);
    expect(distance(settled[0].boss, settled[1].boss) * tickRate).toBeCloseTo(12, 6);
    expectSmooth(trace);
  });

  test("the orbit travels with a running hero", () => {
    const trace = play(duel({ tickRate, boss: { x: 510, y: 500, patterns: ["orbit"] } }), 10, () => run(1));
    for (const line of trace.slice(3 * tickRate)) expect(length(offsetOf(line))).toBeCloseTo(7.35, 1);
  });

  test("an orbit is followed by three charges, each in four phases", () => {
    const phases = spans(play(duel({ tickRate }), 26)).map(({ phase }) => phase);
    const charge = ["stage", "hold", "charge", "recover"];
    expect(phases.slice(0, 14)).toEqual(["orbit", ...charge, ...charge, ...charge, "orbit"]);
  });

  test("against a still hero, each phase has its place and its reach", () => {
    const trace = play(duel({ tickRate }), 40);
    for (const { lines } of spans(trace, "hold")) {
      for (const line of lines) expect(distance(offsetOf(line), offsetOf(lines[0]))).toBeLessThan(0.01);
      expect(length(offsetOf(lines[0]))).toBeCloseTo(10, 1);
    }
    for (const { start, lines } of spans(trace, "charge")) {
      expect(degreesOffLevel(start)).toBeLessThan(10.01);
      for (const { boss, time, heroes } of lines) {
        expect(distance(boss, lerpVec(start.boss, heroes[0], chargeCurve(time - start.time)))).toBeLessThan(
          1e-6,
        );
      }
    }
    for (const { start, end, lines } of spans(trace, "recover")) {
      const centre = add(start.boss, { x: 0, y: 0.9 });
      for (const { boss } of lines) expect(distance(boss, centre)).toBeCloseTo(0.9, 2);
      expect(end.boss.y - start.boss.y).toBeCloseTo(1.8, 2);
    }
    expect(spans(trace, "recover").length).toBeGreaterThanOrEqual(6);
  });

  test("a charge at a running hero keeps the velocity that it came in with, fading over 0.3 s", () => {
    const charges = spans(
      play(duel({ tickRate }), 20, () => run(Math.PI / 2)),
      "charge",
    );
    expect(charges).toHaveLength(3);
    for (const { start, end } of charges) {
      const lunge = scale(normalize(offsetOf(start)), -10);
      expect(distance(subtract(end.boss, start.boss), add(lunge, { x: 0, y: 0.9 }))).toBeLessThan(0.01);
    }
  });

  describe.each(Object.keys(HEROES) as (keyof typeof HEROES)[])("against a %s hero", (name) => {
    test("the flight is smooth, and the phases keep their lengths and places", () => {
      const trace = play(duel({ tickRate }), 60, HEROES[name](tickRate));
      expectSmooth(trace);
      expect(spans(trace, "charge").length).toBeGreaterThanOrEqual(6);
      for (const { seconds } of spans(trace, "stage")) expect(seconds).toBeLessThan(2.5);
      for (const { seconds } of spans(trace, "hold")) expect(seconds).toBeCloseTo(0.3, 9);
      for (const charge of spans(trace, "charge")) {
        expect(charge.seconds).toBeCloseTo(1, 9);
        expect(Math.abs(travel(charge) - 10)).toBeLessThan(name === "dashing" ? 3 : 1.5);
        if (name !== "dashing") expect(degreesOffLevel(charge.start)).toBeLessThan(15);
      }
      for (const { seconds, start, end } of spans(trace, "recover")) {
        expect(seconds).toBeCloseTo(0.5, 9);
        expect(Math.sign(end.boss.y - start.boss.y)).toBe(offsetOf(start).y > 0.01 ? -1 : 1);
      }
    });

    test("the flight is smooth in every corner, and leaves the arena rather than be clamped", () => {
      for (const corner of CORNERS) {
        const heroes = [{ team: "blue", ...corner, invulnerable: true }];
        const trace = play(duel({ tickRate, arena: {}, heroes, boss: corner }), 18, HEROES[name](7));
        expectSmooth(trace);
        expect(trace.some(({ boss }) => boss.y < 0 || boss.y > 54)).toBe(true);
        expect(spans(trace, "charge").length).toBeGreaterThan(0);
      }
    });
  });

  test("a charge begins within 15 degrees of level, whatever the rhythm of a hero's zigzag", () => {
    for (const period of [0.1, 0.2, 0.25, 0.3, 0.35, 0.5, 0.8, 1.1, 1.4]) {
      const world = duel({ tickRate, boss: { x: 505, y: 490, patterns: ["charge"] } });
      const trace = play(world, 16, ({ time }) => run(Math.PI * (0.5 + Math.floor(time / period))));
      expect(Math.max(...spans(trace, "charge").map(({ start }) => degreesOffLevel(start)))).toBeLessThan(15);
    }
  });

  test("the charges take turns among the heroes, smoothly", () => {
    const heroes = [480, 500, 530, 505].map((x, i) => ({
      team: "blue",
      x,
      y: 480 + 12 * i,
      invulnerable: true,
    }));
    const trace = play(duel({ tickRate, heroes }), 70, HEROES.jinking(3));
    const targets = spans(trace, "charge").map(({ end }) => end.boss.target);
    expect(targets.slice(0, 6)).toEqual([0, 1, 2, 3, 0, 1]);
    expectSmooth(trace);
  });

  describe.each(["orbit", "stage", "hold", "charge", "recover"])("in the %s", (phase) => {
    function reachPhase(scenario = {}) {
      const world = duel({ tickRate, ...scenario });
      const trace = play(world, 1);
      while (world.boss.phase !== phase) trace.push(play(world, world.tickSeconds, () => run(0))[1]);
      return { world, trace };
    }

    test("it glides to a stop when its only target dies, and hunts again when that one returns", () => {
      const { world, trace } = reachPhase();
      world.heroes[0].health = 0;
      trace.push(...play(world, 3).slice(1));
      expect([world.boss.phase, length(world.boss.velocity), world.boss.aiming]).toEqual(["idle", 0, null]);
      trace.push(...play(world, 5).slice(1));
      expect(world.boss.phase).not.toBe("idle");
      expectSmooth(trace);
    });

    test("it turns to another hero when its target dies", () => {
      const heroes = [500, 470].map((x) => ({ team: "blue", x, y: 500, invulnerable: true }));
      const { world, trace } = reachPhase({ heroes });
      world.heroes[0].health = 0;
      trace.push(...play(world, 2).slice(1));
      expect(world.boss.targetId).toBe(1);
      expectSmooth(trace);
    });

    test("a change of stage leaves the flight smooth", () => {
      const { world, trace } = reachPhase();
      for (const share of [0.6, 0.3]) {
        world.boss.health = share * world.boss.maxHealth;
        trace.push(...play(world, 6, HEROES.jinking(1)).slice(1));
      }
      expect(world.boss.stage).toBe(2);
      expectSmooth(trace);
    });
  });
});

test("a boss too slow to reach its post gives up waiting, and charges", () => {
  const world = duel({
    boss: { x: 490, y: 480, patterns: ["charge"], tuning: { speed: 4, acceleration: 10 } },
  });
  expect(spans(play(world, 30, HEROES.dashing(1)), "charge").length).toBeGreaterThan(2);
});
