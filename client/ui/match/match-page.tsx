import "./hud.css";
import "./panels.css";
import { arenaTerrain } from "@nexusfall/shared/content/arenas";
import { DEFAULT_SETUP } from "@nexusfall/shared/content/match";
import { MatchLink } from "../../net/match-link.ts";
import { server } from "../../net/server-api.ts";
import { prepareRenderer } from "../../render/startup.ts";
import { chosenClass } from "../chosen-class.ts";
import { type Page, showLazyPage } from "../lazy-page.tsx";
import { mount } from "../mount.ts";
import { claimPlayerKey, randomKey } from "../player-key.ts";
import { recall } from "../preferences.ts";
import { type MatchRoute, parseRoute } from "../routes.ts";
import { showWorldPage } from "../world-page.tsx";
import { Hud } from "./hud.tsx";
import { Match } from "./match.ts";
import { createPlayfield } from "./stage.ts";

/** Gets ready for the match that Play now is likeliest to find. */
export function prepareMatchPage(): void {
  prepareRenderer(arenaTerrain(DEFAULT_SETUP.arena, DEFAULT_SETUP.size));
}

export function matchPage(route: MatchRoute): Page {
  return (root, pageSignal) => {
    const playfield = createPlayfield(route.clean);
    void showWorldPage(
      root,
      pageSignal,
      playfield,
      (signal) => connect(route, signal),
      (parts) => {
        const match = new Match({ ...parts, playfield, route });
        if (!route.clean) mount(<Hud match={match} />, root, parts.signal);
      },
      { takeOver: (ending) => ending === "tooManySpectators" && follow(root, pageSignal) },
    );
  };
}

/** Watches the match in the address through its recordings. Says whether the address names one. */
function follow(root: HTMLElement, signal: AbortSignal): boolean {
  const route = parseRoute(location.hash);
  if (!("roomId" in route) || !route.roomId) return false;
  const { roomId, clean } = route;
  const page = import("../../replay/follow-page.ts").then(({ followPage }) => followPage(roomId, clean));
  void showLazyPage(page, root, signal);
  return true;
}

async function connect(
  { page, roomId, options, clean }: MatchRoute,
  signal: AbortSignal,
): Promise<MatchLink> {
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
    options: {
      name: recall("name") ?? "",
      class: chosenClass.value,
      spectate: page === "watch",
      ...options,
      player,
    },
  });
  return link;
}
