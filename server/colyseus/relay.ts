// Frames made in one process and sent to a client from another. Colyseus has no way to do that but its own.
import "./buffer-size.ts";
import { Encoder, type Schema } from "@colyseus/schema";
import { type Client, getMessageBytes, Protocol } from "colyseus";

/** Changes nothing, and shows that the link is up. */
export const EMPTY_PATCH = Uint8Array.of(Protocol.ROOM_STATE_PATCH);

/** Gives a function that encodes what has changed in `state`. The first patch fits a fresh state of its class. */
export function patchesOf(state: Schema): () => Uint8Array {
  const encoder = new Encoder(state);
  return () => {
    const patch = Buffer.concat([EMPTY_PATCH, encoder.encode()]);
    encoder.discardChanges();
    return patch;
  };
}

export function messageFrame(type: string, payload: unknown): Uint8Array {
  return getMessageBytes.raw(Protocol.ROOM_DATA, type, payload);
}

export function bytesFrame(type: string, bytes: Uint8Array): Uint8Array {
  return getMessageBytes.raw(Protocol.ROOM_DATA_BYTES, type, undefined, bytes);
}

/** `enqueueRaw` holds the frame until the client has confirmed its join and has the room's own state. */
export function relay(client: Client, frame: Uint8Array): void {
  client.enqueueRaw(frame);
}
