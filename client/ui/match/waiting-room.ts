import { SEATS } from "@nexusfall/shared/rules/match";
import { TEAMS, type Team } from "@nexusfall/shared/rules/teams";
import { el } from "../dom.ts";
import { isolate } from "../text/format.ts";
import { text } from "../text/text.ts";
import type { Match } from "./match.ts";
import { invitation, joinTeamButton, leaveButton, renameField, takeSeatButton } from "./seat-controls.ts";
import { bySeating, nameTag, type Seat } from "./seats.ts";

function openSeat(): HTMLElement {
  return el("li.row.note", text.openSeat);
}

function teamList(match: Match, team: Team, seats: Seat[]): HTMLElement[] {
  const side = seats
    .filter(({ hero }) => hero.team === team)
    .toSorted((a, b) => Number(!a.player) - Number(!b.player));
  if (side.length === 0) return [];
  const entry = (seat: Seat): HTMLElement =>
    seat.player ? el("li.row", nameTag(seat), seat.isLeader && el("span.caption", text.leader)) : openSeat();
  const heading = el("header", el("h3", text.teams[team]), joinTeamButton(match, team, seats));
  // A raid grows past its first heroes as people join.
  const growing = match.state.mode === "raid" && side.length < SEATS && side.every(({ player }) => player);
  return [
    el("section.team", { "data-team": team }, heading, el("ul", ...side.map(entry), growing && openSeat())),
  ];
}

function startControl({ link }: Match, seats: Seat[]): Node | Node[] {
  const leader = seats.find(({ isLeader }) => isLeader);
  if (leader?.isSelf) {
    const start = el("button.primary", { id: "start", onclick: () => link.send("start") }, text.start);
    return [el("p.note", text.botsFill), start];
  }
  return leader ? el("p.note.name", text.waitingFor(isolate(leader.name))) : [];
}

export function waitingRoom(match: Match): HTMLElement {
  const { link, state } = match;
  const setup = [state.mode, state.size, state.arena, state.difficulty].map((value) => text.choices[value]);
  return el(
    "section.sheet.waiting-room",
    { "data-menu": true, "aria-label": text.waitingTitle },
    el("header", el("h2", text.waitingTitle), el("p.note", setup.join(" · "))),
    el("div.columns", invitation(match), renameField(match)),
    el(
      "div.columns",
      bySeating(link, (seats) => TEAMS.flatMap((team) => teamList(match, team, seats))),
    ),
    el(
      "footer",
      leaveButton(),
      takeSeatButton(match),
      bySeating(link, (seats) => startControl(match, seats)),
    ),
  );
}
