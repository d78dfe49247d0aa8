import type { RefusalBody } from "@nexusfall/shared/protocol/matchmaking";
import { toText } from "@nexusfall/shared/protocol/utf8";
import { ConnectionError, errorFrom } from "../net/ending.ts";

/** A legion's segment takes this long at 100 kbit/s. */
const REQUEST_MS = 20_000;

/** Gives no bytes for what the server does not have yet. Every failure is a `ConnectionError`. */
export type Download = (path: string, signal: AbortSignal) => Promise<Uint8Array>;

/** The address of one of the server's paths. The game may be served under any path. */
export function addressOf(path: string): string {
  return new URL(`.${path}`, document.baseURI).href;
}

export const download: Download = async (path, signal) => {
  const request = new AbortController();
  const giveUp = (): void => request.abort();
  const timer = setTimeout(giveUp, REQUEST_MS);
  signal.addEventListener("abort", giveUp);
  try {
    signal.throwIfAborted();
    const response = await fetch(addressOf(path), { signal: request.signal });
    if (!response.ok) throw errorFrom(((await response.json()) as RefusalBody).error);
    return new Uint8Array(await response.arrayBuffer());
  } catch (error) {
    throw error instanceof ConnectionError ? error : new ConnectionError("serverGone");
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", giveUp);
  }
};

export async function downloadJson<Answer>(path: string, signal: AbortSignal): Promise<Answer> {
  return JSON.parse(toText(await download(path, signal)));
}
