import { el } from "../dom.ts";
import { icon } from "../icons.ts";
import { when } from "../live.ts";
import { text } from "../text/text.ts";
import { iconButton } from "../widgets.ts";
import type { Match } from "./match.ts";
import type { Overlays } from "./overlays.ts";

const SLOW_PING_MS = 180;

export function toolbar({ link }: Match, overlays: Overlays): HTMLElement {
  const watching = (): string => text.watching(link.state.spectators);
  return el(
    "div.row.toolbar",
    // A button that took the focus would be pressed again by every dash.
    { onmousedown: (event: MouseEvent) => event.preventDefault() },
    iconButton("menu", text.menu, () => overlays.toggleMenu()),
    iconButton("scoreboard", text.scoreboard, () => overlays.toggleScoreboard()),
    el(
      "div.facts",
      el(
        "span.ping",
        { "data-slow": () => link.stats.pingMs > SLOW_PING_MS },
        () => `${Math.round(link.stats.pingMs)} ms`,
      ),
      when(
        () => link.state.spectators > 0,
        () => el("span", { role: "img", "aria-label": watching }, icon("eye"), () => link.state.spectators),
      ),
    ),
  );
}

export function statsOverlay({ link, timer }: Match): HTMLElement {
  const figures: [string, () => number, string][] = [
    [text.stats.ping, () => link.stats.pingMs, "ms"],
    [text.stats.download, () => link.stats.kilobytesPerSecond, "kB/s"],
    [text.stats.tick, () => link.stats.tickMs, "ms"],
    [text.stats.frame, () => timer.frameMs, "ms"],
    [text.stats.script, () => timer.scriptMs, "ms"],
  ];
  const rows = figures.flatMap(([label, read, unit]) => [
    el("dt", label),
    el("dd", () => `${read().toFixed(1)} ${unit}`),
  ]);
  return el("dl.panel.stats", { "aria-label": text.stats.title }, ...rows);
}
