import { randomInt } from "node:crypto";
import { DEFAULT_SETUP, type MatchSetup, UNIT_LIMITS } from "@nexusfall/shared/content/match";
import { TEAM_NAMES, type Team, type TeamName } from "@nexusfall/shared/content/teams";
import { MatchState } from "@nexusfall/shared/protocol/match-state";
import {
  type JoinOptions,
  type MatchMetadata,
  RECONNECT_SECONDS,
} from "@nexusfall/shared/protocol/matchmaking";
import { REFUSED } from "@nexusfall/shared/protocol/refusals";
import { type AuthContext, type Client, CloseCode, generateId } from "colyseus";
import { z } from "zod";
import type { HeroCommand } from "../sim/entities.ts";
import type { World } from "../sim/world.ts";
import { InputBudget } from "./input-budget.ts";
import { parseJoinOptions, playerName } from "./join-options.ts";
import { MatchFlow } from "./match-flow.ts";
import { refusal } from "./refusal.ts";
import type { HostOption } from "./room-host.ts";
import { type PlayerCommands, Round } from "./round.ts";
import { Seating } from "./seating.ts";
import { WorldRoom } from "./world-room.ts";

/** 126 random bits: the id is all that keeps a private match private. */
const PRIVATE_ID_LENGTH = 21;
/** How long the result stays up in a match that ends while the server is shutting down. */
const LAST_RESULT_SECONDS = 5;

/** A client's checked options, and how it found the match. */
interface Ticket {
  options: JoinOptions;
  searched: boolean;
}

/** `open` and `watchable` are what searches for a seat and for a match to watch look for. */
interface Listing extends MatchMetadata {
  open: boolean;
  watchable: boolean;
}

/** The private method through which the matchmaker books a place. */
interface Bookable {
  _reserveSeat(
    sessionId: string,
    options: unknown,
    ticket: Ticket,
    seconds?: number,
    isReturn?: boolean,
  ): Promise<boolean>;
}

/** A match: its seats, their inputs, and its rounds. */
export class MatchRoom extends WorldRoom<MatchState, Listing> {
  private setup!: MatchSetup;
  private flow!: MatchFlow;
  private seating!: Seating;
  private readonly budgets = new Map<string, InputBudget>();
  private closesAt = Infinity;
  /** A booking alone does not start the world: its client may never come. */
  private hasHadClient = false;
  private listed = "";
  /** Set by commands, which can come far faster than the listing should be written. */
  private listingIsStale = false;

  static override async onAuth(_token: string, options: unknown, context: AuthContext): Promise<Ticket> {
    const searched = /\/matchmake\/join(OrCreate)?\//.test(context.req?.url ?? "");
    return { options: parseJoinOptions(options), searched };
  }

  get world(): World {
    return this.flow.round.world;
  }

  override async onCreate(options: JoinOptions & HostOption): Promise<void> {
    const { mode, size, arena, difficulty } = { ...DEFAULT_SETUP, ...options };
    this.setup = { mode, size, arena, difficulty };
    if (options.private) this.roomId = generateId(PRIVATE_ID_LENGTH);
    const phase = options.wait ? "waiting" : "playing";
    const state = new MatchState().assign({ ...this.setup, private: options.private ?? false, phase });
    this.open(options.host, state, { kind: "match", unitLimit: UNIT_LIMITS[size] });
    this.beginRound();
    this.seating = new Seating(state.players, this.flow.round);
    this.holdSeatsWhenBooked();
    this.listen();
    this.metadata = this.listing();
    await this.setPrivate(state.private);
  }

  override onJoin(client: Client, _options: unknown, { options }: Ticket): void {
    this.hasHadClient = true;
    this.seating.promised.delete(client.sessionId);
    if (options.spectate || !this.seat(client, options.team)) {
      if (this.spectators.length >= this.host.maxSpectators) {
        this.host.refused("tooManySpectators");
        throw refusal("tooManySpectators");
      }
    }
    this.relist();
  }

  override onDrop(client: Client, code?: number): void {
    // Kicks and shutdowns come here too. 4002 may return: Colyseus closes a stale socket with it on a reload.
    if (code === REFUSED || code === CloseCode.SERVER_SHUTDOWN) return;
    this.seating.setConnected(client.sessionId, false);
    // It rejects when the time is up, and Colyseus then calls `onLeave`.
    this.allowReconnection(client, RECONNECT_SECONDS).catch(() => {});
    this.relist();
  }

  override onReconnect(client: Client): void {
    this.seating.setConnected(client.sessionId, true);
    this.relist();
  }

  override onLeave(client: Client): void {
    this.seating.release(client.sessionId);
    this.budgets.delete(client.sessionId);
    this.relist();
  }

  override onBeforeShutdown(): void {
    const worthFinishing = this.state.phase === "playing" && this.state.players.size > 0;
    this.closeWithin(worthFinishing ? this.host.drainSeconds() : 0);
    this.relist();
  }

  protected advance(): void {
    const { state } = this;
    if (this.listingIsStale) this.relist();
    if (this.closesAt < Infinity) {
      state.closingIn = Math.max(0, Math.ceil((this.closesAt - this.clock.elapsedTime) / 1000));
      if (state.closingIn === 0) this.close("shuttingDown");
    } else if (state.phase === "over" && this.flow.countDownToRematch()) {
      state.phase = "playing";
      this.beginRound();
      this.seating.moveTo(this.flow.round);
      this.relist();
    }
    state.running = state.phase === "playing" && this.hasHadClient;
    // Drawn even while the world stands still, so that no backlog awaits its start.
    const commands = this.takeInputs();
    if (!state.running) return;
    this.flow.step(commands);
    if (state.phase !== "over") return;
    if (this.closesAt < Infinity) this.closeWithin(LAST_RESULT_SECONDS);
    this.relist();
  }

  private beginRound(): void {
    this.flow = new MatchFlow(this.state, new Round(this.setup, randomInt(2 ** 31)));
    this.show(this.world);
  }

  private takeInputs(): PlayerCommands {
    const commands = new Map<number, HeroCommand[]>();
    for (const [sessionId, budget] of this.budgets) {
      const player = this.state.players.get(sessionId);
      if (!player?.connected) continue;
      const hero = this.seating.heroOf(player);
      commands.set(hero.id, budget.draw(this.inputs.get(sessionId), hero.aim));
    }
    return commands;
  }

  private listen(): void {
    const { state } = this;
    this.onCommand(
      "seat",
      z.strictObject({ team: z.enum(TEAM_NAMES).optional() }).default({}),
      (client, { team }) => {
        const player = state.players.get(client.sessionId);
        const done = player
          ? !team || this.seating.changeSides(player, teamId(team))
          : this.seat(client, team);
        if (done) this.listingIsStale = true;
        else this.complain(client, "noSeat");
      },
    );
    this.onCommand("rename", z.strictObject({ name: playerName }), (client, { name }) => {
      (client.auth as Ticket).options.name = name;
      state.players.get(client.sessionId)?.assign({ name });
      this.listingIsStale = true;
    });
    this.onCommand("start", z.undefined(), (client) => {
      if (state.phase !== "waiting" || client.sessionId !== state.leader) return;
      state.phase = "playing";
      this.relist();
    });
    this.onCommand("rematch", z.undefined(), (client) => {
      if (state.phase === "over") state.players.get(client.sessionId)?.assign({ wantsRematch: true });
    });
  }

  private seat(client: Client, team?: TeamName): boolean {
    const { options }: Ticket = client.auth;
    if (!this.seating.seat(client.sessionId, options.name ?? "", team && teamId(team))) return false;
    this.inputs.get(client.sessionId).clear();
    this.budgets.set(client.sessionId, new InputBudget());
    return true;
  }

  /**
   * Counts a seat as taken from the moment it is booked. Otherwise a crowd that searches at once is all
   * sent to one match, and most of it ends up watching. The matchmaker searches again after a false.
   */
  private holdSeatsWhenBooked(): void {
    const room = this as unknown as Bookable;
    const book = room._reserveSeat.bind(this);
    room._reserveSeat = async (sessionId, options, ticket, seconds, isReturn) => {
      if (!isReturn && !ticket.options.spectate) {
        if (this.seating.freeSeats > 0) this.promiseSeat(sessionId);
        else if (ticket.searched) return false;
      }
      return book(sessionId, options, ticket, seconds, isReturn);
    };
  }

  private promiseSeat(sessionId: string): void {
    this.seating.promised.add(sessionId);
    this.clock.setTimeout(() => {
      if (this.seating.promised.delete(sessionId)) this.relist();
    }, this.seatReservationTimeout * 1000);
    this.relist();
  }

  private closeWithin(seconds: number): void {
    this.closesAt = Math.min(this.closesAt, this.clock.elapsedTime + seconds * 1000);
  }

  private listing(): Listing {
    const { phase, players } = this.state;
    const { freeSeats } = this.seating;
    const spectators = this.spectators.length;
    const underWay = phase === "playing" && this.closesAt === Infinity;
    return {
      ...this.setup,
      phase,
      players: [...players.values()].map((player) => player.name),
      freeSeats,
      spectators,
      open: underWay && freeSeats > 0,
      watchable: underWay && spectators < this.host.maxSpectators,
    };
  }

  /** Call after any change to who is here or to the phase. */
  private relist(): void {
    const { state } = this;
    this.spectators = [...this.clients].filter((client) => !state.players.has(client.sessionId));
    const listing = this.listing();
    this.listingIsStale = false;
    state.freeSeats = listing.freeSeats;
    state.spectators = listing.spectators;
    state.leader = [...state.players].find(([, player]) => player.connected)?.[0] ?? "";
    const text = JSON.stringify(listing);
    if (text === this.listed) return;
    this.listed = text;
    this.setMetadata(listing).catch((error) => this.host.failed(error, this.roomId));
  }
}

function teamId(name: TeamName): Team {
  return TEAM_NAMES.indexOf(name) as Team;
}
