import { AsyncLocalStorage } from "node:async_hooks";
import { type JoinOptions, LAB_ROOM } from "@nexusfall/shared/protocol/matchmaking";
import { refusalIn } from "@nexusfall/shared/protocol/refusals";
import { DEFAULT_SETUP, UNIT_LIMITS } from "@nexusfall/shared/rules/match";
import { ErrorCode, matchMaker, ServerError } from "colyseus";
import { refusal } from "../rooms/refusal.ts";
import { weightOf } from "./capacity.ts";
import type { Cluster } from "./cluster.ts";
import type { Settings } from "./settings.ts";
import { Tally } from "./tally.ts";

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
  private readonly releaseByRoom = new Map<string, () => void>();

  constructor(
    settings: Settings,
    private readonly cluster: Cluster,
  ) {
    this.roomsByAddress = new Tally(settings.MAX_ROOMS_PER_ADDRESS);
  }

  async reserveSeat({ address, method, target, options }: SeatRequest): Promise<matchMaker.ISeatReservation> {
    const creator: Creator = { address };
    const context = { ip: address, headers: new Headers(), req: { url: `/matchmake/${method}/${target}` } };
    try {
      const seat: matchMaker.ISeatReservation = await this.creator.run(creator, () =>
        matchMaker.controller.invokeMethod(method, target, options, context),
      );
      if (creator.release) this.releaseByRoom.set(seat.roomId, creator.release);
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
      creator.release = this.roomsByAddress.take(creator.address, Math.ceil(weight)) ?? undefined;
      if (!creator.release) throw refusal("tooManyRooms");
    }
    return this.cluster.choose(roomName === LAB_ROOM ? "lab" : "match", weight);
  }

  /** Asks the directory, because a room may live in another process. */
  private async releaseClosedRooms(): Promise<void> {
    const roomIds = [...this.releaseByRoom.keys()];
    const open = await matchMaker.findRoomsByIds(roomIds);
    for (const roomId of roomIds.filter((id) => !open.has(id))) {
      this.releaseByRoom.get(roomId)?.();
      this.releaseByRoom.delete(roomId);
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
