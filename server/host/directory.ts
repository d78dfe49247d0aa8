import { RedisPresence } from "@colyseus/redis-presence";
import { LocalDriver, LocalPresence, type MatchMakerDriver, type Presence } from "colyseus";
import { Redis } from "ioredis";
import { WriteBehindDriver } from "../colyseus/redis-driver.ts";
import { refusal } from "../rooms/refusal.ts";
import type { Host } from "./host.ts";

const RETRY_MILLISECONDS = 500;
/** Above the 2 s in which Colyseus gives up on another process. */
const PATIENCE_MILLISECONDS = 3000;

/** Where Colyseus keeps its list of rooms and passes messages between processes: Redis, or this process's memory. */
export class Directory {
  readonly presence: Presence;
  readonly driver: MatchMakerDriver;
  private readonly redis?: Redis;
  private isHanging = false;

  constructor(host: Host) {
    const { settings, log } = host;
    if (!settings.REDIS_URL) {
      this.presence = new LocalPresence();
      this.driver = new LocalDriver();
      return;
    }
    // Commands wait out an outage, because Colyseus leaves many of them with nobody to catch a failure.
    this.redis = new Redis(settings.REDIS_URL, {
      maxRetriesPerRequest: null,
      retryStrategy: () => RETRY_MILLISECONDS,
    });
    const reportOutage = (error: Error): void => log.warn({ reason: error.message }, "waiting for Redis");
    this.redis.once("error", reportOutage).on("ready", () => {
      log.info("connected to Redis");
      this.redis?.off("error", reportOutage).once("error", reportOutage);
    });
    this.presence = new RedisPresence(this.redis);
    this.driver = new WriteBehindDriver(this.redis, (error) => host.failed(error));
  }

  get available(): boolean {
    return !this.redis || (this.redis.status === "ready" && !this.isHanging);
  }

  /** Runs work that needs the directory, and refuses where it would otherwise hang. */
  async use<Result>(work: () => Promise<Result>): Promise<Result> {
    if (!this.redis) return work();
    if (!this.available) throw refusal("unavailable");
    let timer: NodeJS.Timeout | undefined;
    const overdue = new Promise<never>((_, reject) => {
      timer = setTimeout(() => {
        void this.waitForAnswer();
        reject(refusal("unavailable"));
      }, PATIENCE_MILLISECONDS);
    });
    return Promise.race([work(), overdue]).finally(() => clearTimeout(timer));
  }

  /** So that only the first request has to find out that Redis hangs. */
  private async waitForAnswer(): Promise<void> {
    this.isHanging = true;
    await this.redis?.ping().catch(() => {});
    this.isHanging = false;
  }
}
