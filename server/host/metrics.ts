import { createServer, type Server } from "node:http";
import { REFUSALS } from "@nexusfall/shared/protocol/refusals";
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { Capacity } from "./capacity.ts";

const TICK_BUCKETS = [0.00025, 0.0005, 0.001, 0.002, 0.004, 0.008, 0.016, 0.033, 0.1, 0.5];

export class Metrics {
  private readonly registry = new Registry();
  private readonly registers = [this.registry];

  readonly tickSeconds = new Histogram({
    name: "nexusfall_tick_seconds",
    help: "Time that one tick of one room took.",
    buckets: TICK_BUCKETS,
    registers: this.registers,
  });
  readonly tickLateSeconds = new Histogram({
    name: "nexusfall_tick_late_seconds",
    help: "How long after its due time a tick began.",
    buckets: TICK_BUCKETS,
    registers: this.registers,
  });
  readonly sentBytes = new Counter({
    name: "nexusfall_sent_bytes_total",
    help: "Bytes that rooms sent to clients.",
    registers: this.registers,
  });
  readonly refusals = new Counter({
    name: "nexusfall_refusals_total",
    help: "Requests and clients turned away.",
    labelNames: ["reason"],
    registers: this.registers,
  });
  readonly errors = new Counter({
    name: "nexusfall_errors_total",
    help: "Errors in the server's own code.",
    registers: this.registers,
  });

  readonly recordedBytes = new Counter({
    name: "nexusfall_recorded_bytes_total",
    help: "Bytes that this process wrote to recordings.",
    registers: this.registers,
  });
  readonly recordingsBytes = new Gauge({
    name: "nexusfall_recordings_bytes",
    help: "Size of all the recordings on the disk.",
    registers: this.registers,
  });
  readonly recordingFaults = new Counter({
    name: "nexusfall_recording_faults_total",
    help: "Rounds whose recording the disk stopped.",
    registers: this.registers,
  });
  readonly replaySentBytes = new Counter({
    name: "nexusfall_replay_sent_bytes_total",
    help: "Bytes of recordings sent to replays and followers.",
    registers: this.registers,
  });

  constructor(capacity: Capacity) {
    this.gauge("nexusfall_rooms", "Open rooms.", () => capacity.rooms.size);
    this.gauge("nexusfall_clients", "Players and spectators.", () =>
      capacity.sum((room) => room.players + room.spectators),
    );
    this.gauge("nexusfall_units", "Units alive.", () => capacity.sum((room) => room.units));
    this.gauge("nexusfall_spare_capacity", "Room for more, in battle matches.", () => capacity.spare);
    this.gauge(
      "nexusfall_busy_ratio",
      "Share of recent time spent on ticks, sockets and requests.",
      () => capacity.meter.busyShare,
    );
    // A series that starts at its first event has no rate until its second.
    for (const reason of Object.keys(REFUSALS)) this.refusals.inc({ reason }, 0);
  }

  /** A server, not yet listening, for Prometheus to scrape. */
  createServer(): Server {
    collectDefaultMetrics({ register: this.registry });
    return createServer(async (request, response) => {
      if (request.url?.split("?")[0] !== "/metrics") return response.writeHead(404).end();
      response.setHeader("Content-Type", this.registry.contentType).end(await this.registry.metrics());
    });
  }

  private gauge(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({
      name,
      help,
      registers: this.registers,
      collect: () => gauge.set(read()),
    });
  }
}
