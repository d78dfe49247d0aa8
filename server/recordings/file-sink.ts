import { type FileHandle, open } from "node:fs/promises";
import { NOBODY } from "@nexusfall/shared/content/events";
import { endingChunk } from "@nexusfall/shared/recording/chunks";
import type { Header } from "@nexusfall/shared/recording/header";
import { type Ending, endingOf, type Summary } from "@nexusfall/shared/recording/summary";
import type { DiskQueue } from "./disk-queue.ts";
import type { Folder } from "./folder.ts";
import { packHeader, packSegment } from "./packing.ts";
import type { RecordingSink } from "./recorder.ts";

/** With this many writes still waiting when the next segment is ready, the disk is too slow. */
const MAX_WAITING = 2;
const MIN_SECONDS_KEPT = 30;

export function isWorthKeeping({ lastTick, winner }: Ending, { tickRate }: Header): boolean {
  return winner !== NOBODY || lastTick >= MIN_SECONDS_KEPT * tickRate;
}

export interface SinkEvents {
  wrote(bytes: number): void;
  failed(cause: string): void;
  closed(): void;
}

/** Appends one round to its file. After a fault it writes no more, and what it has written stays playable. */
export class FileSink implements RecordingSink {
  hasFailed = false;
  private file: FileHandle | undefined;
  private readonly written: Summary[] = [];
  private waiting = 0;
  private isClosing = false;

  constructor(
    private readonly header: Header,
    private readonly folder: Folder,
    private readonly disk: DiskQueue,
    private readonly events: SinkEvents,
  ) {
    this.queue(async () => {
      await folder.claim(header.id);
      this.file = await open(folder.fileOf(header.id), "ax");
      await this.append(await packHeader(header));
    });
  }

  add(summary: Summary, body: Uint8Array): void {
    if (this.waiting >= MAX_WAITING) this.fail("the disk is too slow");
    this.queue(async () => {
      const chunk = await packSegment(summary, body);
      await this.append(chunk);
      this.written.push(summary);
      this.events.wrote(chunk.length);
    });
  }

  end(winner: number): void {
    this.queue(() => this.append(endingChunk({ ...endingOf(this.written), winner })));
    this.close(winner);
  }

  fail(cause: string): void {
    if (this.hasFailed) return;
    this.hasFailed = true;
    this.events.failed(cause);
    this.close(NOBODY);
  }

  private async append(bytes: Uint8Array): Promise<void> {
    await this.file?.appendFile(bytes);
  }

  private queue(write: () => Promise<void>): void {
    if (this.isClosing) return;
    this.waiting++;
    void this.disk.run(async () => {
      if (!this.hasFailed)
        await write().catch((error: NodeJS.ErrnoException) => this.fail(error.code ?? error.message));
      this.waiting--;
    });
  }

  private close(winner: number): void {
    if (this.isClosing) return;
    this.isClosing = true;
    const { folder, header } = this;
    void this.disk.run(async () => {
      const ending = { ...endingOf(this.written), winner: this.hasFailed ? NOBODY : winner };
      // What a failing disk leaves undone here, a later sweep does.
      await this.file?.close().catch(() => {});
      if (!isWorthKeeping(ending, header)) await folder.remove(header.id).catch(() => {});
      await folder.release(header.id).catch(() => {});
      this.events.closed();
    });
  }
}
