// A file is a signature and a run of chunks. Each chunk is four letters that say what it is, a length, and that many bytes.

import { toBytes, toText } from "../protocol/utf8.ts";
import { joinBytes, wordAt, wordOf } from "./bytes.ts";
import { RecordingError } from "./fault.ts";

const FORMAT_VERSION = 1;

/** The line ends and the high byte show a transfer that took the file for text. */
const MAGIC = joinBytes([Uint8Array.of(0x89), toBytes("NEXUSFALL\r\n")]);
export const SIGNATURE = joinBytes([MAGIC, wordOf(FORMAT_VERSION)]);

export const CHUNK_HEAD_BYTES = 8;
export type ChunkType = "HEAD" | "SEGM" | "DONE";

/** The `DONE` chunk is padded to this, head and all, so that it can be read without those before it. */
export const ENDING_BYTES = 256;

export function chunkOf(type: ChunkType, parts: readonly Uint8Array[]): Uint8Array {
  const length = parts.reduce((sum, part) => sum + part.length, 0);
  return joinBytes([toBytes(type), wordOf(length), ...parts]);
}

export function endingChunk(ending: object): Uint8Array {
  return chunkOf("DONE", [toBytes(JSON.stringify(ending).padEnd(ENDING_BYTES - CHUNK_HEAD_BYTES))]);
}

/** Of the chunk that these bytes begin. `bytes` counts its head too. */
export function chunkHead(start: Uint8Array): { type: string; bytes: number } {
  return { type: toText(start.subarray(0, 4)), bytes: CHUNK_HEAD_BYTES + wordAt(start, 4) };
}

/** Gives the version of the file that these bytes begin, if this build can read it. */
export function checkSignature(start: Uint8Array): number {
  if (start.length === 0) throw new RecordingError("notOurs", "it is empty");
  if (start.some((byte, at) => at < MAGIC.length && byte !== MAGIC[at]))
    throw new RecordingError("notOurs", "it does not begin as one does");
  if (start.length < SIGNATURE.length) throw new RecordingError("truncated", "it ends in its first bytes");
  const version = wordAt(start, MAGIC.length);
  if (version === 0) throw new RecordingError("damaged", "it has no version");
  if (version > FORMAT_VERSION)
    throw new RecordingError(
      "newer",
      `its format is ${version}, and this version reads up to ${FORMAT_VERSION}`,
    );
  return version;
}
