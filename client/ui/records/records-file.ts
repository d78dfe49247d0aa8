import { type MatchRecord, RECORDS_VERSION, readRecord } from "./match-record.ts";

const FORMAT = "nexusfall-records";
/** More than a browser would store. */
const MAX_FILE_BYTES = 10_000_000;

/** Why a file was turned down whole. `match` counts from 1. */
export type FileFault =
  | { fault: "notOurs" | "newer" | "tooLarge" | "unreadable" }
  | { fault: "damaged"; match: number; field: string };

export function writeRecordsFile(matches: readonly MatchRecord[]): string {
  return `${JSON.stringify({ format: FORMAT, version: RECORDS_VERSION, matches }, null, 2)}\n`;
}

export async function readRecordsFile(file: Blob): Promise<MatchRecord[] | FileFault> {
  if (file.size > MAX_FILE_BYTES) return { fault: "tooLarge" };
  let content: Record<string, unknown>;
  try {
    content = Object(JSON.parse(await file.text()));
  } catch {
    return { fault: "unreadable" };
  }
  const { format, version, matches } = content;
  if (format === FORMAT && Number(version) > RECORDS_VERSION) return { fault: "newer" };
  if (format !== FORMAT || version !== RECORDS_VERSION || !Array.isArray(matches))
    return { fault: "notOurs" };
  const records = matches.map(readRecord);
  const bad = records.findIndex((record) => typeof record === "string");
  return bad < 0
    ? (records as MatchRecord[])
    : { fault: "damaged", match: bad + 1, field: records[bad] as string };
}
