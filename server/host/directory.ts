import { RedisDriver } from "@colyseus/redis-driver";
import { RedisPresence } from "@colyseus/redis-presence";
import { LocalDriver, LocalPresence, type MatchMakerDriver, type Presence } from "colyseus";
import { Redis } from "ioredis";
import { refusal } from "../rooms/refusal.ts";
import type { Host } from "./host.ts";

const RETRY_MILLISECONDS = 500;
/** Above the 4 s in which Colyseus gives up on a dead process. */
const PATIENCE_MILLISECONDS = 5000;

/** Where Colyseus keeps its list of rooms and passes messages between processes: Redis, or this process's memory. */
export class Directory {
  readonly presence: Presence;
  readonly driver: MatchMakerDriver;
  private readonly redis?: Redis;

  constructor({ settings, log }: Host) {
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
    // The presence closes the connection that they share.
    this.driver = Object.assign(new RedisDriver(this.redis), { shutdown: async () => {} });
  }

  get available(): boolean {
    return !this.redis || this.redis.status === "ready";
  }

  /** Runs work that needs the directory, and refuses where it would otherwise hang. */
  async use<Result>(work: () => Promise<Result>): Promise<Result> {
    if (!this.redis) return work();
    if (!this.available) throw refusal("unavailable");
    let timer: NodeJS.Timeout | undefined;
    const overdue = new Promise<never>((_, reject) => {
      timer = setTimeout(() => reject(refusal("unavailable")), PATIENCE_MILLISECONDS);
    });
    return Promise.race([work(), overdue]).finally(() => clearTimeout(timer));
  }
}
