import { UNIT_LIMITS } from "@nexusfall/shared/content/match";
import { LAB_LIMITS, LabState } from "@nexusfall/shared/protocol/lab";
import { KEYFRAME } from "@nexusfall/shared/protocol/messages";
import type { Refusal } from "@nexusfall/shared/protocol/refusals";
import { type Client, ClientState } from "colyseus";
import { z } from "zod";
import { EMPTY_PATCH, relay } from "../../colyseus/relay.ts";
import { HostedRoom } from "../hosted-room.ts";
import { refusal } from "../refusal.ts";
import type { RoomOptions } from "../room-host.ts";
import type { RoomListing } from "../ticket.ts";
import { COMMAND_FORMATS } from "./commands.ts";
import { labProcess } from "./lab-process.ts";
import type { LabCommand } from "./lab-session.ts";
import type { FromWorker } from "./lab-worker.ts";

/** Passes one visitor's commands to their `LabSession`, in the Labs' process, and its frames back. */
export class LabRoom extends HostedRoom<{ state: LabState; metadata: RoomListing }> {
  /** A file a little over the limit still gets its verdict. */
  protected override maxFrameBytes = LAB_LIMITS.fileBytes + 16_000;
  /** Sliders and drags send a command a frame. */
  protected override maxFramesPerSecond = 500;
  private isBooked = false;
  private hasRelayed = false;

  override async onCreate({ host, charge }: RoomOptions): Promise<void> {
    if (!host.lab) throw refusal("labOff");
    // Whatever it holds, its budget keeps a Lab near the cost of one ordinary match.
    await this.open(host, { kind: "lab", unitLimit: UNIT_LIMITS.battle });
    // It never changes here. The session's patches fill in the visitor's copy.
    this.state = new LabState();
    for (const [name, format] of Object.entries<z.ZodType>({
      ...COMMAND_FORMATS,
      [KEYFRAME]: z.undefined(),
    })) {
      this.onCommand(name, format, (_client, payload) =>
        labProcess.send({ roomId: this.roomId, order: { name, payload } as LabCommand }),
      );
    }
    this.metadata = { charge };
    await this.setPrivate(true);
  }

  override onJoin(client: Client): void {
    labProcess.open(this.roomId, (message) => this.pass(message, client));
  }

  override onLeave(): void {
    labProcess.close(this.roomId);
  }

  protected expect(): Refusal | null {
    if (this.isBooked) return "noSeat";
    this.isBooked = true;
    return null;
  }

  protected review(): void {
    const [client] = this.clients;
    // The session may be in a long step, which its page would take for a lost link.
    if (client?.state === ClientState.JOINED && !this.hasRelayed) relay(client, EMPTY_PATCH);
    this.hasRelayed = false;
    if (this.host.drainSecondsLeft !== null) this.close("shuttingDown");
    else if (this.secondsOpen > LAB_LIMITS.minutes * 60) this.close("labTimeUp");
    // Colyseus keeps every frame for a client that has not confirmed its join.
    else if (client?.state === ClientState.JOINING && this.secondsOpen > 2 * this.seatReservationTimeout)
      this.close("tooSlow");
  }

  private pass(message: FromWorker, client: Client): void {
    if ("error" in message) {
      this.fail(message.error);
      return;
    }
    const { frames, milliseconds, units, isFlooded } = message.tick;
    this.dropSlowClients();
    for (const frame of frames) relay(client, frame);
    this.hasRelayed = true;
    if (isFlooded) this.dismiss(client, "tooFast");
    this.host.ticked({
      roomId: this.roomId,
      milliseconds,
      lateMilliseconds: message.lateMs,
      units,
      players: 1,
      spectators: 0,
      bytesSent: this.bytesSinceLastCount(),
    });
  }
}
