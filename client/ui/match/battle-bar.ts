import "./battle-bar.css";
import { BLUE, RED, type Team } from "@nexusfall/shared/content/teams";
import { el } from "../dom.ts";
import { icon } from "../icons.ts";
import { when } from "../live.ts";
import { formatClock, formatCount } from "../text/format.ts";
import { text } from "../text/text.ts";
import { meter } from "../widgets.ts";
import type { Match } from "./match.ts";

function side({ state }: Match, team: Team): HTMLElement {
  const label = text.nexus(text.teams[team]);
  const shielded = (): boolean => state.nexuses[team].shielded;
  const bonus = (): number => (state.might[team] ?? 100) - 100;
  const army = el(
    "span.army",
    when(
      () => bonus() > 0,
      () => el("span.might", () => `+${bonus()}%`),
    ),
    icon("swords"),
    () => formatCount(state.armies[team] ?? 0),
  );
  return el(
    "div.side",
    { "data-team": team, "data-shielded": shielded },
    meter(label, () => state.nexuses[team].health),
    el(
      "p",
      el("span.caption.name", icon("nexus"), () => (shielded() ? text.shielded : text.teams[team])),
      army,
    ),
  );
}

function bossBar({ state }: Match): HTMLElement {
  return el(
    "div.boss-bar",
    { "data-stage": () => state.boss?.stage ?? 0 },
    el("span.caption", text.boss),
    meter(text.boss, () => state.boss?.health ?? 0),
  );
}

/** The state of the battle at a glance: both nexuses and armies, the clock and the boss. */
export function battleBar(match: Match): HTMLElement {
  const { state } = match;
  const bossIsUp = (): boolean => (state.boss?.health ?? 0) > 0;
  const secondsToBoss = (): number => Math.ceil(state.bossWakesAt - state.time);
  return el(
    "div.battle-bar",
    side(match, BLUE),
    el("time", { "data-sudden-death": () => state.suddenDeath }, () => formatClock(state.time)),
    side(match, RED),
    when(bossIsUp, () => bossBar(match)),
    when(
      () => !bossIsUp() && secondsToBoss() > 0,
      () => el("p.omen", icon("boss"), () => text.bossIn(formatClock(secondsToBoss()))),
    ),
    when(
      () => state.suddenDeath,
      () => el("p.omen.urgent", text.suddenDeath),
    ),
  );
}
