import type { ServerInfo } from "@nexusfall/shared/protocol/matchmaking";
import { server } from "../net/server-api.ts";

const ASK_AGAIN_MS = 1000;

/** Asks until the server answers. Gives null if `signal` aborts first. */
export async function reachServer(signal: AbortSignal, onFailure?: () => void): Promise<ServerInfo | null> {
  while (!signal.aborted) {
    const info = await server.describeServer().catch(() => null);
    if (info && !signal.aborted) return info;
    onFailure?.();
    await new Promise((resolve) => setTimeout(resolve, ASK_AGAIN_MS));
  }
  return null;
}
