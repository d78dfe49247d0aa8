import { recall, remember } from "./preferences.ts";

/** How long a tab that may have crashed has to say that it is still playing. */
const ANSWER_MS = 1500;

interface TabMessage {
  kind: "ask" | "inUse" | "free" | "taken";
  key: string;
}

/** The tab that holds a key. */
export interface KeyHolder {
  /** While it is not, a new tab is the same person coming back. */
  isConnected(): boolean;
  onTaken(): void;
}

/** Outlives this tab's history entry, as from one match to the next. */
let lastKey: string | undefined;

/**
 * Gives the `player` key that this tab plays with until `signal` aborts: the one that it had before, or the browser's
 * own, or if another tab is playing with that, a second player's. Web Locks would do this, but not on the plain
 * HTTP of a home network.
 */
export async function claimPlayerKey(signal: AbortSignal, holder: KeyHolder): Promise<string> {
  const tabs = openChannel();
  const tell = (kind: TabMessage["kind"], key: string): void => tabs?.postMessage({ kind, key });
  let key: string = lastKey ?? history.state?.player ?? browserKey();
  for (let player = 1; tabs && (await isInUse(tabs, key)); player++)
    key = browserKey() + (player > 1 ? `-${player}` : "");
  if (signal.aborted) tabs?.close();
  signal.throwIfAborted();

  lastKey = key;
  history.replaceState({ ...history.state, player: key }, "");
  if (!tabs) return key;
  tell("taken", key);
  let isHeld = true;
  const mark = (playing: boolean): void => {
    const others = keysMarked().filter((other) => other !== key);
    if (isHeld) remember("playing", (playing ? [...others, key] : others).join(" "));
  };
  mark(true);
  tabs.onmessage = ({ data }: MessageEvent<TabMessage>) => {
    if (data.key !== key) return;
    if (data.kind === "ask") tell(holder.isConnected() ? "inUse" : "free", key);
    if (data.kind !== "taken") return;
    isHeld = false;
    holder.onTaken();
  };
  addEventListener("pagehide", () => mark(false), { signal });
  addEventListener("pageshow", () => mark(true), { signal });
  signal.addEventListener("abort", () => {
    mark(false);
    tabs.close();
  });
  return key;
}

export function randomKey(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
}

/** Firefox refuses one while cookies are blocked. Tabs then share no storage, and so no key. */
function openChannel(): BroadcastChannel | null {
  try {
    return new BroadcastChannel("nexusfall.tabs");
  } catch {
    return null;
  }
}

function browserKey(): string {
  const stored = recall("player") ?? "";
  const key = /^\w{16,56}$/.test(stored) ? stored : randomKey();
  remember("player", key);
  return key;
}

/** The keys that tabs are playing with, or were when they crashed. Without these, every join would wait for answers. */
function keysMarked(): string[] {
  return recall("playing")?.split(" ").filter(Boolean) ?? [];
}

async function isInUse(tabs: BroadcastChannel, key: string): Promise<boolean> {
  if (!keysMarked().includes(key)) return false;
  return new Promise((resolve) => {
    setTimeout(resolve, ANSWER_MS, false);
    tabs.onmessage = ({ data }: MessageEvent<TabMessage>) => {
      if (data.key === key && data.kind !== "ask") resolve(data.kind !== "free");
    };
    tabs.postMessage({ kind: "ask", key });
  });
}
