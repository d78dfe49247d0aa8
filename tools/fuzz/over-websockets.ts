import { setTimeout as sleep } from "node:timers/promises";
import { DEFAULT_TUNING } from "@nexusfall/shared/content/boss";
import { MODE_NAMES } from "@nexusfall/shared/content/match";
import type { LabCommands } from "@nexusfall/shared/protocol/lab";
import { Protocol } from "colyseus.js";
import { badFrame, SOUND_MESSAGES } from "../../server/rooms/testing/bad-frames.ts";
import { mutateValue } from "../../server/scenario/testing/mutate.ts";
import { badScenarioFile, soundScenario } from "./scenario-files.ts";
import { Sender, type Target } from "./sender.ts";
import { inBatches, type Trial } from "./trial.ts";

/** Under the Lab's rate of frames. A match's is lower, so there each sender is replaced within its burst. */
const IN_BURSTS = { frames: 200, ms: 550 };
/** Under a match's rate, and spread over enough ticks for the match to change. */
const STEADILY = { frames: 20, ms: 220 };
const MATCH_SENDERS = 9;
/** Keeps each Lab under its limit on loads. */
const LOAD_MS = 60;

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
  { frames, ms }: typeof IN_BURSTS,
  sendOne: (sender: Sender) => void,
): Promise<void> {
  return inBatches(count, frames, senders, async (sender, size) => {
    for (let frame = 0; frame < size; frame++) sendOne(sender);
    await trial.time(() => sender.caughtUp());
    await sleep(ms);
  });
}

/** From players and, once the seats are taken, spectators. */
export async function fuzzFrames(trial: Trial, count: number, target: Target): Promise<void> {
  const most = MATCH_SENDERS * 4 * IN_BURSTS.frames;
  for (let sent = 0; sent < count; sent += most)
    await sendFrames(trial, Math.min(most, count - sent), target);
}

function sendFrames(trial: Trial, count: number, target: Target): Promise<void> {
  return withSenders(
    MATCH_SENDERS,
    () => Sender.inMatch(target),
    (senders) =>
      sendPaced(trial, count, senders, IN_BURSTS, (sender) => {
        let frame = badFrame(trial.random);
        // Its answer would pass for the one that `caughtUp` waits for.
        while (frame[0] === Protocol.PING) frame = badFrame(trial.random);
        sender.sendFrame(frame);
      }),
  );
}

const SOUND_MATCH_MESSAGES = [
  ...Object.entries(SOUND_MESSAGES),
  ["seat", { team: "blue" }],
  ["say", { text: "Hold the middle" }],
] as const;

/** From the leader, the players and a spectator of a private match of each mode. Then the leader removes the rest. */
export async function fuzzMatchMessages(trial: Trial, count: number, target: Target): Promise<void> {
  const { random } = trial;
  for (const mode of MODE_NAMES) {
    const leader = await Sender.inNewMatch(target, { mode, size: "skirmish", private: true, wait: true });
    const join = (): Promise<Sender> => Sender.inMatch({ url: target.url, roomId: leader.room.roomId });
    await withSenders(MATCH_SENDERS - 1, join, async (others) => {
      await sendPaced(trial, count / MODE_NAMES.length, [leader, ...others], STEADILY, ({ room }) => {
        const [name, payload] = random.pick(SOUND_MATCH_MESSAGES);
        room.send(name, random.next() < 0.4 ? payload : mutateValue(payload, random));
      });
      for (const { room, closed } of others) {
        leader.room.send("remove", { sessionId: room.sessionId });
        const how = await trial.time(() => closed);
        if (!how.includes("removed")) throw new Error(`someone who was removed was told "${how}"`);
      }
    });
    await leader.leave();
  }
}

export function fuzzLabCommands(trial: Trial, count: number, target: Target): Promise<void> {
  return withSenders(
    3,
    () => Sender.inLab(target),
    async (senders) => {
      await Promise.all(
        senders.map((sender) => sender.load(Buffer.from(JSON.stringify(soundScenario(trial.random))))),
      );
      await sendPaced(trial, count, senders, IN_BURSTS, ({ room }) => {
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
