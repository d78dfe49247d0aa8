import type { Refusal } from "@nexusfall/shared/protocol/refusals";
import type { Header } from "@nexusfall/shared/recording/header";
import type { RecordingSink } from "../recordings/recorder.ts";
import type { Charge } from "./ticket.ts";

/** 126 random bits: the id is all that keeps a private match private. */
export const PRIVATE_ID_LENGTH = 21;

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
  players: number;
  spectators: number;
  bytesSent: number;
}

/** What rooms need from the process that holds them. */
export interface RoomHost {
  lab: boolean;
  maxSpectators: number;
  /** Null if nothing is recorded. */
  readonly recordings: { open(header: Header): RecordingSink | null } | null;
  /** Once shutdown has begun: how much longer matches may go on. Otherwise null. */
  readonly drainSecondsLeft: number | null;
  /** Another process takes new matches, so a shutdown of this one is an update and not the end. */
  readonly hasSuccessor: boolean;
  /** Rejects with a refusal if there is no room for another. */
  admitRoom(room: RoomRequest): Promise<void>;
  roomClosed(id: string): void;
  ticked(report: TickReport): void;
  refused(refusal: Refusal): void;
  failed(error: unknown, roomId: string): void;
}

/** What a room is created with. */
export interface RoomOptions {
  host: RoomHost;
  charge: Charge;
}
