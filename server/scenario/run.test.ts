import { KNIGHT } from "@nexusfall/shared/content/heroes/knight";
import { expect, test } from "vitest";
import { parseScenario } from "./parse.ts";
import { runScenario } from "./run.ts";

const BRAWL = {
  seconds: 8,
  walls: [{ x: 48, y: 24, width: 2, height: 4 }],
  nexuses: [
    { team: "blue", x: 30, y: 27 },
    { team: "red", x: 66, y: 27 },
  ],
  units: [
    { team: "blue", x: 42, y: 27, rows: 6, columns: 4 },
    { team: "red", kind: "archer", x: 54, y: 27, rows: 6, columns: 3 },
  ],
  heroes: [
    {
      team: "blue",
      x: 40,
      y: 35,
      path: [
        { x: 50, y: 35 },
        { x: 40, y: 35 },
      ],
    },
  ],
  boss: { x: 50, y: 40, stage: 2 },
};

function linesOf(scenario: object, traced = true) {
  return [...runScenario(parseScenario(JSON.stringify(scenario)), traced)];
}

test("the trace begins with the world as the scenario lists it", () => {
  const units = [{ team: "red", x: 10, y: 20, rows: 2, columns: 3, spacing: 2 }];
  const first = JSON.parse(linesOf({ ...BRAWL, seconds: 0, units })[0]);
  expect(first).toMatchObject({
    tick: 0,
    time: 0,
    bullets: 0,
    heroes: [{ id: 0, team: "blue", x: 40, y: 35 }],
    boss: { x: 50, y: 40, phase: "idle" },
  });
  expect(first.units[0]).toMatchObject({
    id: 0,
    team: "red",
    kind: "soldier",
    radius: 0.35,
    target: null,
    fallback: 0,
  });
  expect(first.units.map(({ x, y }) => `${x},${y}`)).toEqual([
    "8,19",
    "10,19",
    "12,19",
    "8,21",
    "10,21",
    "12,21",
  ]);
});

test("there is a line a tick, then the summary", () => {
  const lines = linesOf({ seconds: 0.5, tickRate: 20 }).map((line) => JSON.parse(line));
  expect(lines.slice(0, -1).map(({ tick }) => tick)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
  expect(lines[10]).toEqual({
    tick: 10,
    time: 0.5,
    units: [],
    heroes: [],
    boss: null,
    props: [],
    bullets: 0,
  });
  const tickMs = { mean: expect.any(Number), p99: expect.any(Number) };
  expect(lines[11]).toEqual({ summary: { ticks: 10, unitsAlive: 0, tickMs } });
  expect(linesOf({}, false)).toHaveLength(1);
});

test("one scenario gives the same trace every time, and another seed another", () => {
  const trace = (seed: number) =>
    linesOf({ ...BRAWL, seed })
      .slice(0, -1)
      .join("");
  const [first, again, other] = [1, 1, 2].map(trace);
  expect([first === again, first === other]).toEqual([true, false]);
});

test("a trace gives the props in the scenario's order, a hero's class's health, and a wyrm's parts", () => {
  const props = [
    { kind: "keg", x: 20, y: 10 },
    { kind: "boulder", x: 10, y: 20, vx: 6 },
  ];
  const heroes = [{ team: "blue", class: "knight", x: 60, y: 40 }];
  const lines = linesOf({ seconds: 1, props, heroes, boss: { kind: "wyrm", x: 80, y: 40 } });
  const [first, last] = [0, 30].map((tick) => JSON.parse(lines[tick]));
  expect(first.heroes[0].health).toBe(KNIGHT.stats.health);
  expect(first.boss).toMatchObject({
    kind: "wyrm",
    parts: { length: 16, 0: { x: 80, y: 42.1, radius: 1.3 } },
  });
  expect(last.props).toEqual([
    { id: 1, ...props[0] },
    { id: 2, kind: "boulder", x: expect.closeTo(13.6, 0), y: 20 },
  ]);
});
