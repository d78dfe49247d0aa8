import "./hud.css";
import "./panels.css";
import { MatchLink } from "../../net/match-link.ts";
import { server } from "../../net/server-api.ts";
import { el } from "../dom.ts";
import { claimPlayerKey, randomKey } from "../player-key.ts";
import { recall } from "../preferences.ts";
import type { MatchRoute } from "../routes.ts";
import { showWorldPage, type WorldParts } from "../world-page.ts";
import { hud } from "./hud.ts";
import { Match } from "./match.ts";

export function showMatchPage(root: HTMLElement, signal: AbortSignal, route: MatchRoute): void {
  const { page, roomId, options, clean } = route;
  const stage = el("div.stage", { "data-clean": clean });

  async function connect(signal: AbortSignal): Promise<MatchLink> {
    let link: MatchLink | undefined;
    // A stream's view takes no seat, not even its owner's.
    const player =
      clean && page === "watch"
        ? randomKey()
        : await claimPlayerKey(signal, {
            isConnected: () => link?.status !== "reconnecting",
            onTaken: () => link?.close("openedElsewhere"),
          });
    link = new MatchLink(server, {
      target: page === "create" ? "new" : roomId ? { roomId } : "any",
      options: { name: recall("name") ?? "", spectate: page === "watch", ...options, player },
    });
    return link;
  }

  function begin(parts: WorldParts<MatchLink>): void {
    const match = new Match({ ...parts, stage, clean });
    if (!clean) root.append(hud(match));
  }

  void showWorldPage(root, signal, stage, connect, begin);
}
