// What Colyseus's frames look like, which it does not document. `rooms/guards.test.ts` sends real and bad ones.
import { decode } from "@colyseus/schema";
import { Protocol } from "colyseus";
import { addExtension, unpack } from "msgpackr";
import { faultInInput } from "./inputs.ts";

// Through its extensions' references, 500 bytes can unpack into days of work. Our clients use none: records, in
// which the SDK sends objects, and type 0, which is `undefined`, are not affected.
for (let type = 1; type <= 255; type++) {
  addExtension({
    type,
    unpack(): never {
      throw new Error("MessagePack extensions are not accepted.");
    },
  });
}

/** The decoder compiles a function for each shape of record. Our clients' messages have at most two. */
const MAX_RECORD_SHAPES = 4;
const RECORD_SHAPE = /[\xd4\xd5]\x72/g;
/** A payload that starts with one of these is plain bytes, whatever they look like. */
const BYTES_MARKERS = [0xc4, 0xc5, 0xc6];

/**
 * Why a client's frame must not reach Colyseus's decoders, or null if it may. They trust lengths: an
 * unreliable input with a negative one spins the process for ever. So only what our clients send passes.
 */
export function faultIn(frame: Buffer, knowsMessage: (type: string) => boolean): string | null {
  switch (frame[0]) {
    case Protocol.JOIN_ROOM:
    case Protocol.LEAVE_ROOM:
    case Protocol.PING:
      return null;
    case Protocol.ROOM_INPUT_RELIABLE:
      return faultInInput(frame);
    case Protocol.ROOM_DATA:
      return faultInMessage(frame, knowsMessage);
    default:
      return frame.length === 0 ? "The frame is empty." : `Frames of type ${frame[0]} are not accepted.`;
  }
}

function faultInMessage(frame: Buffer, knowsMessage: (type: string) => boolean): string | null {
  try {
    const cursor = { offset: 1 };
    if (!decode.stringCheck(frame, cursor) || !knowsMessage(decode.string(frame, cursor))) {
      return "There is no message of that name.";
    }
    const payload = frame.subarray(cursor.offset);
    if (recordShapesIn(payload) > MAX_RECORD_SHAPES) return "The message has too many shapes of record.";
    if (payload.length > 0) unpack(payload);
    return null;
  } catch {
    return "The message is not valid MessagePack.";
  }
}

function recordShapesIn(payload: Buffer): number {
  if (BYTES_MARKERS.includes(payload[0])) return 0;
  return payload.toString("latin1").match(RECORD_SHAPE)?.length ?? 0;
}
