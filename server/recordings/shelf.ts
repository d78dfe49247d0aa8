import { endingChunk } from "@nexusfall/shared/recording/chunks";
import { RecordingError } from "@nexusfall/shared/recording/fault";
import { RecordingReader } from "@nexusfall/shared/recording/file-reader";
import { Recent } from "@nexusfall/shared/recording/recent";
import { endingOf, type RecordingIndex } from "@nexusfall/shared/recording/summary";
import { refusal } from "../rooms/refusal.ts";
import type { DiskQueue } from "./disk-queue.ts";
import type { Folder } from "./folder.ts";
import { isMissing, readingFile } from "./read-file.ts";

const MAX_OPEN = 64;
/** A legion's chunk is a quarter of a megabyte. */
const MAX_CHUNKS = 64;
/** However many ask, a file is looked at no more often than this. */
const FRESH_MS = 200;
const MAX_WAITING_READS = 256;
const DOWNLOAD_PIECE = 256 * 1024;

/** A recording as it stands. One whose writer has gone is given the ending that it lacks. */
export class Shelved {
  private json: Buffer | undefined;

  constructor(
    readonly reader: RecordingReader,
    readonly index: RecordingIndex,
    /** How much of the file is served. */
    readonly wholeBytes: number,
    /** What is served after that. */
    readonly addition: Uint8Array,
  ) {}

  get indexJson(): Buffer {
    this.json ??= Buffer.from(JSON.stringify(this.index));
    return this.json;
  }
}

interface Look {
  /** Infinite until the disk has answered. */
  staleAt: number;
  found: Promise<Shelved | null>;
}

/** Reads recordings for those who watch them, running or finished. Any number who want the same share one read. */
export class Shelf {
  private readonly looks = new Recent<Look>(MAX_OPEN);
  private readonly chunks = new Recent<Promise<Uint8Array>>(MAX_CHUNKS);

  constructor(
    private readonly folder: Folder,
    private readonly disk: DiskQueue,
  ) {}

  find(id: string): Promise<Shelved | null> {
    const last = this.looks.get(id);
    if (last && performance.now() < last.staleAt) return last.found;
    const look: Look = { staleAt: Infinity, found: this.read(() => this.look(id, last?.found)) };
    const age = (): void => {
      look.staleAt = performance.now() + FRESH_MS;
    };
    look.found.then(age, age);
    this.looks.set(id, look);
    return look.found;
  }

  segment({ reader, index: { header } }: Shelved, number: number): Promise<Uint8Array> {
    const key = `${header.id}/${number}`;
    const known = this.chunks.get(key);
    if (known) return known;
    const chunk = this.read(() =>
      readingFile(this.folder.fileOf(header.id), (read) => reader.segment(read, number)),
    );
    this.chunks.set(key, chunk);
    chunk.catch(() => this.chunks.delete(key));
    return chunk;
  }

  /** No file stays open for a slow download. */
  async *wholeFile({ index, wholeBytes, addition }: Shelved): AsyncGenerator<Uint8Array> {
    for (let offset = 0; offset < wholeBytes; offset += DOWNLOAD_PIECE) {
      const length = Math.min(DOWNLOAD_PIECE, wholeBytes - offset);
      yield await this.read(() =>
        readingFile(this.folder.fileOf(index.header.id), (read) => read(offset, length)),
      );
    }
    yield addition;
  }

  private read<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.disk.length < MAX_WAITING_READS ? this.disk.run(work) : Promise.reject(refusal("serverFull"));
  }

  private async look(id: string, before?: Promise<Shelved | null>): Promise<Shelved | null> {
    const last = await before?.catch(() => null);
    // Asked first, or the last segment could be written between the two.
    const isRunning = await this.folder.isBeingWritten(id);
    try {
      return await readingFile(this.folder.fileOf(id), async (read, size) => {
        const reader = last?.reader ?? (await RecordingReader.open(read, size));
        if (reader.index.header.id !== id) return null;
        await reader.readWhatIsSound(read, size);
        const { index, wholeBytes } = reader;
        const segments = [...index.segments];
        const ending = index.ending ?? (isRunning ? null : endingOf(segments));
        const addition = index.ending ? new Uint8Array() : endingChunk(endingOf(segments));
        return new Shelved(reader, { ...index, segments, ending }, wholeBytes, addition);
      });
    } catch (error) {
      if (isMissing(error) || error instanceof RecordingError) return null;
      throw error;
    }
  }
}
