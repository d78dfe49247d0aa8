import { el } from "../dom.ts";
import { icon } from "../icons.ts";
import { keyed, when } from "../live.ts";
import { formatClock } from "../text/format.ts";
import { text } from "../text/text.ts";
import { translated } from "../widgets.ts";
import { battleBar } from "./battle-bar.ts";
import type { Match } from "./match.ts";
import { Overlays } from "./overlays.ts";
import { playerHud } from "./player-hud.ts";
import { results } from "./results.ts";
import { scoreboard } from "./scoreboard.ts";
import { spectatorHud, steerByMinimap } from "./spectator-hud.ts";
import { statsOverlay, toolbar } from "./toolbar.ts";
import { waitingRoom } from "./waiting-room.ts";

function notices(match: Match): HTMLElement {
  const notice = (say: () => string): HTMLElement => el("p.notice", say);
  const alert = (say: () => string): HTMLElement => el("div", { role: "alert" }, notice(say));
  return el(
    "div.notices",
    when(
      () => match.link.status === "reconnecting",
      () => alert(() => text.reconnecting),
    ),
    when(
      () => match.wasRefusedSeat,
      () => alert(() => text.endings.noSeat),
    ),
    when(
      () => match.state.closingIn > 0,
      () => notice(() => text.closingIn(formatClock(match.state.closingIn))),
    ),
  );
}

function battlefield(match: Match, overlays: Overlays): Node[] {
  return [
    battleBar(match),
    match.minimapCanvas,
    match.news.headline,
    when(
      () => match.hero !== null,
      () => playerHud(match),
    ),
    when(
      () => match.hero === null,
      () => spectatorHud(match),
    ),
    when(
      () => overlays.scoreboard,
      () => el("section.panel.standings", scoreboard(match)),
    ),
    el("div.curtain.centred.turn-phone", icon("phone"), el("h2", text.turnPhone)),
  ];
}

/** Everything that lies over the canvas. */
export function hud(match: Match): HTMLElement {
  const overlays = new Overlays(match);
  steerByMinimap(match);
  const build = (): Node[] => [
    el(
      "div.corner",
      toolbar(match, overlays),
      when(
        () => overlays.stats,
        () => statsOverlay(match),
      ),
      match.news.feed,
    ),
    when(
      () => match.state.phase !== "waiting" && !match.showsResult,
      () => battlefield(match, overlays),
    ),
    when(
      () => match.state.phase === "waiting",
      () => waitingRoom(match),
    ),
    when(
      () => match.showsResult,
      () => results(match),
    ),
    notices(match),
  ];
  return el(
    "div.hud",
    keyed(
      () => match.link.sessionId,
      () => translated(build),
    ),
  );
}
