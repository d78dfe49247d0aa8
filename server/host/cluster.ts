import { BUILD_ID } from "@nexusfall/shared/protocol/build-id";
import { matchMaker } from "colyseus";
import { refusal } from "../rooms/refusal.ts";
import type { OpenRoom } from "./capacity.ts";
import type { Host } from "./host.ts";

const CHANNEL = "nexusfall:processes";
const BEAT_MILLISECONDS = 1000;
/** Counted in our own beats, so that a pause of this process or of Redis is not taken for the others' death. */
const SILENT_BEATS_UNTIL_DEAD = 4;

interface Report {
  processId: string;
  build: string;
  draining: boolean;
  spare: number;
  spareLabs: number;
}

/** What the processes that share a Redis know of each other. A lone process is a cluster of one. */
export class Cluster {
  private readonly peers = new Map<string, Report>();
  private readonly silentBeats = new Map<string, number>();
  private timer?: NodeJS.Timeout;
  private stopped = false;

  constructor(private readonly host: Host) {}

  async start(): Promise<void> {
    await matchMaker.presence.subscribe(CHANNEL, (report: Report) => this.hear(report));
    this.host.on("change", () => this.announce());
    await this.beat();
  }

  stop(): void {
    this.stopped = true;
    clearTimeout(this.timer);
  }

  hasPeer(processId: string): boolean {
    return this.peers.has(processId);
  }

  /** True in the middle of an update, when the page that we serve could not read that process's matches. */
  runsAnotherBuild(processId: string): boolean {
    return (this.peers.get(processId)?.build ?? BUILD_ID) !== BUILD_ID;
  }

  /** The id of the process with the most room for a new room. */
  choose(kind: OpenRoom["kind"], weight: number): string {
    const open = [this.report(), ...this.peers.values()].filter(
      (process) => !process.draining && process.build === BUILD_ID,
    );
    if (open.length === 0) throw refusal("shuttingDown");
    const able = open.filter((process) => kind === "match" || process.spareLabs > 0);
    if (able.length === 0) throw refusal("labFull");
    const best = able.reduce((best, process) => (process.spare > best.spare ? process : best));
    if (best.spare < weight) throw refusal("serverFull");
    // Until the peer's next report, so that a burst does not all go its way.
    best.spare -= weight;
    return best.processId;
  }

  private report(): Report {
    const { draining, capacity } = this.host;
    return {
      processId: matchMaker.processId,
      build: BUILD_ID,
      draining,
      spare: capacity.spare,
      spareLabs: capacity.spareLabs,
    };
  }

  private announce(): void {
    if (!this.stopped) matchMaker.presence.publish(CHANNEL, this.report());
  }

  private hear(report: Report): void {
    if (report.processId === matchMaker.processId) return;
    const isNew = !this.peers.has(report.processId);
    this.peers.set(report.processId, report);
    this.silentBeats.set(report.processId, 0);
    if (!isNew) return;
    this.host.log.info({ peer: report.processId }, "process found");
    this.announce();
  }

  /** Also puts back what an emptied Redis, or a peer that gave us up for dead, has lost. */
  private async beat(): Promise<void> {
    try {
      this.announce();
      await matchMaker.stats.persist(true);
      await matchMaker.restoreMissingRoomCaches();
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
      await matchMaker.driver.cleanup?.(processId);
      await matchMaker.stats.excludeProcess(processId);
      this.host.log.info({ peer: processId }, "process gone");
    }
  }
}
