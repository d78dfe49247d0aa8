import type { MapSchema } from "@colyseus/schema";
import { SEATS } from "@nexusfall/shared/content/match";
import type { Team } from "@nexusfall/shared/content/teams";
import { PlayerState } from "@nexusfall/shared/protocol/match-state";
import type { Hero } from "../sim/entities.ts";
import type { Round } from "./round.ts";

/** Which person holds which hero. A bot flies every hero whose player is missing or away. */
export class Seating {
  /** Sessions that the matchmaker has sent here to play, and that have not yet arrived. */
  readonly promised = new Set<string>();

  constructor(
    private readonly players: MapSchema<PlayerState>,
    private round: Round,
  ) {}

  get freeSeats(): number {
    return SEATS - this.players.size - this.promised.size;
  }

  heroOf(player: PlayerState): Hero {
    return this.round.world.heroes[player.heroId];
  }

  /** Seats a newcomer on the side asked for, or failing that on either. Says whether a seat was free. */
  seat(sessionId: string, name: string, team?: Team): boolean {
    const hero = this.freeSeats > 0 && (this.freeHero(team) ?? this.freeHero() ?? this.round.addHero());
    if (!hero) return false;
    const player = new PlayerState({ name, heroId: hero.id, connected: true, wantsRematch: false });
    this.players.set(sessionId, player);
    return true;
  }

  /** Says whether the player is now on that side. */
  changeSides(player: PlayerState, team: Team): boolean {
    const hero = this.heroOf(player).team === team ? this.heroOf(player) : this.freeHero(team);
    if (!hero) return false;
    player.heroId = hero.id;
    return true;
  }

  setConnected(sessionId: string, connected: boolean): void {
    this.players.get(sessionId)?.assign({ connected });
  }

  release(sessionId: string): void {
    if (this.players.has(sessionId)) this.players.delete(sessionId);
  }

  /** Everyone keeps their seat in the next round. */
  moveTo(round: Round): void {
    this.round = round;
    for (const { heroId } of this.players.values()) {
      while (heroId >= round.world.heroes.length && round.addHero());
    }
  }

  /** Prefers the side with fewer people, then a hero that is on its feet. */
  private freeHero(team?: Team): Hero | undefined {
    const held = [...this.players.values()].map((player) => this.heroOf(player));
    const rank = (hero: Hero): number =>
      2 * held.filter((other) => other.team === hero.team).length + (hero.health > 0 ? 0 : 1);
    return this.round.world.heroes
      .filter((hero) => !held.includes(hero) && (team === undefined || hero.team === team))
      .sort((a, b) => rank(a) - rank(b))[0];
  }
}
