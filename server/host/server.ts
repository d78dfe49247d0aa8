import { matchMaker, Server } from "colyseus";
import { roomLookup } from "../recordings/room-lookup.ts";
import { createReplayRoutes } from "../recordings/routes.ts";
import { defineRooms } from "../rooms/define-rooms.ts";
import { Cluster } from "./cluster.ts";
import { Directory } from "./directory.ts";
import { drain } from "./drain.ts";
import { Host } from "./host.ts";
import { close, createHttpServer, listen } from "./listen.ts";
import { colyseusLogger } from "./log.ts";
import { Matchmaking } from "./matchmaking.ts";
import { createRoutes } from "./routes.ts";
import type { Settings } from "./settings.ts";
import { GuardedTransport } from "./transport.ts";

export interface RunningServer {
  port: number;
  metricsPort?: number;
  host: Host;
  /** Lets matches go on for up to `drainSeconds`, then closes everything. A later call may shorten the wait. */
  stop(drainSeconds?: number): Promise<void>;
}

/** Colyseus's matchmaker is global, so a process runs one server at a time. */
export async function startServer(settings: Settings, pageFolder?: string): Promise<RunningServer> {
  const host = new Host(settings);
  const directory = new Directory(host);
  const cluster = new Cluster(host);
  const matchmaking = new Matchmaking(settings, cluster, directory);
  const replayRoutes = createReplayRoutes(host, roomLookup(directory));
  const routes = createRoutes({ host, cluster, directory, matchmaking }, pageFolder);
  const http = createHttpServer(settings).on("request", (request, response) => {
    if (!replayRoutes(request, response)) routes(request, response);
  });
  const game = new Server({
    transport: new GuardedTransport(http, host, cluster),
    presence: directory.presence,
    driver: directory.driver,
    publicAddress: settings.PROCESS_NAME,
    selectProcessIdToCreateRoom: (roomName, options) => matchmaking.placeRoom(roomName, options),
    logger: colyseusLogger(host.log),
    gracefullyShutdown: false,
  });
  defineRooms(game, host);
  await matchMaker.accept();

  const metrics = settings.METRICS_PORT === undefined ? undefined : host.metrics.createServer();
  const metricsPort = metrics && (await listen(metrics, settings, "METRICS_PORT"));
  const port = await listen(http, settings, "PORT");
  await cluster.start();

  async function closeEverything(): Promise<void> {
    await Promise.all([close(http), metrics && close(metrics), host.recordings?.close()]);
    cluster.stop();
    // Signing off needs Redis and every room closed. Without it, the other processes notice by themselves.
    if (host.capacity.rooms.size === 0)
      await directory.use(() => game.gracefullyShutdown(false)).catch(() => {});
    game.transport.shutdown();
  }

  let closing: Promise<void> | undefined;
  async function stop(drainSeconds = 0): Promise<void> {
    await drain(host, cluster, drainSeconds);
    closing ??= closeEverything();
    await closing;
  }
  return { port, metricsPort, host, stop };
}
