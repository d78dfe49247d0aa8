import "./waiting-room.css";
import { SEATS } from "@nexusfall/shared/content/match";
import { BLUE, TEAMS, type Team } from "@nexusfall/shared/content/teams";
import type { JSX } from "preact";
import { polled } from "../polled.ts";
import { TalkButton } from "../talk/talk-dialog.tsx";
import { RecentTalk } from "../talk/talk-log.tsx";
import { isolate } from "../text/format.ts";
import { text } from "../text/text.ts";
import { Button } from "../widgets/button.tsx";
import { Icon } from "../widgets/icon.tsx";
import { Invitation } from "./invitation.tsx";
import type { Match } from "./match.ts";
import { modeWords } from "./mode-words.ts";
import { NameTag } from "./name-tag.tsx";
import { Notices } from "./notices.tsx";
import {
  LeaveButton,
  OwnClassChoice,
  RenameField,
  SideButton,
  TakeSeatButton,
  watchingNote,
} from "./seat-controls.tsx";
import { seatsOf } from "./seats.ts";
import { MenuButton } from "./toolbar.tsx";

export function WaitingRoom({ match }: { match: Match }): JSX.Element {
  const { mode, size, arena, difficulty, private: isPrivate } = match.link.state;
  const setup = [
    ...modeWords(match.link.state),
    ...[size, arena, difficulty].map((value) => text.choices[value]),
    text.bosses[match.link.state.bossName][0],
  ];
  const teams: readonly Team[] = mode === "versus" ? TEAMS : [BLUE];
  return (
    <section class="sheet waiting-room" data-menu aria-label={text.waitingTitle}>
      <header>
        <h2>{text.waitingTitle}</h2>
        <TalkButton match={match} />
        <MenuButton match={match} />
        <p class="note setup">
          <span>{setup.join(" · ")}</span>
          <span class="row" data-private={isPrivate || undefined}>
            <Icon name={isPrivate ? "lock" : "eye"} />
            {isPrivate ? text.privateMatch : text.publicMatch}
          </span>
        </p>
      </header>
      <div class="sharing">
        <Invitation links={match.shareLinks} />
        <RenameField match={match} />
      </div>
      <div class="columns">
        {teams.map((team) => (
          <section key={team} class="team" data-team={team}>
            <header>
              <h3>{text.teams[team]}</h3>
              {teams.length > 1 && <SideButton match={match} team={team} />}
            </header>
            <Roster match={match} team={team} maxSeats={SEATS / teams.length} />
          </section>
        ))}
        <OwnClassChoice match={match} />
      </div>
      <Footer match={match} />
    </section>
  );
}

function Roster({ match, team, maxSeats }: { match: Match; team: Team; maxSeats: number }): JSX.Element {
  const side = polled(() => seatsOf(match.link)).filter(({ hero }) => hero.team === team);
  const people = side.filter(({ player }) => player);
  // A raid grows past its first heroes as people join.
  const shown = Math.min(Math.max(side.length, people.length + 1), maxSeats);
  return (
    <ul>
      {people.map((seat) => (
        <li key={seat.id} class="row">
          <NameTag seat={seat} />
          {seat.isLeader && <span class="caption">{text.leader}</span>}
        </li>
      ))}
      {Array.from({ length: shown - people.length }, (_, index) => (
        <li key={`open ${people.length + index}`} class="row note">
          {text.openSeat}
        </li>
      ))}
    </ul>
  );
}

function describeWait(match: Match): string {
  if (!match.player) return watchingNote(match);
  const seats = seatsOf(match.link);
  const leader = seats.find(({ isLeader }) => isLeader);
  if (leader && !leader.isSelf) return text.waitingFor(isolate(leader.name));
  return seats.some(({ player }) => !player) ? text.botsFill : "";
}

function Footer({ match }: { match: Match }): JSX.Element {
  const { link } = match;
  return (
    <footer>
      {!match.panels.menu.value && <Notices match={match} />}
      <RecentTalk talk={match.talk} />
      <LeaveButton match={match} />
      <p class="note" role="status">
        {polled(() => describeWait(match))}
      </p>
      <TakeSeatButton match={match} />
      {polled(() => link.state.leader === link.sessionId) && (
        <Button class="primary" onClick={() => link.send("start")}>
          {text.start}
        </Button>
      )}
    </footer>
  );
}
