import { promisify } from "node:util";
import { deflate } from "node:zlib";
import { joinBytes, jsonBlock } from "@nexusfall/shared/recording/bytes";
import { chunkOf, SIGNATURE } from "@nexusfall/shared/recording/chunks";
import type { Header } from "@nexusfall/shared/recording/header";
import type { Summary } from "@nexusfall/shared/recording/summary";

/** On another thread, and in one go. */
function pack(bytes: Uint8Array | string): Promise<Uint8Array> {
  return promisify(deflate)(bytes, { level: 4, chunkSize: bytes.length + 64 });
}

export async function packHeader(header: Header): Promise<Uint8Array> {
  return joinBytes([SIGNATURE, chunkOf("HEAD", [await pack(JSON.stringify(header))])]);
}

export async function packSegment(summary: Summary, body: Uint8Array): Promise<Uint8Array> {
  return chunkOf("SEGM", [...jsonBlock(summary), await pack(body)]);
}
