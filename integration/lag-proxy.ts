import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { Random } from "@nexusfall/shared/math/random";

export interface Lag {
  roundTripMs: number;
  /** Each way, a chunk's delay is spread evenly over a range this wide. */
  jitterMs: number;
  /** The most that a connection carries each way. No limit if left out. */
  kilobytesPerSecond?: number;
}

/**
 * What befalls the open connections, and those that are tried while it lasts:
 * - `cut`: they are closed.
 * - `reset`: they are reset.
 * - `stall`: they carry nothing until it ends, and then all that was sent.
 * - `blackhole`: they never carry anything again, not even their closing.
 */
export const OUTAGES = ["cut", "reset", "stall", "blackhole"] as const;
export type Outage = (typeof OUTAGES)[number];

export interface LagProxy {
  port: number;
  /** Begins an outage, and returns what ends it. */
  fail(outage: Outage): () => void;
  /** Resolves when a client next sends something that starts so, before it is passed on. */
  sees(start: RegExp): Promise<void>;
  close(): void;
}

/** A long chunk is passed on in parts, as a slow link would deliver it. */
const MAX_CHUNK_BYTES = 8192;

interface Pipe {
  sockets: Socket[];
  isDead: boolean;
}

/** A poor network between a client and a server, both on loopback. Order is kept, as TCP keeps it. */
export async function startLagProxy(serverPort: number, lag: Lag, port = 0): Promise<LagProxy> {
  const random = new Random(1);
  const pipes = new Set<Pipe>();
  const watchers = new Map<() => void, RegExp>();
  let outage: Outage | null = null;
  let stallEnded = Promise.resolve();

  function forward(pipe: Pipe, from: Socket, to: Socket): void {
    let queue = Promise.resolve();
    let busyUntil = 0;
    const later = (action: () => void, bytes = 0): void => {
      const now = performance.now();
      busyUntil = Math.max(busyUntil, now) + bytes / (lag.kilobytesPerSecond ?? Infinity);
      const delayMs = busyUntil - now + lag.roundTripMs / 2 + (random.next() - 0.5) * lag.jitterMs;
      const due = new Promise((resolve) => setTimeout(resolve, delayMs));
      queue = queue
        .then(() => due)
        .then(() => stallEnded)
        .then(() => void (pipe.isDead || action()));
    };
    from.on("data", (chunk) => {
      for (let start = 0; start < chunk.length; start += MAX_CHUNK_BYTES) {
        const part = chunk.subarray(start, start + MAX_CHUNK_BYTES);
        later(() => to.write(part), part.length);
      }
    });
    from.on("error", () => {});
    from.on("close", () => {
      if (to.destroyed) pipes.delete(pipe);
      later(() => to.end());
    });
  }

  function strike(pipe: Pipe): void {
    if (outage === null || outage === "stall") return;
    pipe.isDead = true;
    for (const socket of pipe.sockets) {
      if (outage === "reset" && socket.readyState === "open") socket.resetAndDestroy();
      else if (outage !== "blackhole") socket.destroy();
    }
  }

  const proxy = createServer({ noDelay: true }, (client) => {
    const server = connect({ host: "127.0.0.1", port: serverPort, noDelay: true });
    const pipe = { sockets: [client, server], isDead: false };
    pipes.add(pipe);
    client.on("data", (chunk) => {
      for (const [watcher, start] of watchers) {
        if (start.test(chunk.toString("latin1", 0, 200)) && watchers.delete(watcher)) watcher();
      }
    });
    forward(pipe, client, server);
    forward(pipe, server, client);
    strike(pipe);
  });
  await once(proxy.listen(port, "127.0.0.1"), "listening");

  function fail(kind: Outage): () => void {
    let endStall = (): void => {};
    outage = kind;
    if (kind === "stall") stallEnded = new Promise((resolve) => (endStall = resolve));
    for (const pipe of pipes) strike(pipe);
    return () => {
      outage = null;
      endStall();
    };
  }

  return {
    port: (proxy.address() as AddressInfo).port,
    fail,
    sees: (start) => new Promise((resolve) => watchers.set(resolve, start)),
    close() {
      fail("cut");
      proxy.close();
    },
  };
}
