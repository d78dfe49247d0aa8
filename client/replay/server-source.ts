import { chunkPath, indexPath } from "@nexusfall/shared/recording/addresses";
import { parseJson } from "@nexusfall/shared/recording/bytes";
import { chunkHead } from "@nexusfall/shared/recording/chunks";
import { addSegment, checkCoding, endingIn, summaryIn } from "@nexusfall/shared/recording/file-reader";
import { Recent } from "@nexusfall/shared/recording/recent";
import { endingOf, indexForm, type RecordingIndex } from "@nexusfall/shared/recording/summary";
import type { EndReason } from "../net/ending.ts";
import type { Download } from "./download.ts";
import { ASK_AGAIN_MS, persistently, wait } from "./retry.ts";
import type { Source } from "./source.ts";

/** Of those that following has brought, for playback to take up. */
const CHUNKS_KEPT = 3;

/** A recording on the server, fetched a segment at a time. */
export class ServerSource implements Source {
  readonly isShared = true;
  readonly fault = null;
  /** Why a request is being repeated. */
  trouble: EndReason | null = null;
  private readonly fresh = new Recent<Uint8Array, number>(CHUNKS_KEPT);

  private constructor(
    public index: RecordingIndex,
    private readonly download: Download,
  ) {}

  static async open(id: string, download: Download, signal: AbortSignal): Promise<ServerSource> {
    return new ServerSource(await fetchIndex(id, download, signal), download);
  }

  get isRunning(): boolean {
    return !this.index.ending;
  }

  async chunk(number: number, signal: AbortSignal): Promise<Uint8Array> {
    return this.fresh.get(number) ?? this.fetchChunk(number, signal);
  }

  /** Brings the index up to date in one request. */
  async refresh(signal: AbortSignal): Promise<void> {
    this.index = await this.insist(() => fetchIndex(this.index.header.id, this.download, signal), signal);
  }

  /**
   * Fetches each new segment, until the round ends or the signal aborts. It asks once a segment, at a moment of its
   * own, and moves that on whenever it is early. So a crowd's requests are spread out, and the server holds none.
   */
  async follow(signal: AbortSignal): Promise<void> {
    const { index } = this;
    let dueAtMs = performance.now() + ASK_AGAIN_MS * Math.random();
    try {
      while (!index.ending) {
        await wait(dueAtMs - performance.now(), signal);
        const number = index.segments.length;
        const chunk = await this.fetchChunk(number, signal);
        if (chunk.length === 0) dueAtMs = performance.now() + ASK_AGAIN_MS;
        else if (chunkHead(chunk).type === "DONE") index.ending = endingIn(chunk);
        else {
          const summary = summaryIn(chunk);
          addSegment(index, summary);
          this.fresh.set(number, chunk);
          dueAtMs += (1000 * summary.ticks) / index.header.tickRate;
        }
      }
    } catch {
      // A round that is cut short too soon is deleted.
      if (!signal.aborted) index.ending = endingOf(index.segments);
    }
  }

  private fetchChunk(number: number, signal: AbortSignal): Promise<Uint8Array> {
    return this.insist(() => this.download(chunkPath(this.index.header.id, number), signal), signal);
  }

  private insist<Answer>(ask: () => Promise<Answer>, signal: AbortSignal): Promise<Answer> {
    return persistently(ask, signal, (reason) => {
      this.trouble = reason;
    });
  }
}

async function fetchIndex(id: string, download: Download, signal: AbortSignal): Promise<RecordingIndex> {
  const index = parseJson(await download(indexPath(id), signal), indexForm, "its index");
  checkCoding(index.header);
  return index;
}
