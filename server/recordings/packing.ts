import { promisify } from "node:util";
import { deflate } from "node:zlib";
import { toBytes } from "@nexusfall/shared/protocol/utf8";
import { joinBytes, jsonBlock } from "@nexusfall/shared/recording/bytes";
import { chunkOf, SIGNATURE } from "@nexusfall/shared/recording/chunks";
import type { Header } from "@nexusfall/shared/recording/header";
import { maxUnpacked } from "@nexusfall/shared/recording/limits";
import type { Summary } from "@nexusfall/shared/recording/summary";

/** On another thread, and in one go. */
async function pack(bytes: Uint8Array, level = 6): Promise<Uint8Array> {
  // Less memory makes shorter blocks, so the crowd's frames and the tables get codes of their own.
  const packed = await promisify(deflate)(bytes, { level, memLevel: 5, chunkSize: bytes.length + 64 });
  // A reader would take what packs too well for a trap.
  return level > 0 && bytes.length > maxUnpacked(packed.length) ? pack(bytes, 0) : packed;
}

export async function packHeader(header: Header): Promise<Uint8Array> {
  return joinBytes([SIGNATURE, chunkOf("HEAD", [await pack(toBytes(JSON.stringify(header)))])]);
}

export async function packSegment(summary: Summary, body: Uint8Array): Promise<Uint8Array> {
  return chunkOf("SEGM", [...jsonBlock(summary), await pack(body)]);
}
