import { randomBytes } from "node:crypto";
import { ID_LENGTH } from "@nexusfall/shared/recording/addresses";

/** 128 random bits: the id is all that keeps a private round private. */
export function newRecordingId(): string {
  return BigInt(`0x${randomBytes(16).toString("hex")}`)
    .toString(36)
    .padStart(ID_LENGTH, "0");
}
