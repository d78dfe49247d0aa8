import "./hud.css";
import "./panels.css";
import { ConnectionError } from "../../net/ending.ts";
import type { MatchLink } from "../../net/match-link.ts";
import { createMatch, joinMatch, quickMatch } from "../../net/matchmaking.ts";
import { GameRenderer, NoWebGlError } from "../../render/renderer.ts";
import { type Ending, endingCurtain, loadingCurtain } from "../curtain.ts";
import { el } from "../dom.ts";
import { recall } from "../preferences.ts";
import type { MatchRoute } from "../routes.ts";
import { hud } from "./hud.ts";
import { Match } from "./match.ts";

function connect({ page, roomId, options }: MatchRoute): Promise<MatchLink> {
  const wishes = { name: recall("name") ?? "", spectate: page === "watch", ...options };
  if (page === "create") return createMatch(wishes);
  return roomId ? joinMatch(roomId, wishes) : quickMatch(wishes);
}

/** Runs `release` when `signal` aborts, or at once if it already has. */
function releaseWith(signal: AbortSignal, release: () => void): void {
  if (signal.aborted) release();
  signal.throwIfAborted();
  signal.addEventListener("abort", release);
}

function endingOf(error: unknown): Ending {
  if (error instanceof ConnectionError) return error.reason;
  if (error instanceof NoWebGlError) return "noWebGl";
  reportError(error);
  return "loadFailed";
}

export async function showMatchPage(
  root: HTMLElement,
  pageSignal: AbortSignal,
  route: MatchRoute,
): Promise<void> {
  const running = new AbortController();
  const { signal } = running;
  pageSignal.addEventListener("abort", () => running.abort());
  const end = (ending: Ending): void => {
    running.abort();
    root.replaceChildren(endingCurtain(ending));
  };

  const stage = el("div.stage", { "data-clean": route.clean });
  const curtain = loadingCurtain();
  root.append(stage, curtain);
  try {
    // The renderer comes first, so that a browser that cannot draw takes no seat.
    const renderer = await GameRenderer.create(stage);
    releaseWith(signal, () => renderer.destroy());
    const link = await connect(route);
    releaseWith(signal, () => link.leave());
    const match = new Match({ link, renderer, stage, signal, clean: route.clean, end });
    curtain.remove();
    if (!route.clean) root.append(hud(match));
  } catch (error) {
    if (!signal.aborted) end(endingOf(error));
  }
}
