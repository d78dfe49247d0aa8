import { LAB_VERDICT, LabState, type LabVerdict } from "@nexusfall/shared/protocol/lab";
import { MatchState } from "@nexusfall/shared/protocol/match-state";
import { type JoinOptions, LAB_ROOM, MATCH_ROOM } from "@nexusfall/shared/protocol/matchmaking";
import { Client, type Room } from "colyseus.js";

/** The server under test, and the match in it that must keep its pace. */
export interface Target {
  url: string;
  roomId: string;
  recordingId: string;
}

/** A connection for sending what the server should refuse. It expects complaints, and decodes nothing. */
export class Sender {
  /** Resolves to the close code and reason. */
  readonly closed: Promise<string>;

  private constructor(readonly room: Room) {
    room.reconnection.enabled = false;
    room.serializer.patch = () => [];
    room.onMessage("*", () => {});
    this.closed = new Promise((resolve) =>
      room.onLeave((code, reason) => resolve(`${code} ${reason ?? ""}`)),
    );
  }

  static async inMatch({ url, roomId }: Pick<Target, "url" | "roomId">): Promise<Sender> {
    return new Sender(await new Client(url).joinById(roomId, {}, MatchState));
  }

  static async inNewMatch({ url }: Target, options: JoinOptions): Promise<Sender> {
    return new Sender(await new Client(url).create(MATCH_ROOM, options, MatchState));
  }

  static async inLab({ url }: Target): Promise<Sender> {
    return new Sender(await new Client(url).create(LAB_ROOM, {}, LabState));
  }

  sendFrame(frame: Uint8Array): void {
    this.room.connection.send(frame);
  }

  /** Resolves once the server has read all that was sent. */
  caughtUp(): Promise<unknown> {
    return this.unlessClosed(new Promise((resolve) => this.room.ping(resolve)));
  }

  load(file: Uint8Array): Promise<LabVerdict> {
    this.room.send("load", file);
    return this.unlessClosed(
      new Promise((resolve) => {
        const stopListening = this.room.onMessage(LAB_VERDICT, (verdict: LabVerdict) => {
          stopListening();
          resolve(verdict);
        });
      }),
    );
  }

  async leave(): Promise<void> {
    await Promise.race([this.closed, this.room.leave()]);
  }

  private unlessClosed<Answer>(answer: Promise<Answer>): Promise<Answer> {
    const cutOff = this.closed.then((how) => Promise.reject(new Error(`the server hung up: ${how}`)));
    return Promise.race([answer, cutOff]);
  }
}
