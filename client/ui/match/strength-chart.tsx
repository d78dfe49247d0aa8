import "./strength-chart.css";
import { TEAMS } from "@nexusfall/shared/content/teams";
import { WAVE } from "@nexusfall/shared/content/waves";
import { STRENGTH_SAMPLE_SECONDS } from "@nexusfall/shared/protocol/match-state";
import type { JSX } from "preact";
import type { MatchLink } from "../../net/match-link.ts";
import { polled } from "../polled.ts";
import { formatClock, formatCount } from "../text/format.ts";
import { text } from "../text/text.ts";

const SCALE_STEP = 50;

interface Histories {
  blue: number[];
  red: number[];
  sampleSeconds: number;
  /** For a chart with no scale, whose floor would be taken for no army at all. */
  fromZero?: boolean;
}

/** Each wave is a spike. A mean over one wave's samples on either side leaves the trend. */
function trendsOf({ blue, red, sampleSeconds, fromZero }: Histories): {
  trends: number[][];
  top: number;
  bottom: number;
} {
  const reach = Math.round(WAVE.seconds / sampleSeconds);
  const trends = [blue, red].map((history) =>
    history.map((_, sample) => {
      const near = history.slice(Math.max(0, sample - reach), sample + reach + 1);
      return Math.round(near.reduce((sum, units) => sum + units) / near.length);
    }),
  );
  const top = SCALE_STEP * (1 + Math.floor(Math.max(...trends.flat()) / SCALE_STEP));
  const bottom = fromZero ? 0 : SCALE_STEP * Math.floor(Math.min(...trends.flat()) / SCALE_STEP);
  return { trends, top, bottom };
}

/** Both armies, from the start of the round. */
export function StrengthChart({ link }: { link: MatchLink }): JSX.Element {
  // A sample never changes, so there is nothing new to draw until there is another.
  polled(() => `${link.state.round} ${link.state.redStrength.length}`);
  const [blue, red] = [[...link.state.blueStrength], [...link.state.redStrength]];
  return (
    <figure class="strength">
      <figcaption>
        <span class="caption">{text.strength}</span>
        {TEAMS.map((team) => (
          <span key={team} class="legend" data-team={team}>
            {text.teams[team]}
          </span>
        ))}
      </figcaption>
      <div class="plot">
        {blue.length > 0 && <Plot blue={blue} red={red} sampleSeconds={STRENGTH_SAMPLE_SECONDS} />}
      </div>
    </figure>
  );
}

function Plot(histories: Histories): JSX.Element {
  const { top, bottom } = trendsOf(histories);
  return (
    <>
      <StrengthCurves {...histories} />
      <span class="most">{formatCount(top)}</span>
      <span class="least">{formatCount(bottom)}</span>
      <span class="length">
        {formatClock(Math.max(1, histories.blue.length - 1) * histories.sampleSeconds)}
      </span>
    </>
  );
}

/** Drawn in the data's own units, samples across and units up. The gap is shaded in the leader's colour. */
export function StrengthCurves(histories: Histories): JSX.Element {
  const { trends, top, bottom } = trendsOf(histories);
  const [blue, red] = trends;
  const pointsOf = (history: number[]): string[] =>
    history.map((units, sample) => `${sample},${top - units}`);
  const curves = trends.map(pointsOf);
  const lesser = pointsOf(blue.map((units, sample) => Math.min(units, red[sample]))).reverse();
  const viewBox = `0 0 ${Math.max(1, blue.length - 1)} ${top - bottom}`;
  return (
    <svg class="strength-curves" viewBox={viewBox} preserveAspectRatio="none" aria-hidden="true">
      {TEAMS.map((team) => (
        <g key={team} data-team={team}>
          <polygon points={[...curves[team], ...lesser].join(" ")} />
          <polyline points={curves[team].join(" ")} />
        </g>
      ))}
    </svg>
  );
}
