import "./hud.css";
import "./panels.css";
import type { MatchLink } from "../../net/match-link.ts";
import { createMatch, joinMatch, quickMatch } from "../../net/matchmaking.ts";
import { el } from "../dom.ts";
import { recall } from "../preferences.ts";
import type { MatchRoute } from "../routes.ts";
import { showWorldPage, type WorldParts } from "../world-page.ts";
import { hud } from "./hud.ts";
import { Match } from "./match.ts";

export function showMatchPage(root: HTMLElement, signal: AbortSignal, route: MatchRoute): void {
  const { page, roomId, options, clean } = route;
  const stage = el("div.stage", { "data-clean": clean });

  function connect(): Promise<MatchLink> {
    const wishes = { name: recall("name") ?? "", spectate: page === "watch", ...options };
    if (page === "create") return createMatch(wishes);
    return roomId ? joinMatch(roomId, wishes) : quickMatch(wishes);
  }

  function begin(parts: WorldParts<MatchLink>): void {
    const match = new Match({ ...parts, stage, clean });
    if (!clean) root.append(hud(match));
  }

  void showWorldPage(root, signal, stage, connect, begin);
}
