import { randomInt } from "node:crypto";
import type { BossName } from "@nexusfall/shared/content/bosses/kinds";
import { bossAfter } from "@nexusfall/shared/content/bosses/kinds";
import { LEVELS } from "@nexusfall/shared/content/hero";
import { CLASS_NAMES } from "@nexusfall/shared/content/heroes/classes";
import { DEFAULT_SETUP, type MatchSetup, SEATS, UNIT_LIMITS } from "@nexusfall/shared/content/match";
import { twistOf } from "@nexusfall/shared/content/siege";
import { TEAM_NAMES, teamId } from "@nexusfall/shared/content/teams";
import { BUILD_ID } from "@nexusfall/shared/protocol/build-id";
import { MatchState, type PlayerState } from "@nexusfall/shared/protocol/match-state";
import { EMPTY_MATCH_SECONDS } from "@nexusfall/shared/protocol/matchmaking";
import type { Refusal } from "@nexusfall/shared/protocol/refusals";
import { type Client, generateId } from "colyseus";
import { z } from "zod";
import type { HeroCommand } from "../sim/entities.ts";
import type { World } from "../sim/world.ts";
import { EarlyPresses } from "./early-presses.ts";
import { InputBudget } from "./input-budget.ts";
import { playerName } from "./join-options.ts";
import { MatchFlow } from "./match-flow.ts";
import { PRIVATE_ID_LENGTH, type RoomOptions } from "./room-host.ts";
import type { Person } from "./roster.ts";
import { type PlayerCommands, Round } from "./round.ts";
import { Scoreboard } from "./scoreboard.ts";
import { SeatedRoom } from "./seated-room.ts";
import { Seating } from "./seating.ts";
import { markFormat, speechFormat, Talk } from "./talk.ts";
import type { Charge, MatchRoomListing, Ticket } from "./ticket.ts";

/** How long the result stays up in a match that ends while the server is shutting down. */
const LAST_RESULT_SECONDS = 5;

/** The boss of this process's next match whose creator chooses none. */
let nextBoss: BossName = DEFAULT_SETUP.boss;

export interface MatchOptions {
  setup: Omit<MatchSetup, "boss">;
  /** Without one, each round has the next in turn. */
  boss?: BossName;
  private: boolean;
  wait: boolean;
}

/** A match: its rounds, its players' inputs and commands, and its end. */
export class MatchRoom extends SeatedRoom {
  override autoDispose = false;
  private setup!: MatchSetup;
  private charge!: Charge;
  private flow!: MatchFlow;
  private scoreboard!: Scoreboard;
  /** A seat's entry is made anew for each session. */
  private readonly readers = new WeakMap<PlayerState, { budget: InputBudget; presses: EarlyPresses }>();
  private bossesTakeTurns = false;
  private wasBooked = false;
  private lastResultEndsAt = Infinity;
  private listed = "";
  /** Spectators and commands can come far faster than the listing should be written. */
  private needsReview = false;

  get world(): World {
    return this.flow.round.world;
  }

  override async onCreate({
    host,
    charge,
    setup,
    boss,
    wait,
    private: isPrivate,
  }: MatchOptions & RoomOptions): Promise<void> {
    this.setup = { ...setup, boss: boss ?? nextBoss };
    this.bossesTakeTurns = !boss;
    if (!boss) nextBoss = bossAfter(nextBoss);
    this.charge = charge;
    if (isPrivate) this.roomId = generateId(PRIVATE_ID_LENGTH);
    const { day, ...shown } = setup;
    const state = new MatchState().assign({
      ...shown,
      daily: day ?? "",
      twist: day ? twistOf(day) : "",
      private: isPrivate,
      phase: wait ? "waiting" : "playing",
    });
    await this.open(host, { kind: "match", unitLimit: UNIT_LIMITS[setup.size] });
    this.share(state);
    this.beginRound();
    this.seating = new Seating(state.players, this.flow.round);
    this.listen();
    this.listenToTalk();
    this.metadata = this.listing([]);
    await this.setPrivate(isPrivate);
  }

  protected override expect(ticket: Ticket): Refusal | null {
    const isKnown = this.roster.withId(ticket.personId) !== undefined;
    const isWelcome = isKnown || (this.host.hasSuccessor && ticket.seeks !== "anyPlace");
    if (this.host.drainSecondsLeft !== null && !isWelcome) return "shuttingDown";
    const refusal = super.expect(ticket);
    this.wasBooked = true;
    // At once, so that the next search sees the booking.
    if (ticket.spectate) this.peopleChanged();
    else this.review();
    return refusal;
  }

  protected peopleChanged(): void {
    if (this.isTicking) this.needsReview = true;
    else this.review();
  }

  protected advance(): void {
    const { state } = this;
    if (this.needsReview) this.review();
    if (state.phase === "over" && state.closingIn === 0 && this.flow.countDownToRematch()) {
      state.phase = "playing";
      if (this.bossesTakeTurns) this.setup.boss = bossAfter(this.setup.boss);
      this.beginRound();
      this.seating.moveTo(this.flow.round);
      this.review();
    }
    state.running = state.phase === "playing";
    // Taken even while the world stands still, so that no backlog awaits its start.
    const commands = this.takeInputs();
    if (state.running) this.flow.step(commands);
    this.recordScores();
    if (state.running && state.phase === "over") this.review();
  }

  protected review(): void {
    if (this.isClosed) return;
    const { state, roster, seating } = this;
    this.needsReview = false;
    seating.makeSwap();
    const unseated = this.tellOfLostSeats(roster.sweep((person) => seating.playerOf(person) !== undefined));
    this.spectators = [...this.clients].filter((client) => !state.players.has(client.sessionId));
    const leader = seating.leader?.sessionId ?? "";
    state.assign({ leader, freeSeats: this.freeSeats, spectators: this.spectators.length });

    const secondsLeft = this.secondsUntilShutdown();
    state.closingIn = Math.max(0, Math.ceil(secondsLeft ?? 0));
    if (secondsLeft !== null && secondsLeft <= LAST_RESULT_SECONDS && state.running)
      this.flow.round.callOffSiege();
    if (secondsLeft !== null && secondsLeft <= 0) this.close("shuttingDown");
    else if (this.isAbandoned) this.close("matchOver");
    else this.relist(unseated);
  }

  private get isAbandoned(): boolean {
    const isNew = this.secondsOpen < this.seatReservationTimeout;
    return (this.wasBooked || !isNew) && !this.roster.expectsAnyone(EMPTY_MATCH_SECONDS[this.state.phase]);
  }

  /** An update waits for every match. A server that is stopping waits only for those that people are playing. */
  private secondsUntilShutdown(): number | null {
    const { drainSecondsLeft, hasSuccessor } = this.host;
    const { phase, players } = this.state;
    if (drainSecondsLeft === null) return null;
    if (!hasSuccessor && (phase === "waiting" || players.size === 0)) return 0;
    if (phase !== "over") return drainSecondsLeft;
    const now = performance.now() / 1000;
    this.lastResultEndsAt = Math.min(this.lastResultEndsAt, now + LAST_RESULT_SECONDS);
    return Math.min(drainSecondsLeft, this.lastResultEndsAt - now);
  }

  private beginRound(): void {
    this.flow = new MatchFlow(this.state, new Round(this.setup, randomInt(2 ** 31)));
    this.state.bossName = this.setup.boss;
    this.scoreboard = new Scoreboard();
    this.show(this.world);
  }

  private takeInputs(): PlayerCommands {
    const commands = new Map<number, HeroCommand[]>();
    for (const [sessionId, player] of this.state.players) {
      if (!player.connected) continue;
      let reader = this.readers.get(player);
      if (!reader) {
        reader = { budget: new InputBudget(), presses: new EarlyPresses() };
        this.readers.set(player, reader);
      }
      const hero = this.seating.heroOf(player);
      const drawn = reader.budget.draw(this.inputs.get(sessionId), hero.aim);
      commands.set(player.heroId, drawn);
      const fault = this.state.running && reader.presses.faultIn(drawn, hero, this.state.tick);
      const client = fault && this.clients.get(sessionId);
      if (client) this.complain(client, "notReady", fault);
    }
    return commands;
  }

  private recordScores(): void {
    const { heroes, time } = this.world;
    const { holders } = this.seating;
    this.state.heroes.forEach((row, id) => {
      this.scoreboard.record(heroes[id], holders[id], time, row);
    });
    if (this.state.phase !== "over") return;
    for (const person of this.seating.people)
      this.seating
        .playerOf(person)
        ?.assign({ playedSeconds: Math.ceil(this.scoreboard.secondsPlayedBy(person)) });
  }

  private listen(): void {
    const { state, seating } = this;
    this.on(
      "seat",
      z.strictObject({ team: z.enum(TEAM_NAMES).optional() }).default({}),
      (person, { team }, client) => {
        const player = seating.playerOf(person);
        if (player && seating.isFallen(player)) return this.complain(client, "fallen");
        if (!player) this.inputs.get(client.sessionId).clear();
        const done = player ? !team || seating.changeSides(player, teamId(team)) : this.seat(person, team);
        if (!done) this.complain(client, "noSeat");
      },
    );
    this.on("swap", z.strictObject({ offer: z.boolean() }), (person, { offer }, client) => {
      const player = seating.playerOf(person);
      if (player && offer && seating.isFallen(player)) this.complain(client, "fallen");
      else player?.assign({ wantsSwap: offer });
    });
    this.on("rename", z.strictObject({ name: playerName }), (person, { name }) => {
      person.name = name;
      seating.show(person);
    });
    this.on("class", z.strictObject({ class: z.enum(CLASS_NAMES) }), (person, chosen) => {
      person.class = chosen.class;
      seating.show(person);
    });
    const choice = z
      .int()
      .min(0)
      .max(LEVELS.choices - 1);
    this.on("upgrade", z.strictObject({ choice }), (person, { choice }, client) => {
      const player = seating.playerOf(person);
      if (!player || !state.running || !this.flow.round.pick(player.heroId, choice))
        this.complain(client, "noOffer");
    });
    this.on("start", z.undefined(), (person) => {
      if (state.phase === "waiting" && person === seating.leader) state.phase = "playing";
    });
    this.on("rematch", z.undefined(), (person) => {
      if (state.phase === "over") seating.playerOf(person)?.assign({ wantsRematch: true });
    });
  }

  private listenToTalk(): void {
    const talk = new Talk(this.state, () => this.clients);
    const answer = (client: Client, refusal: Refusal | null): void => {
      if (refusal) this.complain(client, refusal);
    };
    this.on("mark", markFormat, (person, at, client) =>
      answer(client, talk.mark(person, at, this.flow.round)),
    );
    this.on("say", speechFormat, (person, speech, client) => {
      const refusal = talk.say(person, speech);
      const player = this.seating.playerOf(person);
      if (!refusal && player && "phrase" in speech) this.recorder.notePhrase(player.heroId, speech.phrase);
      answer(client, refusal);
    });
    this.on("remove", z.strictObject({ sessionId: z.string() }), (person, { sessionId }, client) => {
      if (!this.state.private) return this.complain(client, "notPrivate");
      if (person !== this.seating.leader) return this.complain(client, "notLeader");
      const other = this.roster.withSession(sessionId);
      if (other && other !== person) this.remove(other);
    });
  }

  private on<Payload>(
    type: string,
    format: z.ZodType<Payload>,
    handle: (person: Person, payload: Payload, client: Client) => void,
  ): void {
    this.onCommand(type, format, (client, payload) => {
      handle(this.roster.withSession(client.sessionId) as Person, payload, client);
      this.peopleChanged();
    });
  }

  private listing(unseated: Person[]): MatchRoomListing {
    const { people } = this.seating;
    return {
      phase: this.state.phase,
      ...this.setup,
      players: people.map(({ name }) => name),
      heroIds: people.map((person) => (this.seating.playerOf(person) as PlayerState).heroId),
      freeSeats: this.freeSeats,
      spectators: this.spectators.length,
      build: BUILD_ID,
      charge: this.charge,
      personIds: [...[...people, ...unseated.slice(-SEATS)].map(({ id }) => id), ...this.roster.seatBookings],
      empty: this.clients.length === 0,
      closing: this.host.drainSecondsLeft !== null,
      recording: this.state.recording,
      hasRoomToWatch: this.spectators.length < this.host.maxSpectators,
    };
  }

  private relist(unseated: Person[]): void {
    const listing = this.listing(unseated);
    const text = JSON.stringify(listing);
    if (text === this.listed) return;
    this.listed = text;
    this.setMetadata(listing).catch((error) => this.host.failed(error, this.roomId));
  }
}
