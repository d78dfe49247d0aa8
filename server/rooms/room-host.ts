import type { Refusal } from "@nexusfall/shared/protocol/refusals";

export interface RoomRequest {
  id: string;
  kind: "match" | "lab";
  unitLimit: number;
}

export interface TickReport {
  roomId: string;
  /** The whole tick: inputs in, the world's step, the patch out. */
  milliseconds: number;
  /** How long after its due time the tick began. */
  lateMilliseconds: number;
  units: number;
  clients: number;
  bytesSent: number;
}

/** What rooms need from the process that holds them. */
export interface RoomHost {
  lab: boolean;
  maxSpectators: number;
  /** How long matches may go on once shutdown has begun. */
  drainSeconds(): number;
  /** Throws a refusal if there is no room for another. */
  admitRoom(room: RoomRequest): void;
  roomClosed(id: string): void;
  ticked(report: TickReport): void;
  refused(refusal: Refusal): void;
  failed(error: unknown, roomId: string): void;
}

/** Colyseus lays these over a client's options when it creates a room. */
export interface HostOption {
  host: RoomHost;
}
