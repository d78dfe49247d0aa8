import { SEATS } from "@nexusfall/shared/content/match";
import { BLUE, TEAMS, type Team } from "@nexusfall/shared/content/teams";
import { el } from "../dom.ts";
import { when } from "../live.ts";
import { isolate } from "../text/format.ts";
import { text } from "../text/text.ts";
import type { Match } from "./match.ts";
import { invitation, joinTeamButton, leaveButton, renameField, takeSeatButton } from "./seat-controls.ts";
import { bySeating, nameTag, type Seat, seatsOf } from "./seats.ts";

function roster(side: Seat[], mostSeats: number): HTMLElement {
  const people = side.filter(({ player }) => player);
  // A raid grows past its first heroes as people join.
  const shown = Math.min(Math.max(side.length, people.length + 1), mostSeats);
  return el(
    "ul",
    ...people.map((seat) => el("li.row", nameTag(seat), seat.isLeader && el("span.caption", text.leader))),
    ...Array.from({ length: shown - people.length }, () => el("li.row.note", text.openSeat)),
  );
}

function teamColumn(match: Match, team: Team, mostSeats: number): HTMLElement {
  const onThisSide = ({ hero }: Seat): boolean => hero.team === team;
  return el(
    "section.team",
    { "data-team": team },
    el("header", el("h3", text.teams[team]), joinTeamButton(match, team)),
    bySeating(match.link, (seats) => roster(seats.filter(onThisSide), mostSeats)),
  );
}

export function waitingRoom(match: Match): HTMLElement {
  const { link, state } = match;
  const setup = [state.mode, state.size, state.arena, state.difficulty].map((value) => text.choices[value]);
  const teams: readonly Team[] = state.mode === "raid" ? [BLUE] : TEAMS;
  const leads = (): boolean => state.leader === link.sessionId;
  const status = (): string => {
    const leader = seatsOf(link).find(({ isLeader }) => isLeader);
    return leader && !leads() ? text.waitingFor(isolate(leader.name)) : text.botsFill;
  };
  return el(
    "section.sheet.waiting-room",
    { "data-menu": true, "aria-label": text.waitingTitle },
    el("header", el("h2", text.waitingTitle), el("p.note", setup.join(" · "))),
    el("div.columns", invitation(match), renameField(match)),
    el("div.columns", ...teams.map((team) => teamColumn(match, team, SEATS / teams.length))),
    el(
      "footer",
      leaveButton(match),
      el("p.note.name", status),
      takeSeatButton(match),
      when(leads, () => el("button.primary", { onclick: () => link.send("start") }, text.start)),
    ),
  );
}
