import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { proxyCount, subscriberAt } from "./client-address.ts";
import { type Settings, SettingsError } from "./settings.ts";
import { Tally } from "./tally.ts";

/** A browser opens six connections for the page, beside its WebSocket. */
const SOCKETS_PER_VISITOR = 8;
const REQUEST_MILLISECONDS = 10_000;
/** Longer than Caddy keeps an idle connection, so that it never sends on one that we are closing. */
const IDLE_MILLISECONDS = 125_000;
const CLOSE_MILLISECONDS = 1000;

/** An HTTP server that slow or idle connections cannot fill. */
export function createHttpServer(settings: Settings): Server {
  const proxied = proxyCount(settings) > 0;
  const server = createServer({
    requestTimeout: REQUEST_MILLISECONDS,
    headersTimeout: REQUEST_MILLISECONDS,
    connectionsCheckingInterval: 1000,
    keepAliveTimeout: proxied ? IDLE_MILLISECONDS : REQUEST_MILLISECONDS,
  });
  if (proxied) return server;

  const sockets = new Tally(settings.MAX_CONNECTIONS_PER_ADDRESS * SOCKETS_PER_VISITOR);
  return server.on("connection", (socket) => {
    const release = sockets.take(subscriberAt(socket.remoteAddress));
    if (release) socket.once("close", release);
    else socket.destroy();
  });
}

/** Listens on the port that a setting names, and returns it: the system chooses one for 0. */
export async function listen(
  server: Server,
  settings: Settings,
  name: "PORT" | "METRICS_PORT",
): Promise<number> {
  try {
    await once(server.listen(settings[name], settings.BIND_ADDRESS), "listening");
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "EADDRNOTAVAIL") throw new SettingsError(`BIND_ADDRESS is not an address of this machine.`);
    const cause = code === "EADDRINUSE" ? "is already in use" : `cannot be used (${message})`;
    throw new SettingsError(`Port ${settings[name]} ${cause}. Set ${name} to another.`);
  }
  return (server.address() as AddressInfo).port;
}

/** Requests that are under way get a moment to finish. */
export async function close(server: Server): Promise<void> {
  // A proxy keeps its connections open, and would send on one that is about to be cut.
  server.prependListener("request", (_request, response) => response.setHeader("Connection", "close"));
  await once(server.close(), "close", { signal: AbortSignal.timeout(CLOSE_MILLISECONDS) }).catch(() => {});
  server.closeAllConnections();
}
