import { TEAM_NAMES, type Team } from "@nexusfall/shared/content/teams";
import { el } from "../dom.ts";
import { when } from "../live.ts";
import { goTo, linkTo } from "../routes.ts";
import { text } from "../text/text.ts";
import { captioned, copyField, nameField } from "../widgets.ts";
import type { Match } from "./match.ts";
import { seatsOf } from "./seats.ts";

export function invitation({ link }: Match): HTMLElement {
  return copyField(text.invite, linkTo(`/play/${link.roomId}`));
}

export function renameField({ link }: Match): HTMLElement {
  const field = nameField();
  field.addEventListener("change", () => link.send("rename", { name: field.value }));
  return captioned(text.yourName, field);
}

export function takeSeatButton({ link }: Match): HTMLElement {
  return when(
    () => link.heroId === null && link.state.freeSeats > 0,
    () => el("button.primary.take-seat", { onclick: () => link.send("seat", {}) }, text.takeSeat),
  );
}

/** There while a bot holds a hero on that side, and the person is not on it. */
export function joinTeamButton({ link }: Match, team: Team): HTMLElement {
  const canJoin = (): boolean => {
    const side = seatsOf(link).filter(({ hero }) => hero.team === team);
    return side.some(({ player }) => !player) && !side.some(({ isSelf }) => isSelf);
  };
  const join = (): void => link.send("seat", { team: TEAM_NAMES[team] });
  return when(canJoin, () =>
    el("button.join-team", { "data-team": team, onclick: join }, text.joinTeam(text.teams[team])),
  );
}

export function leaveButton({ link }: Match): HTMLElement {
  const leave = (): void => {
    link.leave();
    goTo("/");
  };
  return el("button.leave", { onclick: leave }, text.leave);
}
