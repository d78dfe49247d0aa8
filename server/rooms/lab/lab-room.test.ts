import { Random } from "@nexusfall/shared/math/random";
import { LAB_LIMITS, LAB_REPORT, LAB_VERDICT, LabState } from "@nexusfall/shared/protocol/lab";
import { MATCH_LIST_PATH } from "@nexusfall/shared/protocol/matchmaking";
import { expect, test } from "vitest";
import { testWithSignals } from "../../host/testing/program.ts";
import { mutateValue } from "../../scenario/testing/mutate.ts";
import { serverRoom } from "../testing/rooms.ts";
import { skipSeconds, ticksPass, until, useServer } from "../testing/server.ts";
import { labProcess } from "./lab-process.ts";
import { MAX_WAITING_LOADS } from "./lab-session.ts";

const game = useServer({ MAX_LABS: "2" });

const BLOCK = { team: "blue", x: 40, y: 27 };
const SCENARIO = {
  seconds: 3600,
  nexuses: [{ team: "red", x: 60, y: 27, invulnerable: true }],
  units: [{ ...BLOCK, rows: 3, columns: 4, invulnerable: true }],
  heroes: [{ team: "blue", x: 20, y: 20, invulnerable: true }],
  boss: { x: 27, y: 20, patterns: ["orbit"] },
};
const WATCH = { view: { x: 48, y: 27, width: 96, height: 54 }, unit: 3, allUnits: false, flow: true };

function bytesOf(value) {
  return new TextEncoder().encode(JSON.stringify(value));
}

async function openLab(scenario = SCENARIO) {
  const room = await game.enter(game.sdk.create("lab", {}, LabState));
  room.verdicts = [];
  room.onMessage(LAB_VERDICT, (verdict) => room.verdicts.push(verdict));
  room.onMessage(LAB_REPORT, (report) => (room.report = report));
  room.send("load", bytesOf(scenario));
  await until(() => room.state.round === 2);
  return room;
}

test("a scenario runs, pauses, steps a tick at a time, and restarts", async () => {
  const lab = await openLab();
  await until(() => lab.state.time > 0.1);
  lab.send("pause", true);
  lab.send("restart");
  await until(() => lab.state.round === 3);
  for (let i = 0; i < 3; i++) lab.send("step");
  await until(() => lab.state.time > 0.09);
  await ticksPass(lab, 5);
  expect([lab.state.time, lab.state.armies[0]]).toEqual([Math.fround(0.1), 12]);
});

test("in slow motion it takes the ticks that its speed allows, and stops at the scenario's end", async () => {
  const lab = await openLab({ seconds: 0.1, tickRate: 60 });
  const ticks = [];
  lab.onStateChange(({ round, tick, finished }) => round === 3 && !finished && ticks.push(tick));
  lab.send("speed", 0.25);
  lab.send("restart");
  await until(() => lab.state.round === 3 && lab.state.finished);
  expect(lab.state.time).toBe(Math.fround(0.1));
  expect(ticks.length).toBeGreaterThanOrEqual(12);
});

test("reports cover the three modes and the chosen unit, and another mode is shown without a restart", async () => {
  const lab = await openLab();
  lab.send("watch", WATCH);
  await until(() => lab.report?.units.length > 0 && lab.report.time > 0.5);
  expect(lab.report.trials.map(({ steering, dots }) => [steering, dots.length / 3])).toEqual([
    ["basic", 12],
    ["flocking", 12],
    ["context", 12],
  ]);
  expect(lab.report.units[0][0]).toBe(3);
  lab.send("show", "basic");
  await until(() => lab.report.round === 3);
  expect([lab.report.time > 0.5, lab.report.units[0][2]]).toEqual([true, []]);
});

test("a slider changes the boss in flight", async () => {
  const lab = await openLab();
  lab.send("tune", { orbitRadius: 4 });
  await until(() => Math.hypot(lab.state.boss.x - 20, lab.state.boss.y - 20) < 4.1);
  expect(lab.state.round).toBe(2);
});

test("a bad or oversized file is refused with its cause, and the world goes on", async () => {
  const lab = await openLab();
  const refusals = [
    [bytesOf({ secnds: 1 }), "secnds: unknown field"],
    [Buffer.from("\ufeff{}", "utf16le"), "not UTF-8"],
    [new Uint8Array(LAB_LIMITS.fileBytes + 1), "128001 bytes, and the Lab takes 128000"],
    [bytesOf({ units: [{ ...BLOCK, rows: 51, columns: 80 }] }), "4080 units, and the Lab takes 4000"],
    [bytesOf({ units: Array(501).fill(BLOCK) }), "501 blocks"],
    [bytesOf({ walls: Array(201).fill({ x: 1, y: 1, width: 1, height: 1 }) }), "201 walls"],
    [bytesOf({ nexuses: Array(9).fill(BLOCK) }), "9 nexuses"],
    [bytesOf({ heroes: Array(9).fill(BLOCK) }), "9 heroes"],
    [bytesOf({ heroes: [{ ...BLOCK, path: Array(201).fill({ x: 1, y: 1 }) }] }), "201 points"],
    [bytesOf({ arena: { width: 257 } }), "257 u a side"],
    [bytesOf({ units: [{ ...BLOCK, rows: 25, spacing: 0 }] }), "25 in one square"],
    [bytesOf({ walls: [{ x: 1, y: 1, width: 100, height: 100 }] }), "10000 square units"],
    [
      bytesOf({
        walls: [{ x: 40, y: 27, width: 30, height: 30 }],
        units: [{ ...BLOCK, rows: 15, columns: 15 }],
      }),
      "225 inside walls",
    ],
  ];
  for (const [bytes] of refusals) lab.send("load", bytes);
  await until(() => lab.verdicts.length > refusals.length);
  expect(lab.verdicts.slice(1)).toEqual(
    refusals.map(([, cause]) => ({ problem: expect.stringContaining(cause) })),
  );
  const { time } = lab.state;
  await until(() => lab.state.time > time);
  expect([lab.state.round, lab.state.armies[0]]).toEqual([2, 12]);
});

test("a flood of loads is answered one by one, but not all parsed", async () => {
  const lab = await openLab();
  for (let i = 0; i < 200; i++) lab.send("load", bytesOf({}));
  await until(() => lab.verdicts.length > 200);
  expect(lab.verdicts).toContainEqual({ problem: `more than ${MAX_WAITING_LOADS} files or edits at once` });
});

testWithSignals(
  "a Lab whose process is stuck keeps its link and holds up no match, and one whose process dies says so",
  async () => {
    const [lab, match] = await Promise.all([openLab(), game.create()]);
    labProcess.child.kill("SIGSTOP");
    await ticksPass(match, 10);
    const { tick } = lab.state;
    await new Promise((resolve) => lab.onStateChange.once(resolve));
    expect(lab.state.tick).toBe(tick);

    labProcess.child.kill("SIGKILL");
    expect((await lab.closed).text).toMatch(/^matchFailed/);
    await ticksPass(await openLab(), 2);
  },
);

test("damaged commands get errors, and never end the room or a match", async () => {
  const [lab, match] = await Promise.all([openLab(), game.create()]);
  const random = new Random(6);
  const commands = {
    load: SCENARIO,
    restart: undefined,
    pause: false,
    step: undefined,
    speed: 2,
    show: "basic",
    tune: { speed: 9, charges: 2 },
    watch: WATCH,
  };
  for (let batch = 0; batch < 20; batch++) {
    for (let i = 0; i < 40; i++) {
      const [name, usual] = random.pick(Object.entries(commands));
      const payload = random.next() < 0.7 ? mutateValue(usual, random) : usual;
      lab.send(name, name === "load" && random.next() < 0.9 ? bytesOf(payload) : payload);
    }
    await ticksPass(lab, 4);
  }
  await ticksPass(match, 2);
  expect(lab.errors.length).toBeGreaterThan(200);
  expect(lab.errors.filter((text) => !text.startsWith("badMessage: "))).toEqual([]);
  expect(lab.connection.isOpen).toBe(true);
});

test("a Lab is private, and there are only so many until a visitor goes", async () => {
  const [lab] = [await openLab(), await openLab()];
  await expect(game.sdk.joinById(lab.roomId)).rejects.toThrow();
  expect((await game.sdk.http.get(MATCH_LIST_PATH)).data).toEqual([]);
  await expect(game.sdk.joinOrCreate("lab")).rejects.toThrow("labFull");
  await game.create();
  lab.connection.close();
  await until(() => !serverRoom(lab));
  await until(() => openLab().catch(() => null));
});

test("a Lab closes at its time limit, and says so", async () => {
  const lab = await openLab();
  await skipSeconds(LAB_LIMITS.minutes * 60);
  expect((await lab.closed).text).toMatch(/^labTimeUp/);
});

test("unknown options are refused", async () => {
  await expect(game.sdk.create("lab", { units: 1e9 })).rejects.toThrow(/badOptions.*units/);
});
