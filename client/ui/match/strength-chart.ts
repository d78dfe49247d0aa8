import "./strength-chart.css";
import { STRENGTH_SAMPLE_SECONDS } from "@nexusfall/shared/protocol/match-state";
import { TEAMS } from "@nexusfall/shared/rules/teams";
import { el, svg } from "../dom.ts";
import { keyed } from "../live.ts";
import { formatClock, formatCount } from "../text/format.ts";
import { text } from "../text/text.ts";
import type { Match } from "./match.ts";

const SCALE_STEP = 100;

/** Drawn in the data's own units, samples across and units up. The gap is shaded in the leader's colour. */
function plot(histories: number[][]): Node[] {
  const last = Math.max(1, histories[0].length - 1);
  const peak = SCALE_STEP * (1 + Math.floor(Math.max(0, ...histories.flat()) / SCALE_STEP));
  const pointsOf = (history: number[]): string[] =>
    history.map((units, sample) => `${sample},${peak - units}`);
  const lesser = pointsOf(
    histories[0].map((units, sample) => Math.min(units, histories[1][sample])),
  ).reverse();
  const curves = histories
    .map(pointsOf)
    .flatMap((points, team) => [
      svg("polygon", { "data-team": team, points: [...points, ...lesser].join(" ") }),
      svg("polyline", { "data-team": team, points: points.join(" ") }),
    ]);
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
