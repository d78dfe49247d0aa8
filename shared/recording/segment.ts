import * as z from "zod/mini";
import { KNOTS } from "../protocol/boss-path.ts";
import { parseJson, splitBlock, unpack } from "./bytes.ts";
import { CHUNK_HEAD_BYTES } from "./chunks.ts";
import { readColumns } from "./columns.ts";
import { RecordingError } from "./fault.ts";
import { listOf, nameForm, wholeUpTo } from "./figures.ts";
import { summaryIn } from "./file-reader.ts";
import type { Header } from "./header.ts";
import { LIMITS } from "./limits.ts";
import type { Summary } from "./summary.ts";
import { type Item, LISTS, type ListName, type Row, TABLES, type TableName } from "./tables.ts";

const MAX_PIECES = 64;

function columnsUpTo(entries: number): z.ZodMiniType<Record<string, unknown[]>> {
  return z.record(
    z.string(),
    z.custom<unknown[]>((value) => Array.isArray(value) && value.length <= entries),
  );
}

const ticks = wholeUpTo(LIMITS.ticksInSegment);
/** `from` counts from the segment's first tick. */
const rowForm = z.object({ key: nameForm, from: ticks, ticks, columns: columnsUpTo(LIMITS.ticksInSegment) });
const listForm = z.object({ items: wholeUpTo(LIMITS.itemsInList), columns: columnsUpTo(LIMITS.itemsInList) });

const bodyForm = z.object({
  tables: z.record(z.string(), listOf(rowForm, LIMITS.rowsInTable)),
  lists: z.record(z.string(), listForm),
  /** The length of each piece. */
  keyframe: listOf(wholeUpTo(LIMITS.unpackedBytes), MAX_PIECES),
});
export type SegmentBody = z.infer<typeof bodyForm>;

/** The rows that there are at one tick, by table and key. */
export type Tables = { [Name in TableName]: Map<string, Row<Name>> };
export type Lists = { [Name in ListName]: Item<Name>[] };

interface ReadRow {
  key: string;
  from: number;
  ticks: number;
  at(place: number): unknown;
}

function isAlive({ from, ticks }: ReadRow, place: number): boolean {
  return from <= place && place < from + ticks;
}

/** A few seconds of a recording, unpacked and checked. */
export class Segment {
  readonly firstTick: number;
  readonly lastTick: number;
  readonly lists: Lists;
  /** The crowd at the first tick, and the frames that change it. */
  readonly keyframe: Uint8Array[];
  readonly frames: { tick: number; bytes: Uint8Array }[];
  private readonly tables: Map<string, ReadRow[]>;

  private constructor({ scales }: Header, summary: Summary, body: SegmentBody, crowd: Uint8Array) {
    this.firstTick = summary.firstTick;
    this.lastTick = summary.firstTick + summary.ticks - 1;
    const tables = Object.entries(TABLES).map(([name, columns]): [string, ReadRow[]] => [
      name,
      (body.tables[name] ?? []).map((row) => ({
        ...row,
        at: readColumns(columns, row.columns, scales[name]),
      })),
    ]);
    this.tables = new Map(tables);
    const lists = Object.entries(LISTS).map(([name, columns]) => {
      const list = body.lists[name] ?? { items: 0, columns: {} };
      const at = readColumns(columns, list.columns, scales[name]);
      return [name, Array.from({ length: list.items }, (_, place) => at(place))];
    });
    this.lists = Object.fromEntries(lists);

    let used = 0;
    const take = (length: number): Uint8Array => {
      used += length;
      if (used > crowd.length) throw new RecordingError("damaged", "a segment's crowd runs past its end");
      return crowd.subarray(used - length, used);
    };
    this.keyframe = body.keyframe.map(take);
    this.frames = this.lists.frames.map(({ tick, bytes }, place, frames) => {
      if (tick <= (frames[place - 1]?.tick ?? this.firstTick) || tick > this.lastTick)
        throw new RecordingError("damaged", "a segment's frames are out of order");
      return { tick, bytes: take(bytes) };
    });
  }

  /** From a whole `SEGM` chunk. */
  static async read(header: Header, chunk: Uint8Array): Promise<Segment> {
    const what = "a segment";
    const [, packed] = splitBlock(chunk.subarray(CHUNK_HEAD_BYTES), what);
    const [json, crowd] = splitBlock(await unpack(packed, what), what);
    return new Segment(header, summaryIn(chunk), parseJson(json, bodyForm, what), crowd);
  }

  rowAt<Name extends TableName>(table: Name, key: string, tick: number): Row<Name> | undefined {
    const place = tick - this.firstTick;
    const row = this.tables.get(table)?.find((row) => row.key === key && isAlive(row, place));
    return row?.at(place - row.from) as Row<Name> | undefined;
  }

  tablesAt(tick: number): Tables {
    const place = tick - this.firstTick;
    const tables = [...this.tables].map(([name, rows]) => {
      const present = rows.filter((row) => isAlive(row, place));
      return [name, new Map(present.map(({ key, from, at }) => [key, at(place - from)]))];
    });
    return Object.fromEntries(tables);
  }
}

/** A long boss's path, as `readPath` takes it. */
export function ringOf({ knots }: Tables): number[] {
  return Array.from({ length: knots.size > 0 ? KNOTS : 0 }, (_, place) => {
    const { x = 0, y = 0, depth = 0 } = knots.get(String(place)) ?? {};
    return [x, y, depth];
  }).flat();
}
