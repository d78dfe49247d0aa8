import type { ClassName } from "../content/heroes/classes.ts";
import type { MatchSetup } from "../content/match.ts";
import type { TeamName } from "../content/teams.ts";
import type { MatchPhase } from "./match-state.ts";

export const MATCH_ROOM = "match";
export const LAB_ROOM = "lab";

/** In characters as a reader counts them. */
export const MAX_NAME_LENGTH = 20;

/** In characters. */
export const PLAYER_KEY_LENGTH = { min: 16, max: 64 };

/** An absence this short costs nothing: the seat, the lead and a reconnection token all outlast it. */
export const SHORT_ABSENCE_SECONDS = 60;

/** How long a match waits, paused, once everyone has dropped from it. */
export const EMPTY_MATCH_SECONDS: Record<MatchPhase, number> = { waiting: 900, playing: 120, over: 120 };

export interface JoinOptions extends Partial<Omit<MatchSetup, "day">> {
  /** Today's siege, which sets the mode, size, arena, difficulty and boss. */
  daily?: boolean;
  /** A secret. Whoever joins with it again gets the same seat, and an older connection with it is closed. */
  player?: string;
  name?: string;
  class?: ClassName;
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
  /** Their heroes, in the same order. Someone with no name goes by their hero's number. */
  heroIds: number[];
  freeSeats: number;
  spectators: number;
}

/** `GET` gives the public matches, as an array of `MatchListing`. */
export const MATCH_LIST_PATH = "/api/matches";

export interface MatchListing extends MatchMetadata {
  roomId: string;
}

/** `GET` gives a `ServerInfo`. */
export const SERVER_INFO_PATH = "/api/server";

export interface ServerInfo {
  /** No process takes new matches any more. */
  stopping: boolean;
  /** Given only where no match is recorded. */
  unrecorded?: true;
  /** Told only to a visitor on the server's own machine: its address for others on the network. */
  networkUrl?: string;
}

/** In the query of an address whose path starts with a process's name, put there to reach that process. */
export const PROCESS_MARK = "process";

/** The body of a refused matchmaking request. */
export interface RefusalBody {
  code: number;
  /** A `refusalText`. */
  error: string;
  /** With `newVersion`: the name of a process that serves the right page, where there are several. */
  process?: string;
}
