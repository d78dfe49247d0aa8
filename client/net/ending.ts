import { type Refusal, refusalIn } from "@nexusfall/shared/protocol/refusals";

/** Why a connection could not be made or kept. */
export type EndReason = Refusal | "serverGone";

export class ConnectionError extends Error {
  constructor(
    readonly reason: EndReason,
    /** With `newVersion`: the process that serves the right page, where there are several. */
    readonly process?: string,
  ) {
    super(reason);
  }
}

/** Reads the text of a refused request or a closed socket. Without a refusal in it, the link is at fault. */
export function errorFrom(text = "", process?: string): ConnectionError {
  return new ConnectionError(refusalIn(text) ?? "serverGone", process);
}
