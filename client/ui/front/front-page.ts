import "./front.css";
import { openControls } from "../controls-table.ts";
import { el } from "../dom.ts";
import { type IconName, icon } from "../icons.ts";
import { goTo } from "../routes.ts";
import { text } from "../text/text.ts";
import { languageChoice, nameField, translated } from "../widgets.ts";
import { openCreateDialog } from "./create-dialog.ts";
import logo from "./logo.svg?no-inline";
import { matchList, pollMatches } from "./match-list.ts";
import { titleScene } from "./title-scene/title-scene.ts";

function action(name: IconName, label: string, onclick: () => void): HTMLElement {
  return el("button", { onclick }, icon(name), label);
}

function mainMenu(): HTMLElement {
  const play = (): void => goTo("/play");
  const name = nameField();
  name.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && play());
  return el(
    "nav.main-menu",
    name,
    el("button.primary", { autofocus: true, onclick: play }, text.playNow),
    action("swords", text.createMatch, openCreateDialog),
    action("eye", text.watch, () => goTo("/watch")),
  );
}

export function showFrontPage(root: HTMLElement, signal: AbortSignal): void {
  const listings = pollMatches(signal);
  const content = (): Node[] => [
    el(
      "header",
      el("h1", el("img", { src: logo, alt: "Nexusfall", width: 760, height: 164 })),
      el("p", text.tagline),
    ),
    mainMenu(),
    matchList(listings),
    el(
      "footer.front-links",
      action("gamepad", text.controls, openControls),
      action("flask", text.lab, () => goTo("/lab")),
      languageChoice(),
    ),
  ];
  root.append(titleScene(signal), el("main.front", { "data-menu": true }, translated(content)));
  root.querySelector<HTMLElement>("[autofocus]")?.focus({ preventScroll: true });
}
