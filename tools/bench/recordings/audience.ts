import { setMaxListeners } from "node:events";
import { Agent, get } from "node:http";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { lastTickOf } from "@nexusfall/shared/recording/summary";
import type { Download } from "../../../client/replay/download.ts";
import { ServerSource } from "../../../client/replay/server-source.ts";

const ARRIVALS_A_SECOND = 400;

/** Followers of one round. Each runs the page's own code for following, on a connection of its own. */
export class Audience {
  readonly faults: string[] = [];
  private readonly sources: ServerSource[] = [];
  private readonly agents: Agent[] = [];
  private readonly leaving = new AbortController();

  constructor(
    private readonly url: string,
    private readonly id: string,
  ) {
    setMaxListeners(0, this.leaving.signal);
  }

  /** The least of the round that any of them has, in ticks. */
  get leastTick(): number {
    return Math.min(...this.sources.map(({ index }) => lastTickOf(index.segments)));
  }

  async growTo(count: number): Promise<void> {
    const { signal } = this.leaving;
    while (this.sources.length < count) {
      const arrivals = Array.from({ length: ARRIVALS_A_SECOND / 20 }, async () => {
        const source = await ServerSource.open(this.id, this.connection(), signal);
        this.sources.push(source);
        void source.follow(signal);
      });
      await Promise.all([...arrivals, sleep(50)]);
    }
  }

  leave(): void {
    this.leaving.abort();
    for (const agent of this.agents) agent.destroy();
  }

  private connection(): Download {
    const agent = new Agent({ keepAlive: true, maxSockets: 1 });
    this.agents.push(agent);
    return (path, signal) =>
      new Promise<Uint8Array>((resolve, reject) => {
        get(this.url + path, { agent }, (response) => {
          if ((response.statusCode ?? 0) >= 300) reject(new Error(`status ${response.statusCode}`));
          buffer(response).then(resolve, reject);
        }).on("error", reject);
      }).catch((error: Error) => {
        if (!signal.aborted) this.faults.push(error.message);
        throw error;
      });
  }
}
