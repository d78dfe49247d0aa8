import type { Random } from "@nexusfall/shared/math/random";
import type { RefusalBody } from "@nexusfall/shared/protocol/matchmaking";
import { filePath, REPLAY_LIST_PATH } from "@nexusfall/shared/recording/addresses";
import { ConnectionError, errorFrom } from "../../client/net/ending.ts";
import type { Download } from "../../client/replay/download.ts";
import { wait } from "../../client/replay/retry.ts";
import { ServerSource } from "../../client/replay/server-source.ts";

const STAY_SECONDS = { least: 5, most: 60 };
/** They choose among this many of the latest rounds, some running and some over. */
const LATEST = 12;
const SEEKS = 3;

/** People who watch over HTTP, with the page's own code: they follow a round or seek in it, and take its file. */
export class ReplayViewers {
  readonly counts = { follows: 0, replays: 0 };
  readonly faults: string[] = [];

  constructor(
    private readonly url: string,
    private readonly recordings: ReadonlySet<string>,
    private readonly closing: AbortSignal,
  ) {}

  /** One person's visits, until closing time. */
  async attend(random: Random): Promise<void> {
    while (!this.closing.aborted) {
      const leaving = AbortSignal.timeout(1000 * (STAY_SECONDS.least + random.below(STAY_SECONDS.most)));
      await this.visit(random, leaving).catch((error: Error) => {
        // A round that is cut short too soon is deleted.
        const isGone = error instanceof ConnectionError && error.reason === "matchOver";
        if (!isGone && !leaving.aborted) this.faults.push(error.message);
      });
      await wait(1000 * random.between(1, STAY_SECONDS.least), this.closing).catch(() => {});
    }
  }

  private async visit(random: Random, leaving: AbortSignal): Promise<void> {
    await this.download(REPLAY_LIST_PATH, leaving);
    if (this.recordings.size === 0) return;
    const id = random.pick([...this.recordings].slice(-LATEST));
    const source = await ServerSource.open(id, this.download, leaving);
    const { segments } = source.index;
    for (let seek = 0; seek < Math.min(SEEKS, segments.length); seek++)
      await source.chunk(random.below(segments.length), leaving);
    this.counts[source.isRunning ? "follows" : "replays"]++;
    await (source.isRunning ? source.follow(leaving) : this.download(filePath(id), leaving));
  }

  private readonly download: Download = async (path, signal) => {
    const response = await fetch(this.url + path, { signal });
    if (response.status >= 500) this.faults.push(`status ${response.status} for a recording`);
    if (!response.ok) throw errorFrom(((await response.json()) as RefusalBody).error);
    return new Uint8Array(await response.arrayBuffer());
  };
}
