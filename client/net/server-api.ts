import { BUILD_ID } from "@nexusfall/shared/protocol/build-id";
import {
  EMPTY_MATCH_SECONDS,
  type JoinOptions,
  MATCH_LIST_PATH,
  type MatchListing,
  type RefusalBody,
  SERVER_INFO_PATH,
  type ServerInfo,
} from "@nexusfall/shared/protocol/matchmaking";
import type { SeatReservation } from "colyseus.js";
import { ConnectionError, errorFrom } from "./ending.ts";

const REQUEST_MS = 4000;
const LEAVE_RETRY_MS = 1000;

export type JoinMethod = "create" | "joinOrCreate" | "joinById";

/** A place in a room, and the address of the socket that takes it. */
export interface Place {
  roomId: string;
  sessionId: string;
  socketUrl: string;
}

interface Leave {
  roomId: string;
  player: string;
}

/** The server's HTTP side. Every failure is a `ConnectionError`. */
export class ServerApi {
  /** Leaves that the server has not yet confirmed, each with its request if one is under way. */
  private readonly leaves = new Map<Leave, Promise<void> | null>();

  /** `site` ends with a slash. The game may be served under any path. */
  constructor(private readonly site: () => string) {}

  listMatches(): Promise<MatchListing[]> {
    return this.request(MATCH_LIST_PATH);
  }

  describeServer(): Promise<ServerInfo> {
    return this.request(SERVER_INFO_PATH);
  }

  async book(method: JoinMethod, target: string, options: JoinOptions, signal: AbortSignal): Promise<Place> {
    // Otherwise Play now would find the seat that was just left, or the leave would come late and free the new one.
    const inTheWay = [...this.leaves.keys()].filter(
      ({ roomId }) => method === "joinOrCreate" || roomId === target,
    );
    await Promise.all(inTheWay.map((leave) => this.sendLeave(leave)));
    const path = `/matchmake/${method}/${encodeURIComponent(target)}`;
    const { publicAddress, processId, roomId, sessionId } = await this.request<SeatReservation>(
      path,
      { ...options, build: BUILD_ID },
      signal,
    );
    const processPath = publicAddress ? `${publicAddress.split("/").at(-1)}/` : "";
    const socketUrl = `${this.site().replace(/^http/, "ws")}${processPath}${processId}/${roomId}?sessionId=${sessionId}`;
    return { roomId, sessionId, socketUrl };
  }

  /** Frees a seat, now or as soon as the server can be reached. */
  async leave(roomId: string, player: string): Promise<void> {
    const leave = { roomId, player };
    this.leaves.set(leave, null);
    const deadline = performance.now() + 1000 * EMPTY_MATCH_SECONDS.waiting;
    while (this.leaves.has(leave) && performance.now() < deadline) {
      await this.sendLeave(leave).catch(() => new Promise((resolve) => setTimeout(resolve, LEAVE_RETRY_MS)));
    }
  }

  private sendLeave(leave: Leave): Promise<void> {
    const { roomId, player } = leave;
    const sending =
      this.leaves.get(leave) ??
      this.request(`/matchmake/leave/${roomId}`, { player })
        .catch((error: ConnectionError) => {
          if (error.reason === "matchOver") return;
          this.leaves.set(leave, null);
          throw error;
        })
        .then(() => void this.leaves.delete(leave));
    this.leaves.set(leave, sending);
    return sending;
  }

  private async request<Answer>(
    path: string,
    body?: object,
    signal = AbortSignal.timeout(REQUEST_MS),
  ): Promise<Answer> {
    const post = body && {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
    };
    let answer: Answer | RefusalBody;
    try {
      const response = await fetch(this.site() + path.slice(1), { ...post, signal });
      answer = (await response.json()) as Answer | RefusalBody;
      if (response.ok) return answer as Answer;
    } catch {
      throw new ConnectionError("serverGone");
    }
    const { error, process } = answer as RefusalBody;
    throw errorFrom(typeof error === "string" ? error : "", process);
  }
}

/** The server that this page came from. */
export const server = new ServerApi(() => new URL(".", document.baseURI).href);
