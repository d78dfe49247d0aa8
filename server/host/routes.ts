import { MATCH_LIST_PATH, MATCH_ROOM, type MatchListing } from "@nexusfall/shared/protocol/matchmaking";
import { REFUSALS, type Refusal, refusalIn } from "@nexusfall/shared/protocol/refusals";
import { matchMaker } from "colyseus";
import express, { type ErrorRequestHandler, type Express, type RequestHandler } from "express";
import { z } from "zod";
import { refusal } from "../rooms/refusal.ts";
import { clientAddress } from "./client-address.ts";
import type { Directory } from "./directory.ts";
import type { Host } from "./host.ts";
import type { Matchmaking } from "./matchmaking.ts";
import { securityHeaders, servePage } from "./page.ts";
import { perMinute } from "./rate-limit.ts";

const MAX_BODY_BYTES = 4096;
const MAX_LIST_LENGTH = 100;

const flatOptions = z.record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.null()]));
const reconnectOptions = z.object({ reconnectionToken: z.string().regex(/^[\w-]+$/) });

export interface Services {
  host: Host;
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
  app.use(securityHeaders());
  app.get("/healthz", health(services));
  app.use(limitRate(host, host.settings.MAX_REQUESTS_PER_MINUTE));
  app.get(MATCH_LIST_PATH, listMatches(services));
  app.post(
    "/matchmake/:method/:target",
    limitRate(host, host.settings.MAX_JOINS_PER_MINUTE),
    readJson(),
    reserveSeat(services),
  );
  if (pageFolder) app.get("/{*path}", servePage(pageFolder));
  app.use((_request, response) => response.status(404).type("text").send("Not found"));
  app.use(answerError(host));
  return app;
}

function health({ host, directory }: Services): RequestHandler {
  return (_request, response) => {
    const trouble = (host.draining && "draining") || (!directory.available && "waiting for Redis");
    response.set("Cache-Control", "no-store");
    response.status(trouble ? 503 : 200).json({ status: trouble || "ok" });
  };
}

function limitRate({ settings }: Host, most: number): RequestHandler {
  const allows = perMinute(most);
  return async (request, _response, next) => {
    next((await allows(clientAddress(request, settings.TRUSTED_PROXIES))) ? undefined : refusal("tooFast"));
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
    const rooms = await directory.use(() =>
      matchMaker.query({ name: MATCH_ROOM, private: false, locked: false }, { createdAt: "desc" }),
    );
    const listings: MatchListing[] = rooms.slice(0, MAX_LIST_LENGTH).map(({ roomId, metadata }) => {
      const { mode, size, arena, difficulty, phase, players, freeSeats, spectators } = metadata;
      return { roomId, mode, size, arena, difficulty, phase, players, freeSeats, spectators };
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
    const address = clientAddress(request, host.settings.TRUSTED_PROXIES);
    const seat = await matchmaking.reserveSeat({ address, method, target, options: request.body });
    // A process knows only its own name. The visitor knows the site's, and its port.
    response.json({
      ...seat,
      publicAddress: seat.publicAddress && `${request.headers.host}/${seat.publicAddress}`,
    });
  };
}

/** In the shape that the SDK turns into a `MatchMakeError`. */
function answerError(host: Host): ErrorRequestHandler {
  return (error: Error & { status?: number }, _request, response, _next) => {
    const known = refusalIn(error.message);
    const reason: Refusal = known ?? reasonFor(error.status);
    if (reason === "unavailable" && !known) host.failed(error);
    host.refused(reason);
    const { status } = REFUSALS[reason];
    response.status(status).json({ code: status, error: known ? error.message : refusal(reason).message });
  };
}

/** Express marks what it could not read with a status. */
function reasonFor(status = 500): Refusal {
  if (status === 413) return "tooLarge";
  return status < 500 ? "badMessage" : "unavailable";
}
