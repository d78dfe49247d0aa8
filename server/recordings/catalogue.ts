import { stat } from "node:fs/promises";
import { TEAM_NAMES } from "@nexusfall/shared/content/teams";
import type { ReplayListing } from "@nexusfall/shared/recording/addresses";
import { chunkHead, ENDING_BYTES } from "@nexusfall/shared/recording/chunks";
import { RecordingError } from "@nexusfall/shared/recording/fault";
import { endingIn, RecordingReader } from "@nexusfall/shared/recording/file-reader";
import { endingOf } from "@nexusfall/shared/recording/summary";
import type { DiskQueue } from "./disk-queue.ts";
import { isWorthKeeping } from "./file-sink.ts";
import type { Folder } from "./folder.ts";
import { readingFile } from "./read-file.ts";

const MAX_LIST_LENGTH = 500;

/** What is known of a finished recording. A private one's has no `roomId`. */
interface Entry extends Omit<ReplayListing, "roomId"> {
  roomId?: string;
  finishedAtMs: number;
  isKept: boolean;
}

export interface Caps {
  bytes: number;
  ageMs: number;
}

/** The finished recordings in the folder, whichever process made them. It deletes those that are past the caps. */
export class Catalogue {
  /** Of all recordings, and of those that are still being written. */
  bytes = 0;
  runningBytes = 0;
  /** Null for a file that is not ours, or that this version cannot read. Such a file is left alone. */
  private readonly entries = new Map<string, Entry | null>();
  private json: Buffer | null = null;

  constructor(
    private readonly folder: Folder,
    private readonly disk: DiskQueue,
    private readonly caps: Caps,
  ) {}

  /** The newest public ones, as the JSON of their listings. It is made once a sweep, however many ask. */
  get listJson(): Buffer {
    if (this.json) return this.json;
    const listings: ReplayListing[] = this.known()
      .filter(({ isKept }) => isKept)
      .sort((a, b) => b.finishedAtMs - a.finishedAtMs)
      .flatMap(({ finishedAtMs, isKept, id, roomId, ...facts }) =>
        roomId ? [{ id, roomId, ...facts }] : [],
      );
    this.json = Buffer.from(JSON.stringify(listings.slice(0, MAX_LIST_LENGTH)));
    return this.json;
  }

  /** Not to be called again until it has finished. */
  async sweep(): Promise<void> {
    const { folder, disk, entries } = this;
    const { files, claimed } = await disk.run(() => folder.list());
    for (const id of entries.keys()) if (!files.has(id)) entries.delete(id);
    let runningBytes = 0;
    for (const id of new Set([...files, ...claimed])) {
      if (entries.has(id) && !claimed.has(id)) continue;
      runningBytes += await disk.run(() => this.examine(id, claimed.has(id)));
    }
    this.runningBytes = runningBytes;
    await this.prune().finally(() => {
      this.json = null;
    });
  }

  private known(): Entry[] {
    return [...this.entries.values()].filter((entry) => entry !== null);
  }

  /** Gives its size if it is still being written. */
  private async examine(id: string, isClaimed: boolean): Promise<number> {
    const { folder } = this;
    try {
      if (await folder.isBeingWritten(id)) return (await stat(folder.fileOf(id))).size;
      // On a read-only disk the claim stays, and is found to have lapsed each time.
      if (isClaimed) await folder.release(id).catch(() => {});
      this.entries.set(id, await entryOf(folder.fileOf(id), id));
    } catch (error) {
      // Its process was killed before the header was out.
      if (isClaimed && error instanceof RecordingError && error.fault !== "newer") await folder.remove(id);
      // After a fault of the disk, the next sweep tries again.
      else if (error instanceof RecordingError) this.entries.set(id, null);
    }
    return 0;
  }

  private async prune(): Promise<void> {
    const isDue = ({ isKept, finishedAtMs }: Entry): boolean =>
      !isKept || Date.now() - finishedAtMs > this.caps.ageMs;
    const firstToGo = this.known().sort(
      (a, b) => +isDue(b) - +isDue(a) || +a.played - +b.played || a.finishedAtMs - b.finishedAtMs,
    );
    this.bytes = firstToGo.reduce((sum, { bytes }) => sum + bytes, this.runningBytes);
    for (const entry of firstToGo) {
      if (!isDue(entry) && this.bytes <= this.caps.bytes) return;
      await this.disk.run(() => this.folder.remove(entry.id));
      this.entries.delete(entry.id);
      this.bytes -= entry.bytes;
    }
  }
}

function entryOf(path: string, id: string): Promise<Entry | null> {
  return readingFile(path, async (read, size) => {
    const reader = await RecordingReader.open(read, size);
    const { header, segments } = reader.index;
    if (header.id !== id) return null;
    const tail = await read(Math.max(0, size - ENDING_BYTES), ENDING_BYTES);
    const isWhole = chunkHead(tail).type === "DONE" && chunkHead(tail).bytes === ENDING_BYTES;
    if (!isWhole) await reader.readWhatIsSound(read, size);
    const ending = isWhole ? endingIn(tail) : (reader.index.ending ?? endingOf(segments));
    const { roomId, mode, arena, difficulty, boss, startedAt } = header;
    return {
      id,
      roomId,
      mode,
      size: header.size,
      arena,
      difficulty,
      boss,
      startedAt,
      seconds: Math.round((100 * ending.lastTick) / header.tickRate) / 100,
      // As it is served, which is with an ending.
      bytes: isWhole ? size : reader.wholeBytes + ENDING_BYTES,
      winner: TEAM_NAMES[ending.winner] ?? null,
      played: ending.played,
      finishedAtMs: (await stat(path)).mtimeMs,
      isKept: isWorthKeeping(ending, header),
    };
  });
}
