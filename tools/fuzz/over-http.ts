import { LAB_ROOM, MATCH_ROOM } from "@nexusfall/shared/protocol/matchmaking";
import {
  chunkPath,
  filePath,
  indexPath,
  REPLAY_LIST_PATH,
  roomPath,
} from "@nexusfall/shared/recording/addresses";
import { badRequest, SOUND_OPTIONS, sendRaw } from "../../server/host/testing/bad-requests.ts";
import { mutateText, mutateValue } from "../../server/scenario/testing/mutate.ts";
import type { Target } from "./sender.ts";
import { inBatches, type Trial } from "./trial.ts";

const REQUESTS_AT_ONCE = Array.from({ length: 8 });
const SOUND_BODIES = [
  SOUND_OPTIONS,
  { daily: true, mode: "siege", name: "Ada" },
  { reconnectionToken: "a-token" },
];

export function fuzzRequests(
  trial: Trial,
  count: number,
  { url, roomId, recordingId }: Target,
): Promise<void> {
  return inBatches(count, 1, REQUESTS_AT_ONCE, async () => {
    const request = badRequest(trial.random, roomId, recordingId);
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
    `leave/${roomId}`,
    `reconnect/${roomId}`,
    `create/${LAB_ROOM}`,
  ];
  return inBatches(count, 1, REQUESTS_AT_ONCE, async () => {
    const body = JSON.stringify(mutateValue(trial.random.pick(SOUND_BODIES), trial.random));
    const answer = await trial.time(() => askToJoin(url, trial.random.pick(paths), body));
    if (answer.startsWith("500")) throw new Error(`${answer} for ${body}`);
  });
}

/** Followers of the running match, who ask for what is not there, or hang up in the middle of what is. */
export function fuzzFollowers(
  trial: Trial,
  count: number,
  { url, roomId, recordingId }: Target,
): Promise<void> {
  const { random } = trial;
  return inBatches(count, 1, REQUESTS_AT_ONCE, async () => {
    const sound = random.pick([
      REPLAY_LIST_PATH,
      roomPath(roomId),
      indexPath(recordingId),
      filePath(recordingId),
      chunkPath(recordingId, random.below(random.pick([2, 50, 999_999]))),
    ]);
    // The first slash stays, or the rest would be read as part of the port.
    const path = random.next() < 0.3 ? sound : `/${mutateText(sound.slice(1), random)}`;
    const hangsUp = random.next() < 0.3;
    const { status } = await trial.time(async () => {
      const response = await fetch(url + path, { redirect: "manual" });
      await (hangsUp ? response.body?.cancel() : response.arrayBuffer());
      return response;
    });
    if (status >= (path === sound ? 300 : 500))
      throw new Error(`status ${status} for ${JSON.stringify(path)}`);
  });
}

/** Resolves to the status and the refusal, if any. */
export async function askToJoin(url: string, path: string, body: string): Promise<string> {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(`${url}/matchmake/${path}`, { method: "POST", headers, body });
  const { error = "" } = (await response.json()) as { error?: string };
  return `${response.status} ${error}`;
}
