import type { MatchSetup } from "../content/match.ts";
import type { TeamName } from "../content/teams.ts";
import type { MatchPhase } from "./match-state.ts";

export const MATCH_ROOM = "match";
export const LAB_ROOM = "lab";

/** In characters as a reader counts them. */
export const MAX_NAME_LENGTH = 20;

/** How long a dropped client's place is kept. */
export const RECONNECT_SECONDS = 60;

export interface JoinOptions extends Partial<MatchSetup> {
  name?: string;
  private?: boolean;
  spectate?: boolean;
  /** Hold a new match until its leader starts it. */
  wait?: boolean;
  /** The side to play on, if it has a free seat. */
  team?: TeamName;
  /** The page's `BUILD_ID`, so that a stale page is told to reload. */
  build?: string;
}

/** What a match tells the matchmaker about itself. */
export interface MatchMetadata extends MatchSetup {
  phase: MatchPhase;
  /** The names of the people playing. */
  players: string[];
  freeSeats: number;
  spectators: number;
}

/** `GET` gives the public matches, as an array of `MatchListing`. */
export const MATCH_LIST_PATH = "/api/matches";

export interface MatchListing extends MatchMetadata {
  roomId: string;
}
