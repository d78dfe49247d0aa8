import { AsyncLocalStorage } from "node:async_hooks";
import { setTimeout } from "node:timers/promises";
import { DEFAULT_SETUP, UNIT_LIMITS } from "@nexusfall/shared/content/match";
import { type JoinOptions, LAB_ROOM } from "@nexusfall/shared/protocol/matchmaking";
import { refusalIn } from "@nexusfall/shared/protocol/refusals";
import { ErrorCode, matchMaker, ServerError } from "colyseus";
import { refusal } from "../rooms/refusal.ts";
import { weightOf } from "./capacity.ts";
import type { Cluster } from "./cluster.ts";
import type { Directory } from "./directory.ts";
import type { Settings } from "./settings.ts";
import { Tally } from "./tally.ts";
import { Turnstile } from "./turnstile.ts";

/** How long one slow search, as for a match whose process has just died, may hold up the next. */
const MAX_TURN_MILLISECONDS = 250;

/** In rooms. By default, one address can then hold all but one of a process's Labs. */
const LAB_CHARGE = 3;

export interface SeatRequest {
  address: string;
  method: string;
  /** A kind of room, or a room's id. */
  target: string;
  options: object;
}

interface Creator {
  address: string;
  /** Set once the request has been charged for a new room. */
  release?: () => void;
}

/** Colyseus's matchmaking, with new rooms placed where there is most room and charged to whoever asked. */
export class Matchmaking {
  private readonly creator = new AsyncLocalStorage<Creator>();
  private readonly roomsByAddress: Tally;
  private readonly charges = new Set<{ roomId: string; release(): void }>();
  private readonly turnstile = new Turnstile();
  private lastSearch: Promise<unknown> = Promise.resolve();

  constructor(
    settings: Settings,
    private readonly cluster: Cluster,
    private readonly directory: Directory,
  ) {
    this.roomsByAddress = new Tally(settings.MAX_ROOMS_PER_ADDRESS);
  }

  reserveSeat(request: SeatRequest): Promise<matchMaker.ISeatReservation> {
    // It would find nothing, and leave behind a lock that Colyseus keeps for as long as searches go on.
    if (request.method === "joinOrCreate" && (request.options as JoinOptions).private) {
      return this.reserveSeat({ ...request, method: "create" });
    }
    const book = (): Promise<matchMaker.ISeatReservation> => this.directory.use(() => this.book(request));
    return ["join", "joinOrCreate"].includes(request.method) ? this.inTurn(book) : book();
  }

  /** A crowd that searched at once would all find the same last seats, and run out of Colyseus's five tries. */
  private inTurn<Result>(search: () => Promise<Result>): Promise<Result> {
    const turn = this.lastSearch;
    const result = turn.then(search);
    this.lastSearch = turn.then(() =>
      Promise.race([result.catch(() => {}), setTimeout(MAX_TURN_MILLISECONDS)]),
    );
    return result;
  }

  private async book({
    address,
    method,
    target,
    options,
  }: SeatRequest): Promise<matchMaker.ISeatReservation> {
    await this.turnstile.pass();
    const creator: Creator = { address };
    const context = { ip: address, headers: new Headers(), req: { url: `/matchmake/${method}/${target}` } };
    try {
      const seat: matchMaker.ISeatReservation = await this.creator.run(creator, () =>
        matchMaker.controller.invokeMethod(method, target, options, context),
      );
      if (this.cluster.runsAnotherBuild(seat.processId ?? "")) {
        throw refusal("unavailable", "That match runs another version of the game. Try again soon.");
      }
      if (creator.release) this.charges.add({ roomId: seat.roomId, release: creator.release });
      return seat;
    } catch (error) {
      creator.release?.();
      throw error instanceof ServerError ? asRefusal(error) : error;
    }
  }

  /** Colyseus calls this within `reserveSeat`, when it needs a new room. */
  async placeRoom(roomName: string, options: JoinOptions): Promise<string> {
    matchMaker.getHandler(roomName);
    const weight = weightOf(UNIT_LIMITS[options.size ?? DEFAULT_SETUP.size]);
    const creator = this.creator.getStore();
    if (creator && !creator.release) {
      await this.releaseClosedRooms();
      const charge = roomName === LAB_ROOM ? LAB_CHARGE : Math.ceil(weight);
      creator.release = this.roomsByAddress.take(creator.address, charge) ?? undefined;
      if (!creator.release) throw refusal("tooManyRooms");
    }
    return this.cluster.choose(roomName === LAB_ROOM ? "lab" : "match", weight);
  }

  /** Asks the directory, because a room may live in another process. */
  private async releaseClosedRooms(): Promise<void> {
    const charges = [...this.charges];
    const open = await matchMaker.findRoomsByIds(charges.map(({ roomId }) => roomId));
    for (const charge of charges) {
      if (!open.has(charge.roomId) && this.charges.delete(charge)) charge.release();
    }
  }
}

/** Colyseus's own errors, in the words that the page knows. */
function asRefusal(error: ServerError): ServerError {
  if (refusalIn(error.message)) return error;
  switch (error.code) {
    case ErrorCode.MATCHMAKE_NO_HANDLER:
      return refusal("badOptions", "There is no such kind of room, or way to join one.");
    case ErrorCode.MATCHMAKE_INVALID_ROOM_ID:
      // Only a shutdown locks a room.
      return refusal(error.message.endsWith("is locked") ? "shuttingDown" : "matchOver");
    case ErrorCode.MATCHMAKE_INVALID_CRITERIA:
    case ErrorCode.MATCHMAKE_EXPIRED:
      return refusal("matchOver");
    default:
      return /timed out|is not available|already full/.test(error.message) ? refusal("unavailable") : error;
  }
}
