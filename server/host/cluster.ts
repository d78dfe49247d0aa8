import { BUILD_ID } from "@nexusfall/shared/protocol/build-id";
import { matchMaker } from "colyseus";
import { removeListingsOf, restoreOwnListings } from "../colyseus/matchmaker.ts";
import { refusal } from "../rooms/refusal.ts";
import type { RoomRequest } from "../rooms/room-host.ts";
import type { Host } from "./host.ts";

const CHANNEL = "nexusfall:processes";
const BEAT_MILLISECONDS = 1000;
/** Counted in our own beats, so that a pause of this process or of Redis is not taken for the others' death. */
const SILENT_BEATS_UNTIL_DEAD = 4;
/** A proxy that checks each second has noticed a new process by then. */
const SETTLED_MILLISECONDS = 3000;

/** What a process says of itself. Other versions read it, so a field is never renamed or reused. */
export interface ProcessReport {
  processId: string;
  /** Its `PROCESS_NAME`. */
  name?: string;
  build: string;
  draining: boolean;
  spare: number;
  spareLabs: number;
  roomIds?: string[];
}

/** What the processes that share a Redis know of each other. A lone process is a cluster of one. */
export class Cluster {
  private readonly peers = new Map<string, ProcessReport & { foundAt: number }>();
  private readonly silentBeats = new Map<string, number>();
  private timer?: NodeJS.Timeout;
  private stopped = false;

  constructor(private readonly host: Host) {}

  async start(): Promise<void> {
    await matchMaker.presence.subscribe(CHANNEL, (report: ProcessReport) => this.hear(report));
    this.host.on("change", () => this.announce());
    await this.beat();
  }

  stop(): void {
    this.stopped = true;
    clearTimeout(this.timer);
  }

  /** The processes that take new rooms, this one first. */
  get serving(): ProcessReport[] {
    return [this.report(), ...this.peers.values()].filter(({ draining }) => !draining);
  }

  /** Until the proxy has somewhere else to send visitors, or Infinity. With nowhere, it would refuse them. */
  get millisecondsToHandover(): number {
    const found = [...this.peers.values()].map(({ draining, foundAt }) => (draining ? Infinity : foundAt));
    return Math.max(0, Math.min(...found) + SETTLED_MILLISECONDS - performance.now());
  }

  hasPeer(processId: string): boolean {
    return this.peers.has(processId);
  }

  /** Known from the peers' own reports, and so also while Redis is away. */
  peerWithRoom(roomId: string): ProcessReport | undefined {
    return [...this.peers.values()].find(({ roomIds }) => roomIds?.includes(roomId));
  }

  /** The id of the process of this version with the most room for a new room. */
  choose(kind: RoomRequest["kind"], weight: number): string {
    const open = this.serving.filter(({ build }) => build === BUILD_ID);
    if (open.length === 0) throw refusal("shuttingDown");
    const able = open.filter((process) => kind === "match" || process.spareLabs > 0);
    if (able.length === 0) throw refusal("labFull");
    const best = able.reduce((best, process) => (process.spare > best.spare ? process : best));
    // Until the peer's next report, so that a burst does not all go its way.
    best.spare -= weight;
    return best.processId;
  }

  private report(): ProcessReport {
    const { draining, capacity, settings } = this.host;
    return {
      processId: matchMaker.processId,
      name: settings.PROCESS_NAME,
      build: BUILD_ID,
      draining,
      spare: capacity.spare,
      spareLabs: capacity.spareLabs,
      roomIds: [...capacity.rooms.keys()],
    };
  }

  private announce(): void {
    if (!this.stopped) matchMaker.presence.publish(CHANNEL, this.report());
  }

  private hear(report: ProcessReport): void {
    if (report.processId === matchMaker.processId) return;
    const known = this.peers.get(report.processId);
    // A process that has restarted has a new id, and its old self need not be waited for.
    for (const { processId, name } of this.peers.values())
      if (name && name === report.name) this.peers.delete(processId);
    this.peers.set(report.processId, { ...report, foundAt: known?.foundAt ?? performance.now() });
    this.silentBeats.set(report.processId, 0);
    this.noteSuccessor();
    if (known) return;
    this.host.log.info({ peer: report.processId }, "process found");
    this.announce();
  }

  private noteSuccessor(): void {
    this.host.hasSuccessor = [...this.peers.values()].some(({ draining }) => !draining);
  }

  /** Also puts back what an emptied Redis, or a peer that gave us up for dead, has lost. */
  private async beat(): Promise<void> {
    try {
      this.announce();
      await restoreOwnListings();
      await this.forgetTheDead();
    } catch (error) {
      if (!this.stopped) this.host.failed(error);
    }
    if (!this.stopped) this.timer = setTimeout(() => this.beat(), BEAT_MILLISECONDS);
  }

  private async forgetTheDead(): Promise<void> {
    const registered = (await matchMaker.stats.fetchAll()).map((process) => process.processId);
    for (const processId of new Set([...registered, ...this.silentBeats.keys()])) {
      if (processId === matchMaker.processId) continue;
      const beats = (this.silentBeats.get(processId) ?? 0) + 1;
      this.silentBeats.set(processId, beats);
      if (beats <= SILENT_BEATS_UNTIL_DEAD) continue;
      this.peers.delete(processId);
      this.silentBeats.delete(processId);
      this.noteSuccessor();
      await removeListingsOf(processId);
      this.host.log.info({ peer: processId }, "process gone");
    }
  }
}
