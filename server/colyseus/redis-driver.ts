import { RedisDriver } from "@colyseus/redis-driver";
import type { Redis } from "ioredis";

/**
 * Colyseus waits for a room's listing to be written inside every booking, leave and disposal, so all of them
 * would hang while Redis is away. This driver queues the write and goes on. One connection keeps them in order.
 */
export class WriteBehindDriver extends RedisDriver {
  constructor(
    redis: Redis,
    private readonly failed: (error: unknown) => void,
  ) {
    super(redis);
  }

  override async update(...change: Parameters<RedisDriver["update"]>): Promise<boolean> {
    super.update(...change).catch(this.failed);
    return true;
  }

  override async remove(roomId: string): Promise<boolean> {
    super.remove(roomId).catch(this.failed);
    return true;
  }

  /** The presence closes the connection that they share, and closing it twice throws. */
  override async shutdown(): Promise<void> {}
}
