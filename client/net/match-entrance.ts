import { MatchState } from "@nexusfall/shared/protocol/match-state";
import { type JoinOptions, MATCH_ROOM } from "@nexusfall/shared/protocol/matchmaking";
import type { Entrance } from "./connection.ts";
import type { Place, ServerApi } from "./server-api.ts";

export interface MatchRequest {
  /** A match's id, or else whether to open a new match or to search for one. */
  target: { roomId: string } | "new" | "any";
  options: JoinOptions & { player: string };
}

/** The way into a match. Coming back is joining again, with the same key. */
export class MatchEntrance implements Entrance<MatchState> {
  readonly schema = MatchState;
  readonly options: MatchRequest["options"];
  private target: MatchRequest["target"];
  private bookedRoomId: string | undefined;

  constructor(
    private readonly server: ServerApi,
    { target, options }: MatchRequest,
  ) {
    this.target = target === "any" && options.private ? "new" : target;
    this.options = { ...options };
  }

  get canRepeat(): boolean {
    return this.target !== "new";
  }

  async book(signal: AbortSignal): Promise<Place> {
    const { server, target, options } = this;
    const place = await (typeof target === "string"
      ? server.book(target === "new" ? "create" : "joinOrCreate", MATCH_ROOM, options, signal)
      : server.book("joinById", target.roomId, options, signal));
    this.bookedRoomId = place.roomId;
    if (target === "new") this.keepTo(place.roomId);
    return place;
  }

  keepTo(roomId: string): void {
    this.target = { roomId };
  }

  leave(): void {
    const roomId = typeof this.target === "string" ? this.bookedRoomId : this.target.roomId;
    if (roomId) void this.server.leave(roomId, this.options.player);
  }
}
