import type * as z from "zod/mini";
import { toBytes, toText } from "../protocol/utf8.ts";
import { RecordingError } from "./fault.ts";
import { maxUnpacked } from "./limits.ts";

// Both Node and browsers have this, and this package takes its types from neither.
declare const DecompressionStream: new (
  format: "deflate",
) => {
  writable: { getWriter(): { write(bytes: Uint8Array): Promise<void>; close(): Promise<void> } };
  readable: { getReader(): { read(): Promise<{ value?: Uint8Array }>; cancel(): Promise<void> } };
};

/** A browser unpacks all that it is given at once, which could come to a thousand times as much. */
const PACKED_AT_ONCE = 8192;

export function joinBytes(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/** Four bytes, the highest first. */
export function wordOf(value: number): Uint8Array {
  return Uint8Array.of(value >>> 24, value >>> 16, value >>> 8, value);
}

export function wordAt(bytes: Uint8Array, at: number): number {
  return ((bytes[at] << 24) | (bytes[at + 1] << 16) | (bytes[at + 2] << 8) | bytes[at + 3]) >>> 0;
}

/** A value as JSON after its length, for something else to follow. */
export function jsonBlock(value: unknown): Uint8Array[] {
  const json = toBytes(JSON.stringify(value));
  return [wordOf(json.length), json];
}

export function splitBlock(bytes: Uint8Array, what: string): [json: Uint8Array, rest: Uint8Array] {
  const end = 4 + wordAt(bytes, 0);
  if (end > bytes.length) throw new RecordingError("damaged", `${what} runs past its end`);
  return [bytes.subarray(4, end), bytes.subarray(end)];
}

export function parseJson<Value>(bytes: Uint8Array, form: z.ZodMiniType<Value>, what: string): Value {
  let json: unknown;
  try {
    json = JSON.parse(toText(bytes));
  } catch {
    throw new RecordingError("damaged", `${what} is not JSON`);
  }
  const { data, error } = form.safeParse(json);
  if (error)
    throw new RecordingError(
      "damaged",
      `${what} has a bad ${error.issues[0].path.join(".").slice(0, 80) || "form"}`,
    );
  return data;
}

/** Inflates a zlib stream, and stops as soon as that passes the limit. */
export async function unpack(packed: Uint8Array, what: string): Promise<Uint8Array> {
  const limit = maxUnpacked(packed.length);
  const stream = new DecompressionStream("deflate");
  const [writer, reader] = [stream.writable.getWriter(), stream.readable.getReader()];
  const parts: Uint8Array[] = [];
  let length = 0;
  async function feed(): Promise<void> {
    for (let at = 0; at < packed.length && length <= limit; at += PACKED_AT_ONCE)
      await writer.write(packed.subarray(at, at + PACKED_AT_ONCE));
    await writer.close();
  }
  // Whatever goes wrong there is reported to the reader too.
  feed().catch(() => {});
  while (length <= limit) {
    const { value } = await reader.read().catch(() => {
      throw new RecordingError("damaged", `${what} does not unpack`);
    });
    if (!value) return joinBytes(parts);
    parts.push(value);
    length += value.length;
  }
  reader.cancel().catch(() => {});
  throw new RecordingError("tooLarge", `${what} unpacks to over ${limit} bytes`);
}
