import { REFUSALS, type Refusal, refusalText } from "@nexusfall/shared/protocol/refusals";
import { ServerError } from "colyseus";
import type { ZodError } from "zod";

const MAX_DETAIL_LENGTH = 200;

export function refusal(name: Refusal, detail?: string): ServerError {
  return new ServerError(REFUSALS[name].status, refusalText(name, detail));
}

/** Names the first field at fault. It can quote the sender's own keys, so it is cut short. */
export function describeFault({ issues: [issue] }: ZodError): string {
  const field = issue.path.length > 0 ? `${issue.path.join(".")}: ` : "";
  return `${field}${issue.message}`.slice(0, MAX_DETAIL_LENGTH);
}
