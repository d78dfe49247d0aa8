import type { JoinOptions } from "@nexusfall/shared/protocol/matchmaking";
import { PAGE_NAMES } from "@nexusfall/shared/protocol/pages";

export interface MatchRoute {
  page: "play" | "watch" | "create";
  /** Without one, any match will do. */
  roomId?: string;
  options: JoinOptions;
  /** No interface, for streaming. */
  clean: boolean;
}

export interface ReplayRoute {
  page: "replay";
  /** Without one, the list. */
  id?: string;
  /** Seconds on the round's clock, or its best moment. */
  at: number | "best";
  clean: boolean;
}

export type Route = MatchRoute | ReplayRoute | { page: "front" } | { page: "lab" } | { page: "unknown" };

const WORD_OPTIONS = ["mode", "size", "arena", "difficulty", "boss", "team", "class"];
const FLAG_OPTIONS = ["private", "wait", "spectate", "daily"];

/** Reads an address's fragment, such as `#/watch/abc?clean`. The server judges the options' values. */
export function parseRoute(hash: string): Route {
  const [path, query] = hash.replace(/^#/, "").split("?");
  const [first, roomId] = path.split("/").filter(Boolean);
  const page = first ? (PAGE_NAMES.find((name) => name === first) ?? "unknown") : "front";
  if (page === "front" || page === "lab" || page === "unknown") return { page };
  const parameters = new URLSearchParams(query);
  const clean = parameters.has("clean");
  const at = parameters.get("t") === "best" ? "best" : Number.parseFloat(parameters.get("t") ?? "") || 0;
  if (page === "replay") return { page, id: roomId, at, clean };
  const options = Object.fromEntries([
    ...[...parameters].filter(([name]) => WORD_OPTIONS.includes(name)),
    ...FLAG_OPTIONS.filter((name) => parameters.has(name)).map((name) => [name, true]),
  ]);
  return { page, roomId, options, clean };
}

export function createPath(options: JoinOptions): string {
  const chosen = Object.entries(options).filter(([, value]) => value);
  return `/create?${chosen.map(([name, value]) => (value === true ? name : `${name}=${value}`)).join("&")}`;
}

export function replayPath(id: string, at: ReplayRoute["at"] = 0): string {
  return `/replay/${id}${at ? `?t=${at}` : ""}`;
}

/** Going to the present address starts its page afresh. The browser's own event would come a frame or two later. */
export function goTo(path: string): void {
  if (location.hash !== `#${path}`) history.pushState(null, "", `#${path}`);
  dispatchEvent(new HashChangeEvent("hashchange"));
}

/** `site` is the game's address, with or without its last slash. */
export function linkTo(path: string, site = location.origin + location.pathname): string {
  return new URL(`#${path}`, site).href;
}
