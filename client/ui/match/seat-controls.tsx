import { CLASS_NAMES } from "@nexusfall/shared/content/heroes/classes";
import { TEAM_NAMES, type Team } from "@nexusfall/shared/content/teams";
import type { JSX } from "preact";
import { polled } from "../polled.ts";
import { goTo } from "../routes.ts";
import { text } from "../text/text.ts";
import { Button } from "../widgets/button.tsx";
import { Captioned } from "../widgets/captioned.tsx";
import { ClassChoice } from "../widgets/class-choice.tsx";
import { NameField } from "../widgets/name-field.tsx";
import type { Match } from "./match.ts";
import { seatsOf, swapOffers } from "./seats.ts";

export function RenameField({ match }: { match: Match }): JSX.Element {
  return (
    <Captioned caption={text.yourName}>
      <NameField onChange={(name) => match.rename(name)} />
    </Captioned>
  );
}

export function TakeSeatButton({ match: { link } }: { match: Match }): JSX.Element | null {
  if (!polled(() => link.heroId === null && link.state.freeSeats > 0)) return null;
  return (
    <Button class="primary take-seat" onClick={() => link.send("seat", {})}>
      {text.takeSeat}
    </Button>
  );
}

/** Why a spectator has no hero. */
export function watchingNote({ link }: Match): string {
  return link.state.freeSeats === 0 ? text.fullSoWatching : text.spectating;
}

function wayOnto(
  { link, player }: Match,
  team: Team,
): "there" | "join" | "offer" | "accept" | "withdraw" | "full" {
  const seats = seatsOf(link);
  const side = seats.filter(({ hero }) => hero.team === team);
  if (side.some(({ isSelf }) => isSelf)) return "there";
  if (side.some((seat) => !seat.player)) return "join";
  if (!player) return "full";
  return player.wantsSwap ? "withdraw" : swapOffers(seats).length > 0 ? "accept" : "offer";
}

/** The way onto a side: a bot's seat, or else a swap. It stays in place whatever it does, and so keeps the focus. */
export function SideButton({ match, team }: { match: Match; team: Team }): JSX.Element {
  const way = polled(() => wayOnto(match, team));
  const label = {
    there: text.onTeam(text.teams[team]),
    join: text.joinTeam(text.teams[team]),
    offer: text.offerSwap,
    accept: text.acceptSwap,
    withdraw: text.withdrawSwap,
    full: text.freeSeats(0),
  }[way];
  const isIdle = way === "there" || way === "full";
  const press = ({ detail: clicksInARow }: MouseEvent): void => {
    if (isIdle || clicksInARow > 1) return;
    if (way === "join") match.link.send("seat", { team: TEAM_NAMES[team] });
    else match.link.send("swap", { offer: way !== "withdraw" });
  };
  return (
    <Button class="side-button" data-team={team} data-way={way} aria-disabled={isIdle} onClick={press}>
      {label}
    </Button>
  );
}

export function LeaveButton({ match: { link } }: { match: Match }): JSX.Element {
  const leave = (): void => {
    link.leave();
    goTo("/");
  };
  return (
    <Button class="leave" onClick={leave}>
      {text.leave}
    </Button>
  );
}

export function OwnClassChoice({ match }: { match: Match }): JSX.Element | null {
  const chosen = polled(() => match.player?.class);
  const waits = polled(() => {
    const { hero, link } = match;
    return (
      link.state.running && !!hero && hero.health > 0 && CLASS_NAMES[hero.classId] !== match.player?.class
    );
  });
  if (!chosen) return null;
  return (
    <ClassChoice
      current={chosen}
      onChoose={(name) => match.chooseClass(name)}
      note={waits ? text.classLater : undefined}
    />
  );
}
