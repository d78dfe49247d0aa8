import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { toText } from "@nexusfall/shared/protocol/utf8";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { localServer } from "../host/testing/local-server.ts";
import { scratchFolder } from "../host/testing/program.ts";
import { serverRoom, winForBlue } from "../rooms/testing/rooms.ts";
import { ticksPass, until } from "../rooms/testing/server.ts";
import { newRecordingId } from "./ids.ts";
import { fastForward } from "./testing/fast-forward.ts";
import { putTogether, takeApart } from "./testing/rewritten.ts";

const SAMPLE = readFileSync(new URL("../../integration/fixtures/format-1.nexusfall", import.meta.url));
const DAY_SECONDS = 24 * 3600;

async function serverOn(data, settings = {}) {
  const server = await localServer({ DATA_DIR: data, ...settings });
  const get = (path) => fetch(server.url + path);
  const json = async (path) => (await get(path)).json();
  const bytes = async (path) => new Uint8Array(await (await get(path)).arrayBuffer());
  const listed = async () => (await json("/api/replays")).map(({ id }) => id);
  async function start(options = {}) {
    const room = await server.visitor.create({ size: "skirmish", ...options });
    await until(() => room.state.time > 0);
    return room;
  }
  return { ...server, get, json, bytes, listed, start };
}

/** Puts a copy of the sample in a data folder, as some process left it. Gives its id. */
function store(data, { ageSeconds = 0, played = true, cutBy = 0, segments = Infinity, claim = "" } = {}) {
  const parts = takeApart(SAMPLE);
  const id = newRecordingId();
  const header = { ...parts.header, id };
  const file = putTogether({
    header,
    segments: parts.segments.slice(0, segments),
    ending: { ...parts.ending, played },
  });
  const path = join(data, "recordings", id);
  const time = Date.now() / 1000 - ageSeconds;
  mkdirSync(join(data, "recordings"), { recursive: true });
  for (const [ending, content] of [
    [".nexusfall", file.subarray(0, file.length - cutBy)],
    ...(claim ? [[".writing", claim]] : []),
  ]) {
    writeFileSync(path + ending, content);
    utimesSync(path + ending, time, time);
  }
  return id;
}

const filesIn = (data) => readdirSync(join(data, "recordings")).sort();

test("a round is served as it runs, and is listed once it is over", async () => {
  const server = await serverOn(scratchFolder());
  const room = await server.start({ name: "Ana", boss: "wyrm" });
  const { recording: id } = room.state;
  await expect.poll(() => server.json(`/replays/room/${room.roomId}`)).toEqual({ id, waiting: false });
  await fastForward(server, room, 5);
  await expect.poll(async () => (await server.get(`/replays/${id}/0`)).status).toBe(200);
  const [first, later] = [await server.get(`/replays/${id}/0`), await server.get(`/replays/${id}/50`)];
  expect(first.headers.get("Cache-Control")).toContain("immutable");
  expect([later.status, later.headers.get("Cache-Control")]).toEqual([204, "public, max-age=1"]);
  expect(await server.listed()).toEqual([]);

  winForBlue(room);
  await expect.poll(server.listed).toEqual([id]);
  await expect.poll(async () => (await server.json(`/replays/${id}/index`)).ending?.winner).toBe(0);
  const file = await server.bytes(`/replays/${id}.nexusfall`);
  const { roomId, state } = room;
  expect(await server.json("/api/replays")).toMatchObject([
    {
      id,
      roomId,
      mode: "raid",
      size: "skirmish",
      boss: "wyrm",
      bytes: file.length,
      seconds: expect.closeTo(state.time, 1),
    },
  ]);
  expect(Buffer.from(file).includes(Buffer.from(await first.arrayBuffer()))).toBe(true);
  expect(toText(await server.bytes(`/replays/${id}/${takeApart(file).segments.length}`))).toMatch(/^DONE/);

  room.send("rematch");
  await until(() => room.state.recording !== id);
  expect(room.state.recording).toMatch(/^[0-9a-z]{25}$/);
});

test("a private round is not listed, and holds no invitation, key, typed line or mark", async () => {
  const server = await serverOn(scratchFolder());
  const player = "a secret of some length";
  const room = await server.start({ private: true, player, name: "Ana" });
  const heard = [];
  for (const type of ["say", "mark", "answer"]) room.onMessage(type, () => heard.push(type));
  room.send("mark", { x: 5, y: 5 });
  room.send("say", { text: "my address is" });
  room.send("say", { phrase: "hello" });
  await until(() => heard.filter((type) => type === "say").length === 2);
  winForBlue(room);
  const { recording: id } = room.state;
  await expect.poll(async () => (await server.json(`/replays/${id}/index`)).ending?.winner).toBe(0);

  const content = JSON.stringify(takeApart(await server.bytes(`/replays/${id}.nexusfall`)));
  for (const kept of ['"Ana"', '"hello"']) expect(content).toContain(kept);
  for (const secret of [room.roomId, room.sessionId, player, "my address", '"mark'])
    expect(content).not.toContain(secret);
  expect(await server.listed()).toEqual([]);
});

test("a round that is left, or stopped with the server, is kept only from 30 s", async () => {
  const data = scratchFolder();
  const server = await serverOn(data);
  const [short, long] = [await server.start(), await server.visitor.create({ size: "skirmish", wait: true })];
  serverRoom(long).world.tick = 29.5 * 30;
  long.send("start");
  await until(() => long.state.time > 30);
  await short.leave();
  await server.stop();
  expect(filesIn(data)).toEqual([`${long.state.recording}.nexusfall`]);
  expect(takeApart(readFileSync(join(data, "recordings", filesIn(data)[0]))).ending).toMatchObject({
    winner: -1,
    played: true,
  });
});

test("what a killed process was writing is finished, and what a live one is writing is not", async () => {
  const data = scratchFolder();
  const deadPid = spawnSync(process.execPath, ["--version"]).pid;
  const here = (pid) => `${hostname()}  ${pid}`;
  const killed = store(data, { cutBy: 300, claim: here(deadPid) });
  const killedElsewhere = store(data, { cutBy: 300, claim: "another machine", ageSeconds: 60 });
  const running = [here(process.ppid), "another machine"].map((claim) => store(data, { cutBy: 300, claim }));
  store(data, { cutBy: 300, segments: 3, claim: here(deadPid) });
  store(data, { cutBy: 2000, segments: 0, claim: here(deadPid) });
  const server = await serverOn(data);

  const listings = await server.json("/api/replays");
  expect(listings.map(({ id }) => id)).toEqual([killed, killedElsewhere]);
  const file = await server.bytes(`/replays/${killed}.nexusfall`);
  expect(listings[0].bytes).toBe(file.length);
  expect(takeApart(file)).toMatchObject({
    segments: takeApart(SAMPLE)
      .segments.slice(0, -1)
      .map(({ summary }) => ({ summary })),
    ending: { winner: -1 },
  });
  for (const id of running) expect((await server.json(`/replays/${id}/index`)).ending).toBeNull();
  expect(filesIn(data)).toHaveLength(6);
});

test("past the caps, old rounds go, those of bots first, and nothing that is not ours", async () => {
  const data = scratchFolder();
  const fits = Math.floor(1e6 / putTogether(takeApart(SAMPLE)).length);
  const played = Array.from({ length: fits + 1 }, (_, age) => store(data, { ageSeconds: 100 + age }));
  store(data, { played: false });
  const strangers = [
    "notes.txt",
    "keep.nexusfall",
    `${newRecordingId()}.nexusfall`,
    `${newRecordingId()}.nexusfall`,
  ];
  strangers.forEach((name, place) => {
    const path = join(data, "recordings", name);
    writeFileSync(path, place % 2 ? SAMPLE : "Not a recording");
    utimesSync(path, 0, 0);
  });
  const server = await serverOn(data, { MAX_RECORDINGS_MB: "1", MAX_RECORDING_DAYS: "2" });
  expect(await server.listed()).toEqual(played.slice(0, fits));

  rmSync(join(data, "recordings", `${played[0]}.nexusfall`));
  const stale = store(data, { ageSeconds: 3 * DAY_SECONDS, segments: 1 });
  await expect.poll(server.listed).toEqual(played.slice(1, fits));
  await expect.poll(() => filesIn(data)).not.toContain(`${stale}.nexusfall`);
  expect(filesIn(data)).toEqual(expect.arrayContaining(strangers));
  expect((await server.get(`/replays/${played[0]}.nexusfall`)).status).toBe(404);
});

describe("the match goes on, and the log says so once", () => {
  async function stopsRecording(server, rounds, seconds) {
    const warn = vi.spyOn(server.host.log, "warn");
    for (let round = 0; round < rounds; round++) {
      const room = await server.start();
      await fastForward(null, room, seconds);
      await until(() => room.state.time > seconds + 0.2 && room.state.recording === "");
    }
    expect(warn.mock.calls.map(([, message]) => message)).toEqual(["recording has stopped"]);
    expect(await server.metric("nexusfall_recording_faults_total")).toBe(rounds);
    expect(await server.metric("nexusfall_errors_total")).toBe(0);
    expect(await server.listed()).toEqual([]);
  }

  test("if nothing can be written", async () => {
    const notAFolder = join(scratchFolder(), "file");
    writeFileSync(notAFolder, "");
    await stopsRecording(await serverOn(notAFolder), 2, 0);
  });

  test("if the disk does not answer", async () => {
    const server = await serverOn(scratchFolder());
    void server.host.recordings.writes.run(() => new Promise((resolve) => onTestFinished(resolve)));
    await stopsRecording(server, 1, 9);
  });
});

test("an error in the recorder ends the recording, and not the match", async () => {
  const server = await serverOn(scratchFolder());
  const room = await server.start();
  serverRoom(room).recorder.round.segment.add = () => expect.unreachable();
  await until(() => room.state.recording === "");
  await ticksPass(room, 3);
  expect(await server.metric("nexusfall_errors_total")).toBe(1);
});

test("with recordings off, nothing is stored", async () => {
  const data = join(scratchFolder(), "data");
  const server = await serverOn(data, { RECORDINGS: "off" });
  const room = await server.start();
  winForBlue(room);
  await until(() => room.state.phase === "over");
  expect([room.state.recording, await server.listed(), existsSync(data)]).toEqual(["", [], false]);
  expect(await server.json("/api/server")).toMatchObject({ unrecorded: true });
});

test("an address that names no recording is refused, and so is a flood", async () => {
  const data = scratchFolder();
  const id = store(data);
  const server = await serverOn(data, { MAX_REQUESTS_PER_MINUTE: "6" });
  const statuses = [];
  const missing = [
    `${newRecordingId()}/index`,
    `${id}/999`,
    "room/nobody",
    "room/constructor",
    "..%2F..%2Fpackage.json",
    `${id}/-1`,
  ];
  for (const path of [...missing, `${id}/0`, `${id}/0`, `${id}/0`])
    statuses.push((await server.get(`/replays/${path}`)).status);
  expect(statuses).toEqual([...missing.map(() => 404), 200, 200, 429]);
});
