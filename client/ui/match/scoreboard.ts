import { el } from "../dom.ts";
import { icon } from "../icons.ts";
import { when } from "../live.ts";
import { formatCount } from "../text/format.ts";
import { text } from "../text/text.ts";
import type { Match } from "./match.ts";
import { bySeating, nameTag, type Seat } from "./seats.ts";

const FIGURES = ["kills", "bossDamage", "nexusDamage", "deaths"] as const;
type Figure = (typeof FIGURES)[number];

function row(seat: Seat, seats: Seat[]): HTMLElement {
  const { hero, player } = seat;
  const cells = FIGURES.map((figure) => {
    const isBest = (): boolean =>
      figure !== "deaths" && hero[figure] > 0 && seats.every((other) => other.hero[figure] <= hero[figure]);
    return el("td", { "data-best": isBest }, () => formatCount(hero[figure]));
  });
  const ready = when(
    () => player?.wantsRematch ?? false,
    () => el("span.ready", icon("check"), text.ready),
  );
  return el(
    "tr",
    { "data-self": seat.isSelf },
    el("th", { scope: "row" }, el("div.row", nameTag(seat), ready)),
    ...cells,
  );
}

export function scoreboard({ link }: Match): HTMLElement {
  const heading = (figure: Figure): HTMLElement => el("th.caption", { scope: "col" }, text.figures[figure]);
  return bySeating(link, (seats) =>
    el(
      "table.scoreboard",
      { "aria-label": text.scoreboard },
      el("thead", el("tr", el("td"), ...FIGURES.map(heading))),
      el("tbody", ...seats.toSorted((a, b) => a.hero.team - b.hero.team).map((seat) => row(seat, seats))),
    ),
  );
}
