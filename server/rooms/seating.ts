import type { MapSchema } from "@colyseus/schema";
import { NOBODY } from "@nexusfall/shared/content/events";
import { type ClassName, classId } from "@nexusfall/shared/content/heroes/classes";
import { SEATS } from "@nexusfall/shared/content/match";
import { TEAMS, type Team } from "@nexusfall/shared/content/teams";
import { PlayerState } from "@nexusfall/shared/protocol/match-state";
import { SHORT_ABSENCE_SECONDS } from "@nexusfall/shared/protocol/matchmaking";
import type { Hero } from "../sim/entities.ts";
import type { Person } from "./roster.ts";
import type { Round } from "./round.ts";

interface Seat {
  /** The key under which clients see it. */
  sessionId: string;
  player: PlayerState;
}

function isLongGone(person: Person): boolean {
  return person.secondsAway >= SHORT_ABSENCE_SECONDS;
}

/** Which person holds which hero. A bot steers every hero whose person is missing or away. */
export class Seating {
  /** The longest-seated first. */
  private readonly seats = new Map<Person, Seat>();
  /** By hero id: the id of whoever last left it in this round. */
  private lastHolders: string[] = [];

  constructor(
    private readonly players: MapSchema<PlayerState>,
    private round: Round,
  ) {}

  get people(): Person[] {
    return [...this.seats.keys()];
  }

  /** With the seats that a newcomer could take from someone long gone. */
  get freeSeats(): number {
    return SEATS - this.people.filter((person) => !isLongGone(person)).length;
  }

  get leader(): Person | undefined {
    return this.people.find((person) => !isLongGone(person));
  }

  playerOf(person: Person): PlayerState | undefined {
    return this.seats.get(person)?.player;
  }

  /** By hero id. */
  get holders(): (Person | undefined)[] {
    const holders: Person[] = [];
    for (const [person, { player }] of this.seats) holders[player.heroId] = person;
    return holders;
  }

  heroOf(player: PlayerState): Hero {
    return this.round.world.heroes[player.heroId];
  }

  /** Seats a newcomer on the side asked for, or failing that on either. Needs one of `freeSeats`. */
  seat(person: Person, team?: Team): void {
    if (this.seats.size === SEATS) this.unseatLongestGone(team);
    const former = this.formerHero(person, team);
    const hero = (former ??
      this.freeHero(person.class, team) ??
      this.freeHero(person.class) ??
      this.round.addHero()) as Hero;
    const player = new PlayerState().assign({ heroId: hero.id, wantsRematch: false, wantsSwap: false });
    this.seats.set(person, { sessionId: person.sessionId, player });
    this.players.set(person.sessionId, player);
    this.show(person);
    const isBack = former?.classId === classId(person.class);
    if (this.round.world.tick > 0 && !isBack) this.round.welcome(hero.id);
  }

  /** Tells clients of a person's new name, class, presence or session. */
  show(person: Person): void {
    const seat = this.seats.get(person);
    if (!seat) return;
    if (seat.sessionId !== person.sessionId) {
      this.players.delete(seat.sessionId);
      Object.assign(seat, { sessionId: person.sessionId, player: seat.player.clone() });
      this.players.set(seat.sessionId, seat.player);
    }
    seat.player.assign({
      name: person.name,
      tag: person.tag,
      class: person.class,
      connected: person.isPresent,
    });
    this.passOnClass(seat.player);
    if (!person.isPresent) seat.player.wantsSwap = false;
  }

  /** Says whether the player is now on that side. */
  changeSides(player: PlayerState, team: Team): boolean {
    const hero = this.heroOf(player).team === team ? this.heroOf(player) : this.freeHero(player.class, team);
    if (!hero) return false;
    this.round.restoreClass(player.heroId);
    this.move(player, hero.id);
    return true;
  }

  /** In a battle that goes on. Such a player cannot change sides. */
  isFallen(player: PlayerState): boolean {
    return this.heroOf(player).health <= 0 && this.round.world.winner === NOBODY;
  }

  /** Trades the heroes of two rivals who both offer to, once neither is fallen. */
  makeSwap(): void {
    const willing = [...this.players.values()].filter((player) => player.wantsSwap && !this.isFallen(player));
    const [blue, red] = TEAMS.map((team) => willing.find((player) => this.heroOf(player).team === team));
    if (!blue || !red) return;
    const { heroId } = blue;
    this.move(blue, red.heroId);
    this.move(red, heroId);
  }

  release(person: Person): void {
    const seat = this.seats.get(person);
    if (!seat) return;
    this.players.delete(seat.sessionId);
    this.seats.delete(person);
    this.lastHolders[seat.player.heroId] = person.id;
    this.round.restoreClass(seat.player.heroId);
  }

  /** Everyone keeps their seat in the next round. */
  moveTo(round: Round): void {
    this.round = round;
    this.lastHolders = [];
    for (const player of this.players.values()) {
      while (player.heroId >= round.world.heroes.length && round.addHero());
      this.passOnClass(player);
    }
  }

  private move(player: PlayerState, heroId: number): void {
    player.assign({ heroId, wantsSwap: false });
    this.passOnClass(player);
  }

  private passOnClass(player: PlayerState): void {
    this.round.chooseClass(player.heroId, classId(player.class));
  }

  private unseatLongestGone(team?: Team): void {
    const gone = this.people.filter(isLongGone).sort((a, b) => b.secondsAway - a.secondsAway);
    const onThatSide = gone.find((person) => this.heroOf(this.playerOf(person) as PlayerState).team === team);
    const person = onThatSide ?? gone[0];
    person.lostSeat = true;
    this.release(person);
  }

  /** So that leaving and joining again is no way out of a fall, and costs no picks. */
  private formerHero(person: Person, team?: Team): Hero | undefined {
    const hero: Hero | undefined = this.round.world.heroes[this.lastHolders.indexOf(person.id)];
    return hero && !this.holders[hero.id] && (team ?? hero.team) === hero.team ? hero : undefined;
  }

  /** Prefers the side with fewer people, then a hero that is on its feet, then one that keeps the classes mixed. */
  private freeHero(wanted: ClassName, team?: Team): Hero | undefined {
    const held = [...this.players.values()].map((player) => this.heroOf(player));
    const rank = (hero: Hero): number =>
      4 * held.filter((other) => other.team === hero.team).length +
      (hero.health > 0 ? 0 : 2) +
      (hero.classId === classId(wanted) ? 0 : 1);
    return this.round.world.heroes
      .filter((hero) => !held.includes(hero) && (team === undefined || hero.team === team))
      .sort((a, b) => rank(a) - rank(b))[0];
  }
}
