import { readdirSync, readFileSync } from "node:fs";
import { Random } from "@nexusfall/shared/math/random";
import { expect, test } from "vitest";
import { buildWorld } from "./build.ts";
import { parseScenario, ScenarioError } from "./parse.ts";
import { SCENARIO_LIMITS } from "./schema.ts";
import { mutateText, mutateValue } from "./testing/mutate.ts";
import { traceLine } from "./trace.ts";

const FOLDER = new URL("../../scenarios/", import.meta.url);
const SAMPLES = readdirSync(FOLDER).map((name) => readFileSync(new URL(name, FOLDER), "utf8"));
const UNIT = '"team": "blue", "x": 9, "y": 9';

test("every field has its default", () => {
  expect(parseScenario("{}")).toEqual({
    seed: 1,
    seconds: 10,
    tickRate: 30,
    steering: "context",
    arena: { width: 96, height: 54 },
    walls: [],
    nexuses: [],
    units: [],
    heroes: [],
    boss: null,
  });
  const { units, boss } = parseScenario(`{ "units": [{ ${UNIT} }], "boss": { "x": 1, "y": 2 } }`);
  expect(units[0]).toMatchObject({ kind: "soldier", rows: 1, columns: 1, spacing: 1, hold: false });
  expect(boss).toMatchObject({ patterns: ["orbit", "charge"], invulnerable: false, stage: 0 });
});

test("a scenario as people type it is the clean one", () => {
  const typed = `// My first try
    { "steering": "Flocking", /* for now */
      "units": [{ "team": "Blue", "kind": "ARCHER", "x": 9, "y": 9, },],
      "boss": { "kind": "Dragon", "x": 1, "y": 2, "patterns": ["Orbit "] }, // no charges
    }`;
  const clean = {
    steering: "flocking",
    units: [{ team: "blue", kind: "archer", x: 9, y: 9 }],
    boss: { kind: "dragon", x: 1, y: 2, patterns: ["orbit"] },
  };
  expect(parseScenario(typed)).toEqual(parseScenario(JSON.stringify(clean)));
});

test("a parsed scenario, saved again, is the same scenario", () => {
  for (const sample of SAMPLES) {
    expect(parseScenario(JSON.stringify(parseScenario(sample)))).toEqual(parseScenario(sample));
  }
});

test.each([
  ["", "the file is empty"],
  ["[]", "the top level: must be an object, not a list"],
  ['{ "second": 5 }', "second: unknown field; the fields here are seed, seconds,"],
  ['{ "__proto__": {} }', "__proto__: unknown field"],
  [
    '{ "units": [{ "teem": "blue", "x": 1, "y": 1 }] }',
    "units[0].teem: unknown field; the fields here are team,",
  ],
  ['{ "boss": { "x": 1, "y": 1, "tuning": { "sped": 5 } } }', "boss.tuning.sped: unknown field"],
  ['{ "units": [{ "team": "blue", "x": 1 }] }', "units[0].y: must be a number, and is missing"],
  ['{ "units": [{ "team": "Green", "x": 1, "y": 1 }] }', 'team: must be one of "blue", "red", not "Green"'],
  [`{ "units": [{ ${UNIT}, "rows": 2.5 }] }`, "units[0].rows: must be a whole number, not 2.5"],
  ['{ "seconds": "10" }', 'seconds: must be a number, not "10"'],
  ['{ "seconds": null }', "seconds: must be a number, and is empty"],
  ['{ "props": [{ "kind": "keg", "x": 1, "y": 1, "vx": 41 }] }', "props[0].vx: "],
  ['{ "props": [{ "kind": "keg", "x": 97, "y": 1 }] }', "props[0].x: 97 is outside the arena"],
  [
    '{ "boss": { "x": 1, "y": 1, "kind": "wyrm", "patterns": ["orbit"] } }',
    "boss.patterns[0]: a wyrm has only",
  ],
  ['{ "boss": { "x": 1, "y": 1, "kind": "kraken" } }', 'boss.kind: must be one of "dragon"'],
  ['{ "seconds": 1e999 }', "seconds: must be a number, not Infinity"],
  ['{ "seconds": 3601 }', "seconds: must be at most 3600, not 3601"],
  ['{ "tickRate": 5 }', "tickRate: must be at least 10, not 5"],
  ['{ "arena": { "width": 1025 } }', "arena.width: must be at most 1024"],
  ['{ "boss": { "x": 1, "y": 1, "patterns": ["spin"] } }', "boss.patterns[0]: must be one of"],
  [`{ "units": [{ ${UNIT}, "rows": 300, "columns": 300 }] }`, "90000 units, and the limit is 50000"],
  [`{ "units": [{ ${UNIT}, "rows": 21 }] }`, "units[0].y: the block spans -1 to 19, which reaches outside"],
  ['{ "heroes": [{ "team": "red", "x": 97, "y": 1 }] }', "heroes[0].x: 97 is outside the arena (0 to 96)"],
  ['{\r\n"seed": 1,\r\n"seed": 2 }', 'line 3, column 1: the field "seed" is given twice'],
  ['{ "seed": 1,, }', 'line 1, column 13: expected a field\'s name in double quotes, and found ","'],
  [
    "{ “seed”: 1 }",
    "line 1, column 3: expected a number, true, false, null, or text in straight double quotes",
  ],
  ['{\u00a0"seed": 1 }', 'and found "\\u00a0"'],
  ['{\n"seed": 1\n"seconds": 2 }', "line 3, column 1: expected a comma"],
  ['{ "seed": 1', "expected }, and found the end of the file"],
  ['{ "seed": 1 } /* mine', "expected a comment that ends with */"],
])("%j is refused with its cause", (text, message) => {
  expect(() => parseScenario(text)).toThrow(ScenarioError);
  expect(() => parseScenario(text)).toThrow(message);
});

test.each([
  ["size", () => " ".repeat(SCENARIO_LIMITS.bytes + 1), "larger than the limit of 16 MB"],
  ["nesting", () => "[".repeat(1e6), "nested deeper than the limit of 16"],
  ["entries", () => `{ "walls": [${"0,".repeat(1e6)}0] }`, "walls: must have at most 2000 entries"],
  [
    "a string's length",
    () => `{ "steering": "${"\\n".repeat(7e6)}" }`,
    /^steering: must be one of .{0,150}$/,
  ],
])("input past the limit on %s is refused", (_, make, message) => {
  expect(() => parseScenario(make())).toThrow(message);
});

test("a damaged file is refused in one short line, or else runs with finite positions", () => {
  const random = new Random(8);
  const outcomes = { refused: 0, ran: 0 };
  for (let i = 0; i < 4000; i++) {
    const sample = random.pick(SAMPLES);
    const text = i % 2 ? mutateText(sample, random) : JSON.stringify(mutateValue(JSON.parse(sample), random));
    let scenario: ReturnType<typeof parseScenario>;
    try {
      scenario = parseScenario(text);
    } catch (error) {
      expect(error, text).toBeInstanceOf(ScenarioError);
      expect((error as Error).message).toMatch(/^\P{Cc}{10,300}$/u);
      outcomes.refused++;
      continue;
    }
    if (outcomes.ran++ % 8 > 0) continue;
    const world = buildWorld(scenario);
    for (let tick = 0; tick < 3; tick++) world.step();
    const { units, heroes, boss } = traceLine(world);
    expect(
      [...units, ...heroes, ...(boss ? [boss] : [])].every(({ x, y }) => Number.isFinite(x + y)),
      text,
    ).toBe(true);
  }
  expect(outcomes.refused).toBeGreaterThan(2000);
  expect(outcomes.ran).toBeGreaterThan(200);
});
