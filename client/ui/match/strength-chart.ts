import { STRENGTH_SAMPLE_SECONDS } from "@nexusfall/shared/protocol/match-state";
import { TEAMS } from "@nexusfall/shared/rules/teams";
import { el, svg } from "../dom.ts";
import { keyed } from "../live.ts";
import { formatClock, formatCount } from "../text/format.ts";
import { text } from "../text/text.ts";
import type { Match } from "./match.ts";

/** The chart is drawn in its data's own units: samples across, and units up. */
function plot(histories: number[][]): Node[] {
  const last = Math.max(1, histories[0].length - 1);
  const peak = Math.max(1, ...histories.flat());
  const curves = histories.flatMap((history, team) => {
    const points = history.map((units, sample) => `${sample},${peak - units}`).join(" ");
    return [
      svg("polygon", { "data-team": team, points: `0,${peak} ${points} ${last},${peak}` }),
      svg("polyline", { "data-team": team, points }),
    ];
  });
  return [
    svg(
      "svg",
      { viewBox: `0 0 ${last} ${peak}`, preserveAspectRatio: "none", "aria-hidden": true },
      ...curves,
    ),
    el("span.peak", formatCount(peak)),
    el("span.span", formatClock(last * STRENGTH_SAMPLE_SECONDS)),
  ];
}

/** Both armies, from the start of the round. */
export function strengthChart({ state }: Match): HTMLElement {
  const legend = TEAMS.map((team) => el("span.legend", { "data-team": team }, text.teams[team]));
  return el(
    "figure.strength",
    el("figcaption", el("span.caption", text.strength), ...legend),
    el(
      "div.plot",
      keyed(
        () => `${state.round} ${state.redStrength.length}`,
        () => plot([[...state.blueStrength], [...state.redStrength]]),
      ),
    ),
  );
}
