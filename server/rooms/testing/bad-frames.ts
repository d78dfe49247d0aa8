import { Protocol } from "@colyseus/core";
import type { Random } from "@nexusfall/shared/math/random";
import { KEYFRAME, type MatchMessages } from "@nexusfall/shared/protocol/messages";
import { pack } from "msgpackr";

/** One of each that a match takes. */
export const SOUND_MESSAGES: MatchMessages & { [KEYFRAME]: undefined } = {
  seat: { team: "red" },
  swap: { offer: true },
  rename: { name: "Ada" },
  class: { class: "mage" },
  upgrade: { choice: 2 },
  start: undefined,
  rematch: undefined,
  mark: { x: 40, y: 20 },
  say: { phrase: "help" },
  remove: { sessionId: "nobody" },
  [KEYFRAME]: undefined,
};
const MESSAGE_NAMES = [...Object.keys(SOUND_MESSAGES), "constructor", "*", ""];
/** MessagePack's and the schema's markers of length, the bytes most likely to hurt a decoder. */
const SHARP_BYTES = [0, 0x7f, 0x80, 0xc1, 0xc7, 0xc9, 0xca, 0xcb, 0xd2, 0xd4, 0xd8, 0xdb, 0xdd, 0xdf, 0xff];
const ODD_VALUES = [null, true, -1, 1e308, NaN, "", "red", "\ud800", "x".repeat(300), [], {}, 2n ** 63n];

function junk(random: Random): number[] {
  const byte = (): number => (random.next() < 0.5 ? random.pick(SHARP_BYTES) : random.below(256));
  return Array.from({ length: random.below(random.pick([4, 16, 200])) }, byte);
}

function oddValue(random: Random, depth = 0): unknown {
  if (depth > 2 || random.next() < 0.5) return random.pick(ODD_VALUES);
  return { [random.pick(["team", "name", "__proto__", "x"])]: oddValue(random, depth + 1) };
}

/** A frame of any opcode, or a near miss of a real one. Never a plain leave, which would end the run. */
export function badFrame(random: Random): Uint8Array {
  const message = [Protocol.ROOM_DATA, ...pack(random.pick(MESSAGE_NAMES))];
  const inputField = [128 + random.below(9), ...junk(random).slice(0, 4)];
  const frame = random.pick([
    [random.below(256), ...junk(random)],
    [...message, ...junk(random)],
    [...message, ...pack(oddValue(random))],
    [Protocol.ROOM_INPUT_RELIABLE, ...inputField],
  ]);
  return frame[0] === Protocol.LEAVE_ROOM ? badFrame(random) : Uint8Array.from(frame);
}
