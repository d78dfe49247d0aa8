import { NOBODY } from "@nexusfall/shared/content/events";
import { el } from "../dom.ts";
import { when } from "../live.ts";
import { formatClock } from "../text/format.ts";
import { text } from "../text/text.ts";
import type { Match } from "./match.ts";
import { scoreboard } from "./scoreboard.ts";
import { leaveButton, takeSeatButton } from "./seat-controls.ts";
import { strengthChart } from "./strength-chart.ts";

function rematchButton({ link }: Match): HTMLElement {
  const asked = (): boolean => link.state.players.get(link.sessionId)?.wantsRematch ?? false;
  const ask = (): void => link.send("rematch");
  return el("button.primary", { autofocus: true, "aria-disabled": asked, onclick: ask }, () =>
    asked() ? text.ready : text.rematch,
  );
}

export function results(match: Match): HTMLElement {
  const { state, hero } = match;
  const won = hero?.team === state.winner;
  const title = hero ? (won ? text.victory : text.defeat) : text.wins(text.teams[state.winner]);
  const summary = [
    text.choices[state.mode],
    text.choices[state.arena],
    text.choices[state.difficulty],
    formatClock(state.time),
  ];
  return el(
    "section.sheet.results",
    { "data-menu": true, "aria-label": title },
    el(
      "div.verdict.centred",
      { "data-team": won ? NOBODY : state.winner, "data-lost": hero !== null && !won },
      el("h2", title),
      el("p.note", summary.join(" · ")),
    ),
    el("div.figures", scoreboard(match), strengthChart(match)),
    el(
      "footer",
      el("p.note", () => (state.rematchIn > 0 ? text.nextIn(state.rematchIn) : "")),
      leaveButton(match),
      takeSeatButton(match),
      when(
        () => match.hero !== null && state.closingIn === 0,
        () => rematchButton(match),
      ),
    ),
  );
}
