import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Random } from "@nexusfall/shared/math/random";
import { shapeOf } from "@nexusfall/shared/motion/hazards";
import { toBytes } from "@nexusfall/shared/protocol/utf8";
import { joinBytes, wordOf } from "@nexusfall/shared/recording/bytes";
import { SIGNATURE } from "@nexusfall/shared/recording/chunks";
import { describe, expect, test, vi } from "vitest";
import { scratchFolder } from "../server/host/testing/program.ts";
import { runReplay } from "../server/recordings/replay-command.ts";
import { bomb, putTogether, spoiled, takeApart } from "../server/recordings/testing/rewritten.ts";
import {
  everyTick,
  printed,
  readEveryWay,
  SAMPLE_PATH,
  sampleFile,
  shownAt,
  sourceOf,
} from "./testing/replays.ts";

const sample = sampleFile();
const sampleTrace = printed(sample, true);
const DRAWN = "bcc524dbdd6146ea";

/** To three decimals, as engines differ in the last digits of a sine. */
function digestOf(values) {
  const rounded = (_, value) => (typeof value === "number" ? Math.round(1000 * value) : value);
  return createHash("sha256").update(JSON.stringify(values, rounded)).digest("hex").slice(0, 16);
}

/** What the page draws of a file by its rules: sizes, reaches, bullets and shots. */
async function drawn(file) {
  const source = await sourceOf(file);
  const frames = [];
  for await (const { scene } of shownAt(source, everyTick(source, 7.5))) {
    const { units, rules, time, boss } = scene;
    const kinds = [...units.kind.subarray(0, units.slots)].filter((_, id) => units.alive[id]);
    frames.push([
      kinds.map((kind) => `${rules.units[kind].name} ${rules.units[kind].radius} ${rules.units[kind].speed}`),
      scene.heroes.map(({ className, x, y, stats, abilities }) => [
        className,
        x,
        y,
        stats.health,
        abilities.weapon.range,
      ]),
      boss && [
        boss.kind.name,
        boss.phase,
        boss.kind.radius,
        boss.parts.map(({ x, y, radius }) => [x, y, radius]),
      ],
      scene.hazards.map((hazard) =>
        hazard.kind.parts.map((part) => [part.radius, shapeOf(part).centres(hazard, part, time)]),
      ),
      scene.shots.map(({ x, y, missile }) => [x, y, missile.look, missile.radius]),
      scene.props.map(({ kind, x, y, radius }) => [kind, x, y, radius]),
      scene.events.map(({ kind }) => kind),
    ]);
  }
  return digestOf(frames);
}

// If one of these fails, recordings that people have kept no longer play as they did. Mend the reader: never the
// file, and never these figures.
describe("a recording of format 1", () => {
  test("has the summary and the trace that it always had", async () => {
    const lines = (await sampleTrace).lines.map((line) => JSON.parse(line));
    const { summary } = lines.pop();
    expect(summary).toMatchObject({
      version: 1,
      mode: "raid",
      boss: "wyrm",
      winner: "blue",
      players: ["서연"],
    });
    expect(lines).toHaveLength(summary.frames);
    expect(lines.at(-1).time).toBeCloseTo(summary.seconds, 0);
    const traced = lines.map(({ time, units, heroes, boss }) => [
      time,
      units.map(({ id, team, kind, x, y, state, health }) => `${[id, team, kind, x, y, state, health]}`),
      heroes.map(({ x, y, health }) => [x, y, health]),
      boss && [boss.x, boss.y, boss.health, boss.phase, boss.parts],
    ]);
    expect(digestOf(traced)).toBe("cd9f73297e9a4cdd");
  });

  test("is drawn as it always was", async () => {
    expect(await drawn(sample)).toBe(DRAWN);
  });
});

describe("a recording of another release", () => {
  const firstScene = async (parts) =>
    (await shownAt(await sourceOf(putTogether(parts)), [5]).next()).value.scene;

  test("is drawn by its own rules", async () => {
    const parts = takeApart(sample);
    parts.header.rules.units.find(({ name }) => name === "soldier").radius = 0.9;
    parts.header.rules.classes.mage.abilities.weapon.range = 77;
    const { rules, heroes } = await firstScene(parts);
    expect(rules.units.find(({ name }) => name === "soldier").radius).toBe(0.9);
    expect(heroes.find(({ className }) => className === "mage").abilities.weapon.range).toBe(77);
  });

  test("plays the same with chunks, tables, columns and bosses that this one has never heard of", async () => {
    const parts = takeApart(sample);
    parts.header.weather = "rain";
    parts.header.rules.bosses.unshift({ name: "kraken", radius: 3, segments: [] });
    for (const { body } of parts.segments) {
      body.tables.pets = [{ key: "0", from: 0, ticks: 1, columns: { x: [1] } }];
      body.tables.heroes[0].columns.hat = ["tall"];
    }
    const file = putTogether(parts);
    const newChunk = joinBytes([toBytes("NOTE"), wordOf(3), toBytes("abc")]);
    expect(await drawn(joinBytes([file.subarray(0, -256), newChunk, file.subarray(-256)]))).toBe(DRAWN);
  });

  test("that shows a class with no art here is said to be newer", async () => {
    const parts = takeApart(sample);
    parts.segments[0].body.tables.heroes[0].columns.class = ["bard"];
    await expect(firstScene(parts)).rejects.toThrow(/newer version of Nexusfall: it has a "bard"/);
  });
});

describe("a bad file", () => {
  test.for([
    ["empty", new Uint8Array(), /is not a Nexusfall recording: it is empty/],
    ["of text", toBytes('{ "seconds": 15 }'), /is not a Nexusfall recording/],
    ["cut in its signature", sample.subarray(0, 9), /is truncated/],
    ["cut in its header", sample.subarray(0, 500), /is truncated: it ends in its header/],
    [
      "of format 2",
      Uint8Array.from(sample).with(SIGNATURE.length - 1, 2),
      /newer version of Nexusfall: its format is 2/,
    ],
    ["that unpacks to 50 MB", bomb(takeApart(sample), 50e6), /is too large: a segment unpacks to over/],
    ["with a changed byte", Uint8Array.from(sample).with(9000, ~sample[9000]), /is damaged/],
  ])("%s is refused with the cause", async ([, file, message]) => {
    await expect(printed(file)).rejects.toThrow(message);
    expect(await readEveryWay(file)).toBe("refused");
  });

  test("that is truncated plays as far as it goes, and says so", async () => {
    const half = sample.subarray(0, sample.length / 2);
    const [whole, part] = [await sampleTrace, await printed(half, true)];
    expect(part.warnings).toEqual([expect.stringMatching(/is truncated: it plays for 20.0 s/)]);
    expect(JSON.parse(part.lines.pop()).summary).toMatchObject({ truncated: true, winner: null });
    expect(part.lines).toEqual(whole.lines.slice(0, part.lines.length));
    expect((await sourceOf(half)).fault.fault).toBe("truncated");
  });

  test("is played or refused, whatever is wrong with it", async () => {
    const [random, parts] = [new Random(16), takeApart(sample)];
    const outcomes = new Set();
    for (let file = 0; file < 20; file++) outcomes.add(await readEveryWay(spoiled(parts, random)));
    expect([...outcomes].sort()).toEqual(["played", "refused"]);
  });
});

test("the command prints one line, and ends with 1 and a reason on what it cannot read", async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "notes.txt"), "Not a recording");
  const [out, error] = [
    vi.spyOn(process.stdout, "write").mockReturnValue(true),
    vi.spyOn(console, "error").mockReturnValue(),
  ];
  const statuses = [];
  for (const file of [fileURLToPath(SAMPLE_PATH), "notes.txt", "missing", "."])
    statuses.push(await runReplay([file], folder));
  const [printedLines, errors] = [out, error].map(({ mock }) => mock.calls.map(([text]) => String(text)));
  vi.restoreAllMocks();
  expect(statuses).toEqual([0, 1, 1, 1]);
  expect(printedLines.map((line) => JSON.parse(line).summary.version)).toEqual([1]);
  expect(errors).toEqual([
    expect.stringMatching(/^notes.txt is not a Nexusfall recording/),
    expect.stringMatching(/^missing: cannot be read: no such file/),
    expect.stringMatching(/^\.: cannot be read/),
  ]);
});
