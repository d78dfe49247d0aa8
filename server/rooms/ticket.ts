import type { ClassName } from "@nexusfall/shared/content/heroes/classes";
import type { TeamName } from "@nexusfall/shared/content/teams";
import type { MatchMetadata } from "@nexusfall/shared/protocol/matchmaking";
import type { Refusal } from "@nexusfall/shared/protocol/refusals";
import type { Reservation } from "../colyseus/matchmaker.ts";

/** Who is coming to a room, and what they asked for. */
export interface Ticket {
  /** A hash of the `player` key, which itself goes no further than the request. Random if none was sent. */
  personId: string;
  hasKey: boolean;
  /**
   * What a search hopes to find here: the holder's own seat, or any place. It went by a listing, which trails
   * the room, and would rather try another match than take less. Unset if the holder chose this room.
   */
  seeks?: "ownSeat" | "anyPlace";
  name?: string;
  class?: ClassName;
  team?: TeamName;
  spectate?: boolean;
}

/** A room's answer to a ticket. It may cross Redis, where a thrown refusal would lose its name. */
export type Booking = { reservation: Reservation } | { refusal: Refusal };

/** Whose limits a room counts against. */
export interface Charge {
  /** A hash of the creator's address. */
  addressId: string;
  rooms: number;
}

/** What every room tells the processes about itself. No client sees it. */
export interface RoomListing {
  charge: Charge;
}

export interface MatchRoomListing extends RoomListing, MatchMetadata {
  build: string;
  /** Those whom Play now brings back here: all who hold a seat or have booked one, and the last to lose one. */
  personIds: string[];
  /** Nobody is connected. */
  empty: boolean;
  /** Its process is shutting down. */
  closing: boolean;
  hasRoomToWatch: boolean;
  /** As in the state, for those who follow it without a socket. */
  recording: string;
}
