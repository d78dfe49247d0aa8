import type { HeroState } from "@nexusfall/shared/protocol/hero-state";
import type { PlayerState } from "@nexusfall/shared/protocol/match-state";
import type { MatchLink } from "../../net/match-link.ts";
import { text } from "../text/text.ts";

/** A match as one person sees it: over a link, or in a replay. */
export type MatchView = Pick<MatchLink, "state" | "sessionId">;

/** A hero, and whoever holds it. */
export interface Seat {
  id: number;
  hero: HeroState;
  name: string;
  /** Undefined for a bot. */
  player: PlayerState | undefined;
  isSelf: boolean;
  isLeader: boolean;
}

/** By hero id. */
export function seatsOf({ state, sessionId }: MatchView): Seat[] {
  const players = [...state.players];
  return Array.from(state.heroes, (hero, id) => {
    const [session, player] = players.find(([, { heroId }]) => heroId === id) ?? [];
    const name = player ? player.name || text.player(id + 1) : text.botNames[id % text.botNames.length];
    return { id, hero, name, player, isSelf: session === sessionId, isLeader: session === state.leader };
  });
}

/** Those on the other side from this player who offer to trade places. */
export function swapOffers(seats: Seat[]): Seat[] {
  const own = seats.find(({ isSelf }) => isSelf);
  return seats.filter(({ hero, player }) => own && player?.wantsSwap && hero.team !== own.hero.team);
}
