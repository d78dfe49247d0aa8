import type { PlayerState } from "@nexusfall/shared/protocol/match-state";
import type { HeroState } from "@nexusfall/shared/protocol/world-state";
import type { MatchLink } from "../../net/match-link.ts";
import { el } from "../dom.ts";
import { keyed } from "../live.ts";
import { text } from "../text/text.ts";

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
export function seatsOf({ state, sessionId }: MatchLink): Seat[] {
  const players = [...state.players];
  return Array.from(state.heroes, (hero, id) => {
    const [session, player] = players.find(([, { heroId }]) => heroId === id) ?? [];
    const name = player ? player.name || text.player(id + 1) : text.botNames[id % text.botNames.length];
    return { id, hero, name, player, isSelf: session === sessionId, isLeader: session === state.leader };
  });
}

/** Content that is built again whenever someone comes, goes, or changes name or side. */
export function bySeating(link: MatchLink, build: (seats: Seat[]) => Node | Node[]): HTMLElement {
  const summary = ({ name, hero, player, isSelf, isLeader }: Seat): unknown => [
    name,
    hero.team,
    player?.connected,
    isSelf,
    isLeader,
  ];
  return keyed(
    () => JSON.stringify([link.state.round, seatsOf(link).map(summary)]),
    () => build(seatsOf(link)),
  );
}

export function nameTag({ name, hero, player, isSelf }: Seat): HTMLElement {
  const role = isSelf ? text.you : !player ? text.bot : !player.connected && text.away;
  return el(
    "span.name-tag",
    { "data-team": hero.team, "data-self": isSelf, "data-bot": !player },
    el("bdi.name", name),
    role && el("small", role),
  );
}
