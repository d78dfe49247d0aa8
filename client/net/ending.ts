import { type Refusal, refusalIn } from "@nexusfall/shared/protocol/refusals";
import { CloseCode, ErrorCode } from "colyseus.js";

/** Why a connection could not be made or kept. */
export type EndReason = Refusal | "serverGone" | "openedElsewhere" | "placeLost";

export class ConnectionError extends Error {
  constructor(
    readonly reason: EndReason,
    cause?: unknown,
  ) {
    super(reason, { cause });
  }
}

const NO_SUCH_PLACE: readonly number[] = [
  ErrorCode.MATCHMAKE_INVALID_ROOM_ID,
  ErrorCode.MATCHMAKE_EXPIRED,
  CloseCode.CONSENTED,
];

/** Reads a matchmaking error or a socket's close. */
export function endReasonOf(code: unknown, text = ""): EndReason {
  if (code === CloseCode.SERVER_SHUTDOWN) return "shuttingDown";
  // A copy of this tab has come in with its token.
  if (code === CloseCode.WITH_ERROR) return "openedElsewhere";
  return refusalIn(text) ?? (NO_SUCH_PLACE.includes(code as number) ? "matchOver" : "serverGone");
}
