import { parseJson, splitBlock, unpack, wordAt } from "./bytes.ts";
import { CHUNK_HEAD_BYTES, checkSignature, chunkHead, SIGNATURE } from "./chunks.ts";
import { RecordingError } from "./fault.ts";
import { CROWD_CODING, type Header, headerForm } from "./header.ts";
import { LIMITS } from "./limits.ts";
import {
  type Ending,
  endingForm,
  lastTickOf,
  type RecordingIndex,
  type Summary,
  summaryForm,
} from "./summary.ts";

/** Gives fewer bytes only at the end of the file. */
export type ReadBytes = (offset: number, length: number) => Promise<Uint8Array>;

/** Enough for a chunk's head, and for nearly any summary after it. */
const READ_AHEAD = 1024;
const SUMMARY_AT = CHUNK_HEAD_BYTES + 4;

/** Finds its way about a file, which may still be growing, without ever holding more than a chunk of it. */
export class RecordingReader {
  readonly index: RecordingIndex;
  private readonly places: [offset: number, length: number][] = [];
  private chunks = 1;

  private constructor(
    version: number,
    header: Header,
    /** The length of all the whole chunks that have been found, and the signature. */
    public wholeBytes: number,
  ) {
    this.index = { version, header, segments: [], ending: null };
  }

  /** Reads the header. `readWhatIsSound` finds the segments. */
  static async open(read: ReadBytes, size: number): Promise<RecordingReader> {
    const start = await read(0, SIGNATURE.length + CHUNK_HEAD_BYTES);
    const version = checkSignature(start);
    if (size > LIMITS.fileBytes) throw new RecordingError("tooLarge", `it is over ${LIMITS.fileBytes} bytes`);
    const { type, bytes } = checkedHead(start.subarray(SIGNATURE.length));
    if (SIGNATURE.length + bytes > size) throw new RecordingError("truncated", "it ends in its header");
    if (type !== "HEAD") throw new RecordingError("damaged", "it has no header");
    const packed = await read(start.length, bytes - CHUNK_HEAD_BYTES);
    const header = parseJson(await unpack(packed, "its header"), headerForm, "its header");
    return new RecordingReader(version, checkCoding(header), SIGNATURE.length + bytes);
  }

  /** Adds to the index all that is whole and sound within `size`. Gives the fault that stopped it, if one did. */
  async readWhatIsSound(read: ReadBytes, size: number): Promise<RecordingError | null> {
    try {
      await this.readOn(read, size);
      return null;
    } catch (error) {
      if (error instanceof RecordingError) return error;
      throw error;
    }
  }

  /** The whole chunk of a segment in the index. */
  segment(read: ReadBytes, number: number): Promise<Uint8Array> {
    return read(...this.places[number]);
  }

  private async readOn(read: ReadBytes, size: number): Promise<void> {
    const { index } = this;
    while (!index.ending && this.wholeBytes + CHUNK_HEAD_BYTES <= size) {
      const offset = this.wholeBytes;
      let start = await read(offset, READ_AHEAD);
      const { type, bytes } = checkedHead(start);
      if (offset + bytes > size) return;
      if (this.chunks >= LIMITS.chunks)
        throw new RecordingError("tooLarge", `it has over ${LIMITS.chunks} chunks`);
      if (type === "SEGM") {
        const needed = SUMMARY_AT + Math.min(wordAt(start, CHUNK_HEAD_BYTES), LIMITS.summaryBytes);
        if (needed > start.length) start = await read(offset, needed);
        addSegment(index, summaryIn(start.subarray(0, bytes)));
        this.places.push([offset, bytes]);
      } else if (type === "DONE") index.ending = endingIn(start.subarray(0, bytes));
      this.chunks++;
      this.wholeBytes += bytes;
    }
  }
}

export function checkCoding(header: Header): Header {
  if (header.crowdCoding === CROWD_CODING) return header;
  throw new RecordingError("newer", `its crowd is in coding ${header.crowdCoding}`);
}

/** From a `SEGM` chunk, or from enough of its start. */
export function summaryIn(chunk: Uint8Array): Summary {
  const what = "a segment's summary";
  return parseJson(splitBlock(chunk.subarray(CHUNK_HEAD_BYTES), what)[0], summaryForm, what);
}

export function endingIn(chunk: Uint8Array): Ending {
  return parseJson(chunk.subarray(CHUNK_HEAD_BYTES), endingForm, "its ending");
}

export function addSegment({ segments, header }: RecordingIndex, summary: Summary): void {
  if (segments.length > 0 && summary.firstTick !== lastTickOf(segments) + 1)
    throw new RecordingError("damaged", "a segment does not follow on from the one before");
  if (summary.firstTick > LIMITS.seconds * header.tickRate)
    throw new RecordingError("tooLarge", `it is over ${LIMITS.seconds} seconds long`);
  segments.push(summary);
}

function checkedHead(start: Uint8Array): ReturnType<typeof chunkHead> {
  const head = chunkHead(start);
  if (start.length < CHUNK_HEAD_BYTES) return head;
  if (!/^[A-Z]{4}$/.test(head.type)) throw new RecordingError("damaged", "a chunk has no type");
  if (head.bytes > LIMITS.chunkBytes)
    throw new RecordingError("tooLarge", `a chunk is over ${LIMITS.chunkBytes} bytes`);
  return head;
}
