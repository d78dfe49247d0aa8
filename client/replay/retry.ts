import { ConnectionError, type EndReason } from "../net/ending.ts";

/** Just over the second for which a cache may keep the answer "not yet". */
export const ASK_AGAIN_MS = 1050;

/** Rejects when the signal aborts. */
export function wait(milliseconds: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const stop = (): void => {
      clearTimeout(timer);
      reject(signal.reason);
    };
    const timer = setTimeout(() => {
      signal.removeEventListener("abort", stop);
      resolve();
    }, milliseconds);
    signal.addEventListener("abort", stop, { once: true });
  });
}

/** Asks until the server answers, or says that there is no such thing. `onTrouble` is told null once it has. */
export async function persistently<Answer>(
  ask: () => Promise<Answer>,
  signal: AbortSignal,
  onTrouble: (reason: EndReason | null) => void = () => {},
): Promise<Answer> {
  for (;;) {
    try {
      const answer = await ask();
      onTrouble(null);
      return answer;
    } catch (error) {
      if (signal.aborted || !(error instanceof ConnectionError) || error.reason === "matchOver") throw error;
      onTrouble(error.reason);
      // At random, so that a crowd does not come back at once.
      await wait(ASK_AGAIN_MS * (1 + Math.random()), signal);
    }
  }
}
