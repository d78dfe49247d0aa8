import { Fragment, type JSX } from "preact";
import { polled } from "../polled.ts";
import { formatDecimal } from "../text/format.ts";
import { text } from "../text/text.ts";
import type { Match } from "./match.ts";

export function StatsPanel({ match: { link, timer } }: { match: Match }): JSX.Element {
  const figures: [label: string, read: () => number, unit: string][] = [
    [text.stats.ping, () => link.stats.pingMs, "ms"],
    [text.stats.download, () => link.stats.kilobytesPerSecond, "kB/s"],
    [text.stats.tick, () => link.stats.tickMs, "ms"],
    [text.stats.frame, () => timer.frameMs, "ms"],
    [text.stats.script, () => timer.scriptMs, "ms"],
  ];
  return (
    <dl class="panel stats" aria-label={text.stats.title}>
      {figures.map(([label, read, unit]) => (
        <Fragment key={label}>
          <dt>{label}</dt>
          <dd>{`${formatDecimal(polled(read), 1)} ${unit}`}</dd>
        </Fragment>
      ))}
    </dl>
  );
}
