import "./scoreboard.css";
import { BLUE } from "@nexusfall/shared/content/teams";
import { Fragment, type JSX } from "preact";
import { polled } from "../polled.ts";
import { formatCount } from "../text/format.ts";
import { text } from "../text/text.ts";
import { Icon } from "../widgets/icon.tsx";
import { Build } from "./build.tsx";
import { NameTag } from "./name-tag.tsx";
import { type MatchView, type Seat, seatsOf } from "./seats.ts";

/** A narrow scoreboard heads its columns with these icons instead of words. */
const FIGURE_ICONS = { kills: "swords", bossDamage: "boss", nexusDamage: "nexus", deaths: "grave" } as const;
type Figure = keyof typeof FIGURE_ICONS;
const FIGURES = Object.keys(FIGURE_ICONS) as Figure[];

/** By team. A phone shows only the first few rows, so the player's own leads. */
function ownFirst(seats: Seat[]): Seat[] {
  const ownTeam = seats.find(({ isSelf }) => isSelf)?.hero.team ?? BLUE;
  const rank = ({ hero, isSelf }: Seat): number => (isSelf ? 0 : hero.team === ownTeam ? 1 : 2);
  return seats.toSorted((a, b) => rank(a) - rank(b));
}

export function Scoreboard({ link }: { link: MatchView }): JSX.Element {
  const seats = ownFirst(polled(() => seatsOf(link)));
  // Nothing can hurt a siege's red nexus.
  const figures = FIGURES.filter((figure) => figure !== "nexusDamage" || link.state.mode !== "siege");
  const isBest = ({ hero }: Seat, figure: Figure): boolean =>
    figure !== "deaths" && hero[figure] > 0 && seats.every((other) => other.hero[figure] <= hero[figure]);
  return (
    <table class="scoreboard" aria-label={text.scoreboard}>
      <thead>
        <tr>
          <td />
          {figures.map((figure) => (
            <th
              key={figure}
              data-figure={figure}
              class="caption"
              scope="col"
              aria-label={text.figures[figure]}
            >
              <Icon name={FIGURE_ICONS[figure]} />
              <span>{text.figures[figure]}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {seats.map((seat) => (
          <Fragment key={seat.id}>
            <tr data-self={seat.isSelf || undefined}>
              <th scope="row">
                <div class="row">
                  <NameTag seat={seat} />
                  {seat.player?.wantsRematch && (
                    <span class="ready">
                      <Icon name="check" />
                      {text.ready}
                    </span>
                  )}
                </div>
              </th>
              {figures.map((figure) => (
                <td key={figure} data-best={isBest(seat, figure) || undefined}>
                  {formatCount(seat.hero[figure])}
                </td>
              ))}
            </tr>
            {seat.hero.build.length > 0 && (
              <tr class="upgrades" data-self={seat.isSelf || undefined}>
                <td colSpan={figures.length + 1}>
                  <Build build={seat.hero.build} />
                </td>
              </tr>
            )}
          </Fragment>
        ))}
      </tbody>
    </table>
  );
}
