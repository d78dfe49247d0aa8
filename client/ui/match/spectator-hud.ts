import "./spectator-hud.css";
import { CAMERAS } from "../../input/spectator-controls.ts";
import { el } from "../dom.ts";
import { keyed } from "../live.ts";
import { text } from "../text/text.ts";
import { choice } from "../widgets.ts";
import type { Match } from "./match.ts";
import { takeSeatButton } from "./seat-controls.ts";
import { bySeating, nameTag } from "./seats.ts";
import { strengthChart } from "./strength-chart.ts";

/** A spectator's click or drag on the minimap takes the camera there. */
export function steerByMinimap(match: Match): void {
  const look = ({ buttons, offsetX, offsetY }: PointerEvent): void => {
    if (buttons && !match.hero) match.camera.lookAt(match.minimap.toWorld({ x: offsetX, y: offsetY }));
  };
  match.minimapCanvas.addEventListener("pointerdown", look);
  match.minimapCanvas.addEventListener("pointermove", look);
}

export function spectatorHud(match: Match): Node[] {
  const { camera, link } = match;
  const cameras = choice({
    name: "camera",
    label: text.camera,
    values: CAMERAS,
    describe: (kind) => [el("kbd", String(CAMERAS.indexOf(kind) + 1)), text.cameras[kind]],
    current: () => camera.mode.kind,
    choose: (kind) => match.spectating.choose(kind),
  });
  const followed = keyed(
    () => (camera.mode.kind === "hero" ? camera.mode.id : null),
    (id) =>
      id === null
        ? null
        : el(
            "p.hint",
            bySeating(link, (seats) => (seats[id] ? nameTag(seats[id]) : [])),
          ),
  );
  return [
    el(
      "div.spectator-bar",
      el("div.panel", strengthChart(match)),
      el("div.cameras", followed, cameras),
      takeSeatButton(match),
    ),
  ];
}
