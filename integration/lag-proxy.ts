import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { Random } from "@nexusfall/shared/math/random";

export interface Lag {
  roundTripMs: number;
  /** Each way, a chunk's delay is spread evenly over a range this wide. */
  jitterMs: number;
}

export interface LagProxy {
  port: number;
  /** Resets every open connection, as a lost signal does. */
  cut(): void;
  /** Swallows all that the open connections carry, and never closes them. */
  goSilent(): void;
  close(): void;
}

/** A poor network between a client and a server, both on loopback. Order is kept, as TCP keeps it. */
export async function startLagProxy(serverPort: number, lag: Lag, port = 0): Promise<LagProxy> {
  const random = new Random(1);
  const sockets = new Set<Socket>();
  const silenced = new WeakSet<Socket>();

  function forward(from: Socket, to: Socket): void {
    let queue = Promise.resolve();
    const later = (action: () => void): void => {
      if (silenced.has(from)) return;
      const delayMs = lag.roundTripMs / 2 + (random.next() - 0.5) * lag.jitterMs;
      const due = new Promise((resolve) => setTimeout(resolve, delayMs));
      queue = queue.then(() => due).then(action);
    };
    sockets.add(from);
    from.on("data", (chunk) => later(() => to.write(chunk)));
    from.on("error", () => to.destroy());
    from.on("close", () => {
      sockets.delete(from);
      later(() => to.end());
    });
  }

  const proxy = createServer({ noDelay: true }, (client) => {
    const server = connect({ host: "127.0.0.1", port: serverPort, noDelay: true });
    forward(client, server);
    forward(server, client);
  });
  await once(proxy.listen(port, "127.0.0.1"), "listening");

  function cut(): void {
    for (const socket of sockets) socket.destroy();
  }
  return {
    port: (proxy.address() as AddressInfo).port,
    cut,
    goSilent() {
      for (const socket of sockets) silenced.add(socket);
    },
    close() {
      cut();
      proxy.close();
    },
  };
}
