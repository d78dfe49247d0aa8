import { deflateSync, inflateSync } from "node:zlib";
import type { Random } from "@nexusfall/shared/math/random";
import { damaged } from "@nexusfall/shared/protocol/crowd-codec/testing/damage";
import { toBytes, toText } from "@nexusfall/shared/protocol/utf8";
import { joinBytes, jsonBlock, splitBlock } from "@nexusfall/shared/recording/bytes";
import { CHUNK_HEAD_BYTES, chunkHead, chunkOf, SIGNATURE } from "@nexusfall/shared/recording/chunks";
import { mutateValue } from "../../scenario/testing/mutate.ts";

// biome-ignore lint/suspicious/noExplicitAny: a test may put anything anywhere
type Json = any;

/** A recording taken apart, for a test to change. */
export interface Parts {
  header: Json;
  segments: { summary: Json; body: Json; crowd: Uint8Array }[];
  ending: Json;
}

const parse = (bytes: Uint8Array): Json => JSON.parse(toText(bytes));

export function takeApart(file: Uint8Array): Parts {
  const parts: Parts = { header: null, segments: [], ending: null };
  for (let at = SIGNATURE.length; at < file.length; ) {
    const { type, bytes } = chunkHead(file.subarray(at));
    const content = file.subarray(at + CHUNK_HEAD_BYTES, at + bytes);
    at += bytes;
    if (type === "HEAD") parts.header = parse(inflateSync(content));
    if (type === "DONE") parts.ending = parse(content);
    if (type !== "SEGM") continue;
    const [summary, packed] = splitBlock(content, type);
    // Not a Buffer, whose `slice` is no copy: damage to one file would stay in all that follow.
    const [body, crowd] = splitBlock(new Uint8Array(inflateSync(packed)), type);
    parts.segments.push({ summary: parse(summary), body: parse(body), crowd });
  }
  return parts;
}

export function putTogether({ header, segments, ending }: Parts): Uint8Array {
  return joinBytes([
    SIGNATURE,
    chunkOf("HEAD", [deflateSync(JSON.stringify(header))]),
    ...segments.map(({ summary, body, crowd }) =>
      chunkOf("SEGM", [...jsonBlock(summary), deflateSync(joinBytes([...jsonBlock(body), crowd]))]),
    ),
    chunkOf("DONE", [toBytes(JSON.stringify(ending).padEnd(248))]),
  ]);
}

/** One segment of a recording, with a fault. Most are inside the packing, whose checksum would stop any other. */
export function spoiled(sound: Parts, random: Random): Uint8Array {
  const segment = { ...random.pick(sound.segments) };
  const parts = { ...sound, segments: [segment] };
  const mutate = (value: Json): Json => mutateValue(value, random);
  const roll = random.next();
  if (roll < 0.15) return damaged(random, putTogether(parts));
  if (roll < 0.25) segment.crowd = damaged(random, segment.crowd);
  else if (roll < 0.3) segment.summary = mutate(segment.summary);
  else if (roll < 0.33) parts.ending = mutate(parts.ending);
  else if (roll < 0.4) parts.header = mutate(parts.header);
  else if (roll < 0.55) parts.header = { ...parts.header, rules: mutate(parts.header.rules) };
  else if (roll < 0.7) segment.body = mutate(segment.body);
  else segment.body = { ...segment.body, tables: mutate(segment.body.tables) };
  return putTogether(parts);
}

/** A small file whose first segment unpacks to this many bytes. */
export function bomb({ header, segments: [{ summary }] }: Parts, bytes: number): Uint8Array {
  return joinBytes([
    SIGNATURE,
    chunkOf("HEAD", [deflateSync(JSON.stringify(header))]),
    chunkOf("SEGM", [...jsonBlock(summary), deflateSync(new Uint8Array(bytes))]),
  ]);
}
