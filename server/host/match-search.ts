import { today } from "@nexusfall/shared/content/siege";
import { BUILD_ID } from "@nexusfall/shared/protocol/build-id";
import { type JoinOptions, MATCH_ROOM } from "@nexusfall/shared/protocol/matchmaking";
import type { IRoomCache } from "colyseus";
import type { MatchRoomListing } from "../rooms/ticket.ts";

export type ListedMatch = IRoomCache<MatchRoomListing> & { metadata: MatchRoomListing };

const FILTERS = ["mode", "size", "arena", "difficulty", "boss"] as const;

/** The matches that fit what was asked for, the newest first. */
export function matchesFitting(rooms: IRoomCache[], options: JoinOptions = {}): ListedMatch[] {
  return rooms
    .filter((room): room is ListedMatch => room.name === MATCH_ROOM)
    .filter(({ metadata }) => FILTERS.every((name) => (options[name] ?? metadata[name]) === metadata[name]))
    .filter(({ metadata }) => !options.daily || metadata.day === today())
    .sort((a, b) => Number(b.createdAt) - Number(a.createdAt));
}

/** A match of another version may list nobody. */
export function holdsSeat({ metadata }: ListedMatch, personId: string): boolean {
  return metadata.personIds?.includes(personId) ?? false;
}

/** The matches that a stranger may be sent to, the best first: people before bots, and a full table before a new one. */
export function openToStrangers(
  matches: ListedMatch[],
  { spectate, size, mode, daily }: JoinOptions,
): ListedMatch[] {
  // Only those who ask are sent to a legion, which takes several times the bandwidth, or to play a siege, which cannot be won.
  return matches
    .filter(({ metadata }) => metadata.size !== "legion" || size === "legion")
    .filter(({ metadata }) => metadata.mode !== "siege" || mode === "siege" || daily || spectate)
    .filter(({ private: isPrivate, metadata: { build, closing, phase, hasRoomToWatch, freeSeats } }) => {
      const isRunning = build === BUILD_ID && !closing && phase === "playing";
      return isRunning && !isPrivate && (spectate ? hasRoomToWatch : freeSeats > 0);
    })
    .sort(
      ({ metadata: a }, { metadata: b }) => Number(a.empty) - Number(b.empty) || a.freeSeats - b.freeSeats,
    );
}
