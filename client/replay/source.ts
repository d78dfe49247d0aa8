import type { RecordingError } from "@nexusfall/shared/recording/fault";
import type { RecordingIndex } from "@nexusfall/shared/recording/summary";
import type { EndReason } from "../net/ending.ts";

/** Where a recording's segments come from. */
export interface Source {
  /** It grows while the round is running. */
  readonly index: RecordingIndex;
  /** More segments are to come. */
  readonly isRunning: boolean;
  /** The server has it, under the id in its header. */
  readonly isShared: boolean;
  /** Why a file stops short of its end. */
  readonly fault: RecordingError | null;
  /** Why the server is being asked again. */
  readonly trouble: EndReason | null;
  /** The whole chunk of a segment in the index. */
  chunk(number: number, signal: AbortSignal): Promise<Uint8Array>;
}
