import { TEAMS } from "@nexusfall/shared/content/teams";
import { openControls } from "../controls-table.ts";
import { el } from "../dom.ts";
import { linkTo } from "../routes.ts";
import { text } from "../text/text.ts";
import { captioned, copyField, iconButton, languageChoice, openDialog } from "../widgets.ts";
import type { Match } from "./match.ts";
import type { Overlays } from "./overlays.ts";
import { invitation, joinTeamButton, leaveButton, renameField, takeSeatButton } from "./seat-controls.ts";

function volumeSlider({ speaker }: Match): HTMLElement {
  const slider: HTMLInputElement = el("input", {
    type: "range",
    max: 1,
    step: 0.05,
    value: speaker.sound.volume,
    "aria-label": text.volume,
    oninput: () => speaker.setVolume(slider.valueAsNumber),
  });
  return captioned(text.volume, slider);
}

function toggleFullScreen(): void {
  // A browser may refuse a gamepad's press as the gesture that this needs.
  (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen()
  ).catch(() => {});
}

export function openGameMenu(match: Match, overlays: Overlays): void {
  const { link } = match;
  const build = (): Node[] => [
    el(
      "div.columns",
      invitation(match),
      copyField(text.streamLink, linkTo(`/watch/${link.roomId}?clean`)),
      renameField(match),
      captioned(text.language, languageChoice()),
      volumeSlider(match),
      el(
        "div.row.extras",
        el("button", { onclick: openControls }, text.controls),
        el(
          "button",
          { "aria-pressed": () => overlays.stats, onclick: () => overlays.toggleStats() },
          text.stats.title,
        ),
        document.fullscreenEnabled && iconButton("expand", text.fullScreen, toggleFullScreen),
      ),
    ),
    el(
      "footer",
      leaveButton(match),
      ...(link.state.mode === "versus"
        ? TEAMS.map((team) => joinTeamButton(match, team))
        : [takeSeatButton(match)]),
      el("button.primary", { autofocus: true, onclick: () => dialog.close() }, text.resume),
    ),
  ];
  const dialog = openDialog("game-menu", () => text.menu, build);
}
