import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from "node:http";
import { pipeline } from "node:stream/promises";
import type { RefusalBody } from "@nexusfall/shared/protocol/matchmaking";
import { REFUSALS, type Refusal, refusalIn, refusalText } from "@nexusfall/shared/protocol/refusals";
import {
  FILE_ENDING,
  ID_PATTERN,
  REPLAY_LIST_PATH,
  type RoomRecording,
} from "@nexusfall/shared/recording/addresses";
import { endingChunk } from "@nexusfall/shared/recording/chunks";
import { clientAddress } from "../host/client-address.ts";
import type { Host } from "../host/host.ts";
import { perMinute } from "../host/rate-limit.ts";
import { refusal } from "../rooms/refusal.ts";
import { scheduler } from "../rooms/scheduler.ts";
import type { Shelf, Shelved } from "./shelf.ts";

const NO_RECORDING = "There is no such recording.";
/** A download that has not moved for this long is given up. */
const STALLED_MS = 60_000;

/** A process's name may come first, from a page that was loaded under it. */
const ADDRESS = new RegExp(
  `^(?:/[a-z0-9-]+)?(?:${REPLAY_LIST_PATH}|/replays/(?:room/(?<roomId>[\\w-]{1,64})|` +
    `(?<id>${ID_PATTERN})(?:\\${FILE_ENDING}|/(?<part>index|0|[1-9]\\d{0,5}))))(?:\\?|$)`,
);

const CACHE = {
  forGood: "public, max-age=31536000, immutable",
  /** Long enough for a proxy to answer a crowd with one request a second. */
  briefly: "public, max-age=1",
  never: "no-store",
};
const JSON_TYPE = "application/json; charset=utf-8";
const BYTES_TYPE = "application/octet-stream";

/** Says whether it has taken the request. */
export type ReplayRoutes = (request: IncomingMessage, response: ServerResponse) => boolean;

/** The addresses of recordings. They go round Express, which takes longer over a request than sending a segment does. */
export function createReplayRoutes(
  host: Host,
  recordingOf: (roomId: string) => Promise<RoomRecording | null>,
): ReplayRoutes {
  const { recordings, settings, metrics } = host;
  const allows = perMinute(settings.MAX_REQUESTS_PER_MINUTE);

  function send(response: ServerResponse, cache: string, type: string, body: Uint8Array, status = 200): void {
    scheduler.runOverdue();
    response.writeHead(status, headersFor(cache, type, body.length)).end(body);
    metrics.replaySentBytes.inc(body.length);
  }

  function sendJson(response: ServerResponse, cache: string, value: unknown, status?: number): void {
    send(response, cache, JSON_TYPE, Buffer.from(JSON.stringify(value)), status);
  }

  async function sendChunk(
    response: ServerResponse,
    shelf: Shelf,
    found: Shelved,
    number: number,
  ): Promise<void> {
    const { segments, ending } = found.index;
    if (number < segments.length)
      send(response, CACHE.forGood, BYTES_TYPE, await shelf.segment(found, number));
    else if (!ending) response.writeHead(204, { "Cache-Control": CACHE.briefly }).end();
    else if (number === segments.length) send(response, CACHE.briefly, BYTES_TYPE, endingChunk(ending));
    else throw refusal("matchOver", NO_RECORDING);
  }

  async function sendFile(response: ServerResponse, shelf: Shelf, found: Shelved): Promise<void> {
    const length = found.wholeBytes + found.addition.length;
    response.setTimeout(STALLED_MS).writeHead(200, {
      ...headersFor(found.index.ending ? CACHE.forGood : CACHE.briefly, BYTES_TYPE, length),
      "Content-Disposition": "attachment",
    });
    if (response.req.method === "HEAD") return void response.end();
    // The visitor may hang up, and the file may be deleted meanwhile.
    await pipeline(shelf.wholeFile(found), response).then(
      () => metrics.replaySentBytes.inc(length),
      () => {},
    );
  }

  async function answer(
    response: ServerResponse,
    { roomId, id, part }: Record<string, string>,
  ): Promise<void> {
    if (!(await allows(clientAddress(response.req, settings)))) throw refusal("tooFast");
    if (roomId) {
      const recording = await recordingOf(roomId);
      if (!recording) throw refusal("matchOver");
      return sendJson(response, CACHE.briefly, recording);
    }
    if (!id)
      return send(response, "no-cache", JSON_TYPE, (await recordings?.listJson()) ?? Buffer.from("[]"));
    const found = await recordings?.shelf.find(id);
    if (!recordings || !found) throw refusal("matchOver", NO_RECORDING);
    if (!part) return sendFile(response, recordings.shelf, found);
    if (part !== "index") return sendChunk(response, recordings.shelf, found, Number(part));
    send(response, CACHE.briefly, JSON_TYPE, found.indexJson);
  }

  function refuse(response: ServerResponse, error: NodeJS.ErrnoException): void {
    const known = refusalIn(error.message);
    // A fault of the disk has a code. Its message would put a private round's id in the log.
    if (!known && !error.code) host.failed(error);
    const reason: Refusal = known ?? "unavailable";
    const body: RefusalBody = {
      code: REFUSALS[reason].status,
      error: known ? error.message : refusalText(reason),
    };
    host.refused(reason);
    sendJson(response, CACHE.never, body, body.code);
  }

  return (request, response) => {
    const address =
      (request.method === "GET" || request.method === "HEAD") && ADDRESS.exec(request.url ?? "");
    if (!address) return false;
    scheduler.runOverdue();
    answer(response, address.groups ?? {}).catch((error) => refuse(response, error));
    return true;
  };
}

function headersFor(cache: string, type: string, length: number): OutgoingHttpHeaders {
  return {
    "Cache-Control": cache,
    "Content-Type": type,
    "Content-Length": length,
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
  };
}
