import { BUILD_ID } from "@nexusfall/shared/protocol/build-id";
import { MatchState } from "@nexusfall/shared/protocol/match-state";
import {
  type JoinOptions,
  MATCH_LIST_PATH,
  MATCH_ROOM,
  type MatchListing,
} from "@nexusfall/shared/protocol/matchmaking";
import { Client, type Room } from "colyseus.js";
import { ConnectionError, endReasonOf } from "./ending.ts";
import { MatchLink } from "./match-link.ts";

/** The SDK's default address is the page's own. */
export const client = new Client();

/** Turns whatever went wrong with a request into a `ConnectionError`. */
export async function explained<Result>(request: Promise<Result>): Promise<Result> {
  try {
    return await request;
  } catch (error) {
    const { code, message } = error as { code?: number; message?: string };
    throw new ConnectionError(endReasonOf(code, message), error);
  }
}

export async function listMatches(): Promise<MatchListing[]> {
  return (await explained(client.http.get(MATCH_LIST_PATH))).data as MatchListing[];
}

export function quickMatch(options: JoinOptions = {}): Promise<MatchLink> {
  return link(client.joinOrCreate(MATCH_ROOM, stamped(options), MatchState));
}

export function createMatch(options: JoinOptions = {}): Promise<MatchLink> {
  return link(client.create(MATCH_ROOM, stamped(options), MatchState));
}

/** After a reload, this returns to the place that the tab had. */
export function joinMatch(roomId: string, options: JoinOptions = {}): Promise<MatchLink> {
  const join = (): Promise<Room<unknown, MatchState>> =>
    client.joinById(encodeURIComponent(roomId), stamped(options), MatchState);
  const place = rememberedPlace();
  const returning = place?.build === BUILD_ID && place.token.startsWith(`${roomId}:`);
  return link(returning ? client.reconnect(place.token, MatchState).catch(join) : join());
}

function stamped(options: JoinOptions): JoinOptions {
  return { ...options, build: BUILD_ID };
}

/** A tab's history entry outlives a reload, needs no storage permission, and is shared with no other tab. */
interface Place {
  token: string;
  build: string;
}

function rememberedPlace(): Place | undefined {
  return history.state?.place;
}

async function link(joining: Promise<Room<unknown, MatchState>>): Promise<MatchLink> {
  const room = await explained(joining);
  // The token changes at each reconnection, and the page may replace its history entry.
  room.onStateChange(() => {
    if (rememberedPlace()?.token === room.reconnectionToken) return;
    const place: Place = { token: room.reconnectionToken, build: BUILD_ID };
    history.replaceState({ ...history.state, place }, "");
  });
  return new MatchLink(room).ready;
}
