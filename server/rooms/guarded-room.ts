import "../colyseus/buffer-size.ts";
import { REFUSALS, REFUSED, type Refusal, refusalText } from "@nexusfall/shared/protocol/refusals";
import {
  type Client,
  ClientState,
  Protocol,
  Room,
  type RoomException,
  type RoomMethodName,
  type RoomOptions,
  ServerError,
} from "colyseus";
import type { ZodType } from "zod";
import { faultIn } from "../colyseus/frames.ts";
import { type ScreenedSocket, socketOf } from "../colyseus/transport.ts";
import { describeFault } from "./refusal.ts";
import type { RoomHost } from "./room-host.ts";

/** In frames: half a minute of a player's inputs, held up by a stall. Each full kB counts as one more. */
export const MAX_BURST = 1000;
/** The largest keyframe and a second of its match, on top of what the kernel holds. */
export const MAX_UNSENT_BYTES = 256 * 1024;

/** A room that no client can crash, flood or stall, and whose own faults end only itself. */
export abstract class GuardedRoom<Options extends RoomOptions> extends Room<Options> {
  protected host!: RoomHost;
  protected maxFrameBytes = 4 * 1024;
  /** A player sends 30. All the sockets of one address at this rate must leave the process time for its ticks. */
  protected maxFramesPerSecond = 100;
  protected isClosed = false;
  private readonly messageTypes = new Set<string>();
  private readonly allowances = new WeakMap<Client, { at: number; frames: number }>();

  /** Says whether a frame from this socket may go on to Colyseus's decoders. */
  screen(sessionId: string, socket: ScreenedSocket, frame: Buffer): boolean {
    const client = this.clients.get(sessionId);
    if (client === undefined || socketOf(client) !== socket || !this.admitFrame(client, frame)) return false;
    if (frame[0] !== Protocol.ROOM_INPUT_RELIABLE) return true;
    this.takeInput(client, frame);
    return false;
  }

  /** Inputs come here instead. */
  protected takeInput(_client: Client, _frame: Buffer): void {}

  /** Like `onMessage`, but a bad payload gets an error that names the field, and the client stays. */
  protected onCommand<Payload>(
    type: string,
    format: ZodType<Payload>,
    handle: (client: Client, payload: Payload) => void,
  ): void {
    this.messageTypes.add(type);
    this.onMessage(type, (client: Client, payload: unknown) => {
      const parsed = format.safeParse(payload);
      if (parsed.success) handle(client, parsed.data);
      else this.complain(client, "badMessage", `${type}: ${describeFault(parsed.error)}`);
    });
  }

  /** Tells a client what was wrong, through its `room.onError`. */
  protected complain(client: Client, refusal: Refusal, detail?: string): void {
    this.host.refused(refusal);
    client.error(REFUSALS[refusal].status, refusalText(refusal, detail));
  }

  /** Closes a client's connection for good, with the reason. */
  protected dismiss(client: Client, refusal: Refusal): void {
    this.host.refused(refusal);
    this.kickClient(client.sessionId, REFUSED, refusalText(refusal));
  }

  /** Ends the room, and tells everyone in it why. */
  protected close(refusal: Refusal): void {
    if (this.isClosed) return;
    this.isClosed = true;
    for (const client of [...this.clients]) this.kickClient(client.sessionId, REFUSED, refusalText(refusal));
    this.disconnect(REFUSED).catch((error) => this.host.failed(error, this.roomId));
  }

  protected fail(error: unknown): void {
    this.host.failed(error, this.roomId);
    this.close("matchFailed");
  }

  /** Colyseus has no back-pressure. A client cut off here has dropped, and may come back. */
  protected dropSlowClients(): void {
    for (const client of this.clients) {
      const socket = socketOf(client);
      if (socket.bufferedAmount <= MAX_UNSENT_BYTES || socket.readyState !== socket.OPEN) continue;
      this.host.refused("tooSlow");
      socket.terminate();
    }
  }

  override onUncaughtException(error: RoomException, method: RoomMethodName): void {
    // A refusal, which Colyseus goes on to pass to its client.
    if (error.cause instanceof ServerError) return;
    if (method === "onCreate" || method === "onDispose") this.host.failed(error.cause, this.roomId);
    else this.fail(error.cause);
  }

  private admitFrame(client: Client, frame: Buffer): boolean {
    const excess =
      frame.length > this.maxFrameBytes ? "tooLarge" : this.isTooFast(client, frame) && "tooFast";
    if (excess) {
      this.dismiss(client, excess);
      return false;
    }
    // Until a client confirms its join, Colyseus would keep every answer for it, without limit.
    const fault =
      frame[0] === Protocol.ROOM_DATA && client.state !== ClientState.JOINED
        ? "Confirm the join before sending messages."
        : faultIn(frame, (type) => this.messageTypes.has(type));
    if (fault) this.complain(client, "badMessage", fault);
    return fault === null;
  }

  private isTooFast(client: Client, frame: Buffer): boolean {
    const now = performance.now();
    let allowance = this.allowances.get(client);
    if (!allowance) {
      allowance = { at: now, frames: MAX_BURST };
      this.allowances.set(client, allowance);
    }
    const earned = ((now - allowance.at) / 1000) * this.maxFramesPerSecond;
    allowance.frames = Math.min(allowance.frames + earned, MAX_BURST) - 1 - (frame.length >> 10);
    allowance.at = now;
    return allowance.frames < 0;
  }
}
