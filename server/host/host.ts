import { EventEmitter } from "node:events";
import type { Refusal } from "@nexusfall/shared/protocol/refusals";
import type { Logger } from "pino";
import { RecordingStore } from "../recordings/store.ts";
import { refusal } from "../rooms/refusal.ts";
import type { RoomHost, RoomRequest, TickReport } from "../rooms/room-host.ts";
import { Capacity } from "./capacity.ts";
import { createLog } from "./log.ts";
import { Metrics } from "./metrics.ts";
import type { Settings } from "./settings.ts";

/** This process, as its rooms and routes see it. Emits `change` when its room for more has changed. */
export class Host extends EventEmitter<{ change: [] }> implements RoomHost {
  readonly lab: boolean;
  readonly maxSpectators: number;
  readonly log: Logger;
  readonly capacity: Capacity;
  readonly metrics: Metrics;
  readonly recordings: RecordingStore | null;
  hasSuccessor = false;
  private drainEndsAt = Infinity;

  constructor(readonly settings: Settings) {
    super();
    this.lab = settings.LAB;
    this.maxSpectators = settings.MAX_SPECTATORS;
    this.log = createLog(settings);
    this.capacity = new Capacity(settings);
    this.metrics = new Metrics(this.capacity);
    this.recordings = settings.RECORDINGS ? new RecordingStore(settings, this.log, this.metrics) : null;
  }

  get draining(): boolean {
    return this.drainEndsAt < Infinity;
  }

  beginDraining(seconds: number): void {
    this.drainEndsAt = Math.min(this.drainEndsAt, performance.now() + 1000 * seconds);
    this.log.info({ rooms: this.capacity.rooms.size, seconds }, "shutting down");
    this.emit("change");
  }

  get drainSecondsLeft(): number | null {
    return this.draining ? (this.drainEndsAt - performance.now()) / 1000 : null;
  }

  async admitRoom({ id, kind, unitLimit }: RoomRequest): Promise<void> {
    await this.capacity.measureFor(unitLimit);
    if (this.draining) throw refusal("shuttingDown");
    this.capacity.admit(id, kind, unitLimit);
    this.log.info({ room: id, kind, unitLimit }, "room opened");
    this.emit("change");
  }

  roomClosed(id: string): void {
    if (!this.capacity.rooms.delete(id)) return;
    this.log.info({ room: id }, "room closed");
    this.emit("change");
  }

  ticked(report: TickReport): void {
    this.capacity.ticked(report);
    this.metrics.tickSeconds.observe(report.milliseconds / 1000);
    this.metrics.tickLateSeconds.observe(report.lateMilliseconds / 1000);
    this.metrics.sentBytes.inc(report.bytesSent);
  }

  refused(reason: Refusal): void {
    this.metrics.refusals.inc({ reason });
    this.log.debug({ reason }, "refused");
  }

  failed(error: unknown, roomId?: string): void {
    this.metrics.errors.inc();
    this.log.error({ err: error, room: roomId }, "error");
  }
}
