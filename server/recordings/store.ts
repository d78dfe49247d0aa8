import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Header } from "@nexusfall/shared/recording/header";
import type { Logger } from "pino";
import type { Metrics } from "../host/metrics.ts";
import type { Settings } from "../host/settings.ts";
import { Catalogue } from "./catalogue.ts";
import { DiskQueue } from "./disk-queue.ts";
import { FileSink } from "./file-sink.ts";
import { Folder } from "./folder.ts";
import type { RecordingSink } from "./recorder.ts";
import { Shelf } from "./shelf.ts";

const UPKEEP_MS = 5000;
/** The list is this old at most, for what other processes have finished. */
const LIST_FRESH_MS = 500;
/** How long the list, or a shutdown, waits for the disk. */
const PATIENCE_MS = 2000;
/** More work than the rooms of any process leave waiting on a disk that is alive. */
const MAX_WAITING_WRITES = 500;
const DAY_MS = 24 * 3600 * 1000;

/** This process's recordings on the disk. */
export class RecordingStore {
  readonly shelf: Shelf;
  private readonly folder: Folder;
  private readonly catalogue: Catalogue;
  private readonly maxBytes: number;
  private readonly writes = new DiskQueue();
  private readonly sinks = new Set<FileSink>();
  private readonly timer = setInterval(() => this.keepUp(), UPKEEP_MS).unref();
  private sweeping: Promise<void> | undefined;
  private sweptAtMs = -Infinity;
  private closedAtMs = -Infinity;
  private isRenewing = false;
  /** A fault has been logged, and no round has been recorded to its end since. */
  private isFaulty = false;

  constructor(
    settings: Settings,
    private readonly log: Logger,
    private readonly metrics: Metrics,
  ) {
    const reads = new DiskQueue();
    this.maxBytes = settings.MAX_RECORDINGS_MB * 1e6;
    this.folder = new Folder(resolve(settings.DATA_DIR, "recordings"), settings.PROCESS_NAME);
    this.shelf = new Shelf(this.folder, reads);
    const caps = { bytes: this.maxBytes, ageMs: settings.MAX_RECORDING_DAYS * DAY_MS };
    this.catalogue = new Catalogue(this.folder, reads, caps);
    void this.sweep();
  }

  /** Null if the disk is so far behind that it is not worth trying. */
  open(header: Header): RecordingSink | null {
    if (this.writes.length > MAX_WAITING_WRITES) {
      this.report("the disk is too slow");
      return null;
    }
    const sink: FileSink = new FileSink(header, this.folder, this.writes, {
      wrote: (bytes) => this.metrics.recordedBytes.inc(bytes),
      failed: (cause) => this.report(cause),
      closed: () => {
        this.sinks.delete(sink);
        this.closedAtMs = performance.now();
        if (this.isFaulty && !sink.hasFailed) this.log.info("recording works again");
        this.isFaulty &&= sink.hasFailed;
      },
    });
    this.sinks.add(sink);
    return sink;
  }

  async listJson(): Promise<Buffer> {
    const wanted = Math.max(this.closedAtMs, performance.now() - LIST_FRESH_MS);
    const catchUp = async (): Promise<void> => {
      while (this.sweptAtMs < wanted) await this.sweep();
    };
    if (this.sweptAtMs < wanted) await withPatience(catchUp);
    return this.catalogue.listJson;
  }

  /** Call once the rooms have closed. */
  async close(): Promise<void> {
    clearInterval(this.timer);
    await withPatience(() => this.writes.run(async () => {}));
  }

  private keepUp(): void {
    void this.sweep();
    if (this.isRenewing) return;
    this.isRenewing = true;
    void this.writes.run(async () => {
      await this.folder.renewClaims();
      this.isRenewing = false;
    });
  }

  private sweep(): Promise<void> {
    const { catalogue } = this;
    const beganAtMs = performance.now();
    this.sweeping ??= catalogue
      .sweep()
      .catch((error: NodeJS.ErrnoException) => this.warn(error.code ?? error.message))
      .then(() => {
        this.sweeping = undefined;
        this.sweptAtMs = beganAtMs;
        this.metrics.recordingsBytes.set(catalogue.bytes);
        if (catalogue.runningBytes > this.maxBytes)
          for (const sink of this.sinks) sink.fail("the running rounds alone are over MAX_RECORDINGS_MB");
      });
    return this.sweeping;
  }

  private report(cause: string): void {
    this.metrics.recordingFaults.inc();
    this.warn(cause);
  }

  private warn(cause: string): void {
    if (!this.isFaulty) this.log.warn({ cause, folder: this.folder.path }, "recording has stopped");
    this.isFaulty = true;
  }
}

function withPatience(work: () => Promise<void>): Promise<unknown> {
  return Promise.race([work(), sleep(PATIENCE_MS, null, { ref: false })]);
}
