import { el } from "./dom.ts";
import { keyed } from "./live.ts";
import { goTo } from "./routes.ts";
import { text } from "./text/text.ts";

export type Ending = keyof typeof text.endings;

/** Where trying the same address again cannot help. */
const FINAL: Ending[] = ["matchOver", "matchFailed", "badOptions", "labOff", "shuttingDown", "noSuchPage"];

function crystal(): HTMLElement {
  return el("img", { src: "icon.svg", alt: "" });
}

export function loadingCurtain(trouble: () => Ending | null = () => null): HTMLElement {
  const explain = (ending: Ending | null): Node | null =>
    ending && el("p", { role: "alert" }, text.endings[ending]);
  return el(
    "div.curtain.centred",
    { role: "status" },
    crystal(),
    el("p", text.connecting),
    keyed(trouble, explain),
  );
}

function wayOn(ending: Ending): HTMLElement | null {
  const button = (label: string, onclick: () => void): HTMLElement =>
    el("button.primary", { onclick }, label);
  if (ending === "noWebGl") return null;
  if (ending === "newVersion" || ending === "loadFailed") return button(text.reload, () => location.reload());
  if (FINAL.includes(ending)) return button(text.playNow, () => goTo("/play"));
  return button(text.tryAgain, () => goTo(location.hash.slice(1)));
}

/** Says plainly why there is no match to show, and offers a way on. */
export function endingCurtain(ending: Ending): HTMLElement {
  return el(
    "div.curtain.centred",
    { "data-menu": true },
    crystal(),
    el("h2", text.endedTitle),
    el("p", { role: "alert" }, text.endings[ending]),
    el("div.row", wayOn(ending), el("button", { onclick: () => goTo("/") }, text.frontPage)),
  );
}
