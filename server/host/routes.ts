import {
  MATCH_LIST_PATH,
  type MatchListing,
  PROCESS_MARK,
  type RefusalBody,
  SERVER_INFO_PATH,
  type ServerInfo,
} from "@nexusfall/shared/protocol/matchmaking";
import { REFUSALS, type Refusal, refusalIn } from "@nexusfall/shared/protocol/refusals";
import { matchMaker } from "colyseus";
import express, { type ErrorRequestHandler, type Express, type RequestHandler } from "express";
import { z } from "zod";
import { parseJoinOptions } from "../rooms/join-options.ts";
import { refusal } from "../rooms/refusal.ts";
import { scheduler } from "../rooms/scheduler.ts";
import { clientAddress, proxyCount } from "./client-address.ts";
import type { Cluster } from "./cluster.ts";
import type { Directory } from "./directory.ts";
import type { Host } from "./host.ts";
import { matchesFitting } from "./match-search.ts";
import type { Matchmaking } from "./matchmaking.ts";
import { isLoopback, networkAddresses, urlOf } from "./network.ts";
import { securityHeaders, servePage, siteOf } from "./page.ts";
import { perMinute } from "./rate-limit.ts";
import { Redirect, WrongPage } from "./routing.ts";

const MAX_BODY_BYTES = 4096;
const MAX_LIST_LENGTH = 100;

const flatOptions = z.record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.null()]));
const reconnectOptions = z.object({ reconnectionToken: z.string().regex(/^[\w-]+$/) });
/** A process may begin to shut down while a request is on its way to it. */
const MAX_REDIRECTS = 3;
const PROCESS_PREFIX = /^\/([a-z0-9-]+)(?=\/)/;
const LOCAL_HOST_NAME = /^(localhost|127\.[\d.]+|\[::1\])$/;

export interface Services {
  host: Host;
  cluster: Cluster;
  directory: Directory;
  matchmaking: Matchmaking;
}

/**
 * Every HTTP route. Colyseus's own are left out: they take a body of any size, answer any origin, and
 * refuse to reconnect a player during a shutdown.
 */
export function createRoutes(services: Services, pageFolder?: string): Express {
  const { host } = services;
  const app = express();
  const limitJoins = limitRate(host, host.settings.MAX_JOINS_PER_MINUTE);
  app.use(letTicksRun, dropProcessName(host), securityHeaders());
  app.get("/healthz", health(services));
  app.get("/readyz", readiness(services));
  app.use(limitRate(host, host.settings.MAX_REQUESTS_PER_MINUTE));
  app.get(MATCH_LIST_PATH, listMatches(services));
  app.get(SERVER_INFO_PATH, describeServer(services));
  app.post("/matchmake/leave/:target", limitJoins, readJson(), letTicksRun, leave(services));
  app.post("/matchmake/:method/:target", limitJoins, readJson(), letTicksRun, reserveSeat(services));
  if (pageFolder) app.get("/{*path}", servePage(pageFolder));
  app.use((_request, response) => response.status(404).type("text").send("Not found"));
  app.use(answerError(host));
  return app;
}

const letTicksRun: RequestHandler = (_request, _response, next) => {
  scheduler.runOverdue();
  next();
};

/** The proxy also sends here what was meant for a process that it cannot reach. */
function dropProcessName({ settings }: Host): RequestHandler {
  return (request, _response, next) => {
    const name = PROCESS_PREFIX.exec(request.url)?.[1];
    if (name && (name === settings.PROCESS_NAME || PROCESS_MARK in request.query))
      request.url = request.url.slice(name.length + 1);
    next();
  };
}

function health({ host, directory }: Services): RequestHandler {
  return (_request, response) => {
    const trouble = (host.draining && "draining") || (!directory.available && "waiting for Redis");
    response.set("Cache-Control", "no-store");
    response.status(trouble ? 503 : 200).json({ status: trouble || "ok" });
  };
}

/** For the proxy. A process that is shutting down should lose its visitors only if another can have them. */
function readiness({ host, cluster }: Services): RequestHandler {
  return (_request, response) => {
    const isHandingOver = host.draining && cluster.millisecondsToHandover === 0;
    response.set("Cache-Control", "no-store").sendStatus(isHandingOver ? 503 : 200);
  };
}

function describeServer({ host: { settings }, cluster }: Services): RequestHandler {
  return ({ socket, hostname = "" }, response) => {
    const isOwner =
      proxyCount(settings) === 0 && isLoopback(socket.remoteAddress ?? "") && LOCAL_HOST_NAME.test(hostname);
    const [address] = isOwner ? networkAddresses(settings.BIND_ADDRESS) : [];
    const info: ServerInfo = {
      stopping: cluster.serving.length === 0,
      unrecorded: settings.RECORDINGS ? undefined : true,
      networkUrl: address && urlOf(address, socket.localPort as number),
    };
    response.set("Cache-Control", "no-store").json(info);
  };
}

function limitRate({ settings }: Host, most: number): RequestHandler {
  const allows = perMinute(most);
  return async (request, _response, next) => {
    next((await allows(clientAddress(request, settings))) ? undefined : refusal("tooFast"));
  };
}

function readJson(): RequestHandler {
  const parse = express.json({ limit: MAX_BODY_BYTES, inflate: false });
  return (request, response, next) => {
    // The parser would answer only after the whole body had come.
    if (Number(request.headers["content-length"]) > MAX_BODY_BYTES) throw refusal("tooLarge");
    parse(request, response, next);
  };
}

function listMatches({ directory }: Services): RequestHandler {
  return async (_request, response) => {
    const matches = matchesFitting(await directory.use(() => matchMaker.query()));
    const rooms = matches.filter((match) => !match.private && !match.metadata.closing);
    const listings: MatchListing[] = rooms.slice(0, MAX_LIST_LENGTH).map(({ roomId, metadata }) => {
      const { mode, size, arena, difficulty, boss, phase, players, heroIds, freeSeats, spectators } =
        metadata;
      return { roomId, mode, size, arena, difficulty, boss, phase, players, heroIds, freeSeats, spectators };
    });
    response.set("Cache-Control", "no-cache").json(listings);
  };
}

function reserveSeat({ host, matchmaking }: Services): RequestHandler<{ method: string; target: string }> {
  return async (request, response) => {
    const { method, target } = request.params;
    // Demanding JSON also keeps out other sites' pages, which may not send it without CORS.
    if (!(method === "reconnect" ? reconnectOptions : flatOptions).safeParse(request.body).success) {
      throw refusal("badOptions", "The join options must be a JSON object of plain values.");
    }
    const address = clientAddress(request, host.settings);
    const seat = await matchmaking.reserve({ address, method, target, options: request.body });
    response.json({
      ...seat,
      // A process knows only its own name.
      publicAddress: seat.publicAddress && `${siteOf(request)}/${seat.publicAddress}`,
    });
  };
}

function leave({ matchmaking }: Services): RequestHandler<{ target: string }> {
  return async (request, response) => {
    const { player } = parseJoinOptions(request.body);
    if (!player) throw refusal("badOptions", "player: must be given");
    await matchmaking.leave(request.params.target, player);
    response.json({});
  };
}

/** In the shape that the SDK turns into a `MatchMakeError`. */
function answerError(host: Host): ErrorRequestHandler {
  return (error: Error & { status?: number }, request, response, _next) => {
    const hops = Number(request.query[PROCESS_MARK] ?? 0);
    if (error instanceof Redirect && hops < MAX_REDIRECTS) {
      // Relative, since the game may be under any path.
      const top = "../".repeat(request.originalUrl.split("?")[0].split("/").length - 2);
      return response.redirect(307, `${top}${error.processName}${request.path}?${PROCESS_MARK}=${hops + 1}`);
    }
    const known = refusalIn(error.message);
    const reason: Refusal = known ?? reasonFor(error.status);
    if (reason === "unavailable" && !known) host.failed(error);
    host.refused(reason);
    const { status } = REFUSALS[reason];
    const body: RefusalBody = { code: status, error: known ? error.message : refusal(reason).message };
    if (error instanceof WrongPage) body.process = error.processName;
    response.status(status).json(body);
  };
}

/** Express marks what it could not read with a status. */
function reasonFor(status = 500): Refusal {
  if (status === 413) return "tooLarge";
  return status < 500 ? "badMessage" : "unavailable";
}
