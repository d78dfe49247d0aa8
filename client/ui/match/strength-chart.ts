import "./strength-chart.css";
import { TEAMS } from "@nexusfall/shared/content/teams";
import { WAVE } from "@nexusfall/shared/content/waves";
import { STRENGTH_SAMPLE_SECONDS } from "@nexusfall/shared/protocol/match-state";
import { el, svg } from "../dom.ts";
import { keyed } from "../live.ts";
import { formatClock, formatCount } from "../text/format.ts";
import { text } from "../text/text.ts";
import type { Match } from "./match.ts";

const SCALE_STEP = 50;
/** Each wave is a spike. A mean over one wave's samples on either side leaves the trend. */
const SMOOTHING = Math.round(WAVE.seconds / STRENGTH_SAMPLE_SECONDS);

function smoothed(history: number[]): number[] {
  return history.map((_, sample) => {
    const near = history.slice(Math.max(0, sample - SMOOTHING), sample + SMOOTHING + 1);
    return Math.round(near.reduce((sum, units) => sum + units) / near.length);
  });
}

/** Drawn in the data's own units, samples across and units up. The gap is shaded in the leader's colour. */
function plot(blue: number[], red: number[]): Node[] {
  if (blue.length === 0) return [];
  const last = Math.max(1, blue.length - 1);
  const top = SCALE_STEP * (1 + Math.floor(Math.max(...blue, ...red) / SCALE_STEP));
  const bottom = SCALE_STEP * Math.floor(Math.min(...blue, ...red) / SCALE_STEP);
  const pointsOf = (history: number[]): string[] =>
    history.map((units, sample) => `${sample},${top - units}`);
  const lesser = pointsOf(blue.map((units, sample) => Math.min(units, red[sample]))).reverse();
  const curve = (points: string[], team: number): Node[] => [
    svg("polygon", { "data-team": team, points: [...points, ...lesser].join(" ") }),
    svg("polyline", { "data-team": team, points: points.join(" ") }),
  ];
  const frame = { viewBox: `0 0 ${last} ${top - bottom}`, preserveAspectRatio: "none", "aria-hidden": true };
  return [
    svg("svg", frame, ...[blue, red].map(pointsOf).flatMap(curve)),
    el("span.most", formatCount(top)),
    el("span.least", formatCount(bottom)),
    el("span.length", formatClock(last * STRENGTH_SAMPLE_SECONDS)),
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
        () => plot(smoothed([...state.blueStrength]), smoothed([...state.redStrength])),
      ),
    ),
  );
}
