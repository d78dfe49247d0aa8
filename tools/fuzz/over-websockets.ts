import { setTimeout as sleep } from "node:timers/promises";
import { DEFAULT_TUNING } from "@nexusfall/shared/content/boss";
import { DEFAULT_SETUP } from "@nexusfall/shared/content/match";
import type { LabCommands } from "@nexusfall/shared/protocol/lab";
import { type JoinOptions, LAB_ROOM, MATCH_ROOM } from "@nexusfall/shared/protocol/matchmaking";
import { Protocol } from "colyseus.js";
import { badRequest, sendRaw } from "../../server/host/testing/bad-requests.ts";
import { badFrame } from "../../server/rooms/testing/bad-frames.ts";
import { mutateValue } from "../../server/scenario/testing/mutate.ts";
import { badScenarioFile, SOUND_SCENARIO } from "./scenario-files.ts";
import { Sender, type Target } from "./sender.ts";
import { inBatches, type Trial } from "./trial.ts";

/** Under the Lab's rate of frames. A match's is lower, so there each sender is replaced within its burst. */
const FRAMES_A_BATCH = 200;
const BATCH_MS = 550;
const MATCH_SENDERS = 9;
/** Keeps each Lab under its limit on loads. */
const LOAD_MS = 60;
const REQUESTS_AT_ONCE = Array.from({ length: 8 });

const SOUND_COMMANDS: LabCommands = {
  load: new Uint8Array(),
  restart: undefined,
  pause: false,
  step: undefined,
  speed: 2,
  show: "flocking",
  tune: DEFAULT_TUNING,
  watch: { view: { x: 20, y: 12, width: 40, height: 24 }, unit: 3, allUnits: true, flow: true },
};
const SOUND_OPTIONS: JoinOptions = {
  ...DEFAULT_SETUP,
  name: "Ada",
  private: false,
  spectate: true,
  wait: false,
  team: "red",
  build: "",
};

async function withSenders(
  count: number,
  open: () => Promise<Sender>,
  use: (senders: Sender[]) => Promise<void>,
): Promise<void> {
  const senders = await Promise.all(Array.from({ length: count }, open));
  await use(senders);
  await Promise.all(senders.map((sender) => sender.leave()));
}

function sendPaced(
  trial: Trial,
  count: number,
  senders: Sender[],
  sendOne: (sender: Sender) => void,
): Promise<void> {
  return inBatches(count, FRAMES_A_BATCH, senders, async (sender, size) => {
    for (let frame = 0; frame < size; frame++) sendOne(sender);
    await trial.time(() => sender.caughtUp());
    await sleep(BATCH_MS);
  });
}

/** From players and, once the seats are taken, spectators. */
export async function fuzzFrames(trial: Trial, count: number, target: Target): Promise<void> {
  const most = MATCH_SENDERS * 4 * FRAMES_A_BATCH;
  for (let sent = 0; sent < count; sent += most)
    await sendFrames(trial, Math.min(most, count - sent), target);
}

function sendFrames(trial: Trial, count: number, target: Target): Promise<void> {
  return withSenders(
    MATCH_SENDERS,
    () => Sender.inMatch(target),
    (senders) =>
      sendPaced(trial, count, senders, (sender) => {
        let frame = badFrame(trial.random);
        // Its answer would pass for the one that `caughtUp` waits for.
        while (frame[0] === Protocol.PING) frame = badFrame(trial.random);
        sender.sendFrame(frame);
      }),
  );
}

export function fuzzLabCommands(trial: Trial, count: number, target: Target): Promise<void> {
  return withSenders(
    3,
    () => Sender.inLab(target),
    async (senders) => {
      await Promise.all(senders.map((sender) => sender.load(Buffer.from(JSON.stringify(SOUND_SCENARIO)))));
      await sendPaced(trial, count, senders, ({ room }) => {
        const [name, payload] = trial.random.pick(Object.entries(SOUND_COMMANDS));
        // A few sound ones keep the Lab changing under the rest.
        room.send(name, trial.random.next() < 0.05 ? payload : mutateValue(payload, trial.random));
      });
    },
  );
}

export function fuzzLabFiles(trial: Trial, count: number, target: Target): Promise<void> {
  return withSenders(
    3,
    () => Sender.inLab(target),
    (senders) =>
      inBatches(count, 1, senders, async (sender) => {
        await trial.time(() => sender.load(badScenarioFile(trial.random)));
        await sleep(LOAD_MS);
      }),
  );
}

export function fuzzRequests(trial: Trial, count: number, { url, roomId }: Target): Promise<void> {
  return inBatches(count, 1, REQUESTS_AT_ONCE, async () => {
    const request = badRequest(trial.random, roomId);
    const status = await trial.time(() => sendRaw(Number(new URL(url).port), request));
    if (status === 500) throw new Error(`status 500 for ${JSON.stringify(request.toString("latin1"))}`);
  });
}

export function fuzzJoinOptions(trial: Trial, count: number, { url, roomId }: Target): Promise<void> {
  const paths = [
    `create/${MATCH_ROOM}`,
    `join/${MATCH_ROOM}`,
    `joinOrCreate/${MATCH_ROOM}`,
    `joinById/${roomId}`,
    `create/${LAB_ROOM}`,
  ];
  return inBatches(count, 1, REQUESTS_AT_ONCE, async () => {
    const body = JSON.stringify(mutateValue(SOUND_OPTIONS, trial.random));
    const answer = await trial.time(() => askToJoin(url, trial.random.pick(paths), body));
    if (answer.startsWith("500")) throw new Error(`${answer} for ${body}`);
  });
}

/** Resolves to the status and the refusal, if any. */
export async function askToJoin(url: string, path: string, body: string): Promise<string> {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(`${url}/matchmake/${path}`, { method: "POST", headers, body });
  const { error = "" } = (await response.json()) as { error?: string };
  return `${response.status} ${error}`;
}
