import { createHash, randomUUID } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import { DEFAULT_SETUP, UNIT_LIMITS } from "@nexusfall/shared/content/match";
import { dailySetup, today } from "@nexusfall/shared/content/siege";
import { type JoinOptions, LAB_ROOM, MATCH_ROOM } from "@nexusfall/shared/protocol/matchmaking";
import { refusalIn } from "@nexusfall/shared/protocol/refusals";
import { ErrorCode, type IRoomCache, matchMaker } from "colyseus";
import { localRoom, type Reservation } from "../colyseus/matchmaker.ts";
import { parseJoinOptions } from "../rooms/join-options.ts";
import type { MatchOptions } from "../rooms/match-room.ts";
import { refusal } from "../rooms/refusal.ts";
import { scheduler } from "../rooms/scheduler.ts";
import type { Booking, Charge, Ticket } from "../rooms/ticket.ts";
import { weightOf } from "./capacity.ts";
import type { Cluster } from "./cluster.ts";
import type { Directory } from "./directory.ts";
import { holdsSeat, matchesFitting, openToStrangers } from "./match-search.ts";
import { Routing } from "./routing.ts";
import type { Settings } from "./settings.ts";
import { Tally } from "./tally.ts";

/** How long one slow search, as for a match whose process has just died, may hold up the next. */
const MAX_TURN_MILLISECONDS = 1000;
/** Labs are counted apart from matches. By default, one address can then hold all but one of a process's. */
const LAB_CHARGE = 3;
/** A legion weighs more than an address may hold by default, so it counts for less: it fits once. */
const MAX_CHARGE = 8;

export interface MatchmakingRequest {
  address: string;
  method: string;
  /** A kind of room, or a room's id. */
  target: string;
  options: Record<string, unknown>;
}

function hash(secret: string): string {
  return createHash("sha256").update(secret).digest("base64url").slice(0, 22);
}

function ticketFor({ player, name, class: chosen, team, spectate }: JoinOptions): Ticket {
  return { personId: hash(player ?? randomUUID()), hasKey: !!player, name, class: chosen, team, spectate };
}

function matchFor(options: JoinOptions): MatchOptions {
  const { mode, size, arena, difficulty } = { ...DEFAULT_SETUP, ...options };
  const { boss, ...setup } = options.daily
    ? dailySetup(today())
    : { mode, size, arena, difficulty, boss: options.boss };
  return { setup, boss, wait: options.wait ?? false, private: options.private ?? false };
}

/** A listing trails its room, so it may name someone who has just left, and a room that closed behind them. */
function unlessGone(error: Error): undefined {
  const reason = refusalIn(error.message);
  if (reason !== "noSeat" && reason !== "matchOver" && reason !== "shuttingDown") throw error;
}

function chargeOf(rooms: IRoomCache[]): number {
  return rooms.reduce((sum, { metadata }) => sum + metadata.charge.rooms, 0);
}

function reservationOf(booking: Booking): Reservation {
  if ("refusal" in booking) throw refusal(booking.refusal);
  return booking.reservation;
}

/** Answers the SDK's matchmaking requests. Colyseus's own search knows neither people nor versions. */
export class Matchmaking {
  private readonly routing: Routing;
  /** Rooms that are being created, and so are not yet listed with their charge. */
  private readonly unlisted: Tally;
  private lastTurn: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly settings: Settings,
    private readonly cluster: Cluster,
    private readonly directory: Directory,
  ) {
    this.routing = new Routing(cluster, directory, settings.PROCESS_NAME);
    this.unlisted = new Tally(settings.MAX_ROOMS_PER_ADDRESS);
  }

  async reserve(request: MatchmakingRequest): Promise<Reservation> {
    const { method, target, options } = request;
    if (method === "reconnect") return this.reconnect(target, options);
    if (method === "joinById") return this.joinById(target, options);
    if (!["create", "join", "joinOrCreate"].includes(method) || ![MATCH_ROOM, LAB_ROOM].includes(target)) {
      throw refusal("badOptions", "There is no such kind of room, or way to join one.");
    }
    return this.inTurn(() =>
      this.findOrCreate(request).catch((error) => {
        // The process that was chosen has begun to shut down meanwhile. By now it has said so.
        if (refusalIn(error.message) === "shuttingDown") return this.findOrCreate(request);
        throw error;
      }),
    );
  }

  async leave(roomId: string, player: string): Promise<void> {
    await this.routing.toRoom(roomId);
    await this.call(roomId, "release", hash(player));
  }

  /** Colyseus calls this to learn which process is to create a room. */
  async placeRoom(roomName: string, { setup }: MatchOptions): Promise<string> {
    return this.cluster.choose(roomName === LAB_ROOM ? "lab" : "match", weightOf(UNIT_LIMITS[setup.size]));
  }

  private async joinById(
    roomId: string,
    options: Record<string, unknown>,
    seeks?: Ticket["seeks"],
  ): Promise<Reservation> {
    // First, since a page of another version may well send other options.
    await this.routing.toRoom(roomId, options.build);
    return reservationOf(await this.call(roomId, "book", { ...ticketFor(parseJoinOptions(options)), seeks }));
  }

  private async reconnect(roomId: string, options: object): Promise<Reservation> {
    await this.routing.toRoom(roomId);
    return this.directory.use(() =>
      matchMaker.reconnect(roomId, options).catch(({ code }) => {
        throw refusal(code === ErrorCode.MATCHMAKE_UNHANDLED ? "unavailable" : "matchOver");
      }),
    );
  }

  /** A crowd that searched at once would find nothing, and each of them open a match. */
  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const turn = this.lastTurn;
    // Queued turns follow each other with no pause, and creating a room takes a good part of a tick.
    const result = turn.then(scheduler.runOverdue).then(work);
    this.lastTurn = turn.then(() =>
      Promise.race([result.catch(() => {}), setTimeout(MAX_TURN_MILLISECONDS, null, { ref: false })]),
    );
    return result;
  }

  private async findOrCreate(request: MatchmakingRequest): Promise<Reservation> {
    const { method, target, options: sent } = request;
    const rooms = await this.directory.use(() => matchMaker.query());
    const searches = target === MATCH_ROOM && method !== "create" && !sent.private;
    const matches = searches ? matchesFitting(rooms, sent) : [];
    const personId = typeof sent.player === "string" && !sent.spectate ? hash(sent.player) : "";
    for (const { roomId } of matches.filter((match) => holdsSeat(match, personId))) {
      const seat = await this.joinById(roomId, sent, "ownSeat").catch(unlessGone);
      if (seat) return seat;
    }

    this.routing.toAnyRoom(sent.build);
    const options = parseJoinOptions(sent, target === LAB_ROOM ? "lab" : "match");
    const ticket = ticketFor(options);
    const found = await this.bookFirstOf(openToStrangers(matches, options), ticket);
    if (found) return found;
    if (method === "join") throw refusal("matchOver");
    const { roomId } = await this.create(request, options, ticket, rooms);
    return reservationOf(await this.call(roomId, "book", ticket));
  }

  private async bookFirstOf(matches: IRoomCache[], ticket: Ticket): Promise<Reservation | undefined> {
    const silent = new Set<string>();
    for (const { roomId, processId } of matches) {
      if (silent.has(processId)) continue;
      const booking = await this.call<Booking>(roomId, "book", { ...ticket, seeks: "anyPlace" }).catch(
        () => {},
      );
      if (!booking) silent.add(processId);
      else if ("reservation" in booking) return booking.reservation;
    }
  }

  private async create(
    { address, target }: MatchmakingRequest,
    options: JoinOptions,
    { personId }: Ticket,
    rooms: IRoomCache[],
  ): Promise<IRoomCache> {
    const match = matchFor(options);
    const weight = weightOf(UNIT_LIMITS[match.setup.size]);
    const charge: Charge = {
      addressId: hash(`${target} ${address}`),
      rooms: target === LAB_ROOM ? LAB_CHARGE : Math.min(Math.ceil(weight), MAX_CHARGE),
    };
    const listed = await this.makeWay(rooms, charge, personId);
    const release = this.unlisted.take(charge.addressId, charge.rooms, listed);
    if (!release) throw refusal("tooManyRooms");
    return this.directory.use(() => matchMaker.createRoom(target, { ...match, charge })).finally(release);
  }

  /**
   * Gives how many rooms the address holds. At its limit, the empty matches in which this person alone has a seat
   * close first, so that nobody is locked out by matches that they walked away from.
   */
  private async makeWay(rooms: IRoomCache[], charge: Charge, personId: string): Promise<number> {
    const held = rooms.filter(({ metadata }) => metadata?.charge?.addressId === charge.addressId);
    let count = chargeOf(held);
    const abandoned = matchesFitting(held).filter(
      ({ metadata }) => metadata.empty && `${metadata.personIds}` === personId,
    );
    const maxHeld = this.settings.MAX_ROOMS_PER_ADDRESS - charge.rooms;
    if (count - chargeOf(abandoned) > maxHeld) return count;
    for (const { roomId, metadata } of abandoned.reverse()) {
      if (count <= maxHeld) break;
      if (await this.call(roomId, "release", personId)) count -= metadata.charge.rooms;
    }
    return count;
  }

  /** Calls a method of a room. A room of this process needs no Redis. */
  private call<Result>(roomId: string, method: "book" | "release", argument: unknown): Promise<Result> {
    const call = (): Promise<Result> =>
      matchMaker.remoteRoomCall<Record<string, unknown>>(roomId, method, [argument]) as Promise<Result>;
    if (localRoom(roomId)) return call();
    return this.directory.use(call).catch(async () => {
      // Throws if the room has closed meanwhile, or can still be reached another way.
      await this.routing.toRoom(roomId);
      throw refusal("unavailable");
    });
  }
}
