import "./results.css";
import { NOBODY } from "@nexusfall/shared/content/events";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ReplayLinks } from "../../replay/replay-links.tsx";
import { polled } from "../polled.ts";
import { OwnResult } from "../records/own-result.tsx";
import { TalkButton } from "../talk/talk-dialog.tsx";
import { RecentTalk } from "../talk/talk-log.tsx";
import { formatClock } from "../text/format.ts";
import { text } from "../text/text.ts";
import { DefaultButton } from "../widgets/button.tsx";
import { Build } from "./build.tsx";
import type { Match } from "./match.ts";
import { modeWords } from "./mode-words.ts";
import { Notices } from "./notices.tsx";
import { Scoreboard } from "./scoreboard.tsx";
import { LeaveButton, TakeSeatButton } from "./seat-controls.tsx";
import { StrengthChart } from "./strength-chart.tsx";
import { MenuButton } from "./toolbar.tsx";

export function Results({ match }: { match: Match }): JSX.Element {
  const { link } = match;
  // As the match ended: taking a seat or changing sides afterwards wins and loses nothing.
  const [{ team, winner, time }] = useState({
    team: match.hero?.team,
    winner: link.state.winner,
    time: link.state.time,
  });
  const { mode, arena, difficulty, bossName, wave, bossesSlain } = link.state;
  // A siege is neither won nor lost: its result is its time.
  const isSiege = mode === "siege";
  const won = isSiege || team === winner;
  const verdict = team === undefined ? text.wins(text.teams[winner]) : won ? text.victory : text.defeat;
  const title = isSiege ? text.siege.held(formatClock(time)) : verdict;
  const summary = [
    ...modeWords(link.state),
    ...[arena, difficulty].map((value) => text.choices[value]),
    ...(isSiege
      ? [text.siege.wave(wave), text.siege.bossesSlain(bossesSlain)]
      : [text.bosses[bossName][0], formatClock(time)]),
  ];
  return (
    <section class="sheet results" data-menu aria-label={title}>
      <div
        class="verdict centred"
        data-team={won ? NOBODY : winner}
        data-lost={(team !== undefined && !won) || undefined}
      >
        <h2>{title}</h2>
        <p class="note">{summary.join(" · ")}</p>
      </div>
      {match.result.value && (
        <OwnResult result={match.result.value} linkTo={(path) => match.shareLinks.to(path)} />
      )}
      <div class="figures">
        <div class="scores">
          <Scoreboard link={link} />
        </div>
        <StrengthChart link={link} />
      </div>
      {match.hero && match.hero.build.length > 0 && <Build build={match.hero.build} named />}
      <Footer match={match} />
    </section>
  );
}

function Footer({ match }: { match: Match }): JSX.Element {
  const { link, panels } = match;
  const takesPresses = panels.resultsTakePresses.value;
  const rematchIn = polled(() => link.state.rematchIn);
  const asked = polled(() => match.player?.wantsRematch ?? false);
  return (
    <footer>
      {!panels.menu.value && <Notices match={match} />}
      <RecentTalk talk={match.talk} />
      {/* A new key makes new buttons, so that Rematch takes the focus once it can be pressed. */}
      <fieldset key={takesPresses} disabled={!takesPresses}>
        <MenuButton match={match} />
        <TalkButton match={match} />
        <LeaveButton match={match} />
        <ReplayLinks id={polled(() => link.state.recording)} />
        <p class="note">{rematchIn > 0 && text.nextIn(rematchIn)}</p>
        <TakeSeatButton match={match} />
        {polled(() => match.hero !== null && link.state.closingIn === 0) && (
          <DefaultButton aria-disabled={asked} onClick={() => link.send("rematch")}>
            {asked ? text.ready : text.rematch}
          </DefaultButton>
        )}
      </fieldset>
    </footer>
  );
}
