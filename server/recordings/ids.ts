import { randomBytes } from "node:crypto";

const ID_LENGTH = 25;

/** Small letters and digits, which every file system keeps apart. */
export const ID_PATTERN = `[0-9a-z]{${ID_LENGTH}}`;

/** 128 random bits: the id is all that keeps a private round private. */
export function newRecordingId(): string {
  return BigInt(`0x${randomBytes(16).toString("hex")}`)
    .toString(36)
    .padStart(ID_LENGTH, "0");
}
