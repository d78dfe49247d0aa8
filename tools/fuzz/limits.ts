import { LAB_LIMITS } from "@nexusfall/shared/protocol/lab";
import { MATCH_ROOM } from "@nexusfall/shared/protocol/matchmaking";
import { Protocol } from "colyseus.js";
import { askToJoin } from "./over-http.ts";
import { Sender, type Target } from "./sender.ts";
import type { Trial } from "./trial.ts";

/** One input past a limit. `exceed` times it, and resolves to the server's answer. */
interface Excess {
  name: string;
  refusal: RegExp;
  exceed(trial: Trial, target: Target): Promise<string>;
}

function body(text: string): Excess["exceed"] {
  return (trial, { url }) => trial.time(() => askToJoin(url, `create/${MATCH_ROOM}`, text));
}

function frames(count: number, length: number): Excess["exceed"] {
  return async (trial, target) => {
    const sender = await Sender.inMatch(target);
    const frame = new Uint8Array(length).fill(Protocol.ROOM_INPUT_RELIABLE);
    return trial.time(() => {
      for (let sent = 0; sent < count; sent++) sender.sendFrame(frame);
      return sender.closed;
    });
  };
}

function labFile(text: string): Excess["exceed"] {
  return async (trial, target) => {
    const sender = await Sender.inLab(target);
    const verdict = await trial.time(() => sender.load(Buffer.from(text)));
    await sender.leave();
    return "problem" in verdict ? verdict.problem : "accepted";
  };
}

/** The rooms are left to lapse, so this comes last. */
async function tooManyRooms(trial: Trial, target: Target): Promise<string> {
  let answer = "200";
  for (let rooms = 0; rooms < 100 && answer.startsWith("200"); rooms++)
    answer = await body('{"wait":true}')(trial, target);
  return answer;
}

const HORDE = { team: "red", kind: "soldier", x: 100, y: 100, rows: 100, columns: 100, spacing: 1 };

// biome-ignore format: a table
export const EXCESSES: Excess[] = [
  { name: "A body of 100 kB",             refusal: /^413 tooLarge/,  exceed: body(`{"name":"${"x".repeat(100_000)}"}`) },
  { name: "A body nested 2,000 deep",     refusal: /^400 /,          exceed: body("[".repeat(2000) + "]".repeat(2000)) },
  { name: "A name of 1,000 characters",   refusal: /^400 .*name/,    exceed: body(`{"name":"${"x".repeat(1000)}"}`) },
  { name: "A frame of 5 kB",              refusal: /tooLarge/,       exceed: frames(1, 5000) },
  { name: "A frame of 1 MB",              refusal: /^1009/,          exceed: frames(1, 1_000_000) },
  { name: "2,000 frames at once",         refusal: /tooFast/,        exceed: frames(2000, 1) },
  { name: "A Lab file a byte too long",   refusal: /the Lab takes/,  exceed: labFile("{}".padEnd(LAB_LIMITS.fileBytes + 1)) },
  { name: "A Lab file nested 100,000 deep", refusal: /nested/,       exceed: labFile("[".repeat(100_000)) },
  { name: "A Lab file of 10,000 units",   refusal: /units/,          exceed: labFile(JSON.stringify({ arena: { width: 200, height: 200 }, units: [HORDE] })) },
  { name: "Match after match from one address", refusal: /^429 tooManyRooms/, exceed: tooManyRooms },
];
