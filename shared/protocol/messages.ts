import type { ClassName } from "../content/heroes/classes.ts";
import type { TeamName } from "../content/teams.ts";
import type { Vec } from "../math/vec.ts";
import type { Speech } from "./talk.ts";

/** A client asks for the whole crowd with this message, and the pieces come back under the same name. */
export const KEYFRAME = "keyframe";

/** Sent to a returning player whose seat went to someone else meanwhile. */
export const SEAT_LOST = "seatLost";

/** What a client may send to a match, besides inputs. */
export interface MatchMessages {
  /** A spectator takes a free seat, or a player changes sides. */
  seat: { team?: TeamName };
  /** Offers to trade sides with a player of the other team, or takes the offer back. */
  swap: { offer: boolean };
  rename: { name: string };
  class: { class: ClassName };
  /** Takes one of the upgrades on offer, by its place there. */
  upgrade: { choice: number };
  /** The leader starts a waiting match. */
  start: undefined;
  rematch: undefined;
  /** A place in the arena, for allies to see. */
  mark: Vec;
  say: Speech;
  /** The leader of a private match sends a player away. */
  remove: { sessionId: string };
}
