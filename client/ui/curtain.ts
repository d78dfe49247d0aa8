import { el } from "./dom.ts";
import { goTo } from "./routes.ts";
import { text } from "./text/text.ts";

export type Ending = keyof typeof text.endings;

/** Where trying the same address again cannot help. */
const FINAL: Ending[] = ["matchOver", "matchFailed", "badOptions", "labOff", "noWebGl", "noSuchPage"];

function crystal(): HTMLElement {
  return el("img", { src: "icon.svg", alt: "" });
}

export function loadingCurtain(): HTMLElement {
  return el("div.curtain.centred", { role: "status" }, crystal(), el("p", text.connecting));
}

/** Says plainly why there is no match to show, and offers a way on. */
export function endingCurtain(ending: Ending): HTMLElement {
  const retry = ending === "newVersion" || ending === "loadFailed" ? text.reload : text.tryAgain;
  const primary = FINAL.includes(ending)
    ? ending !== "noWebGl" && el("button.primary", { onclick: () => goTo("/play") }, text.playNow)
    : el("button.primary", { onclick: () => location.reload() }, retry);
  return el(
    "div.curtain.centred",
    { "data-menu": true },
    crystal(),
    el("h2", text.endedTitle),
    el("p", { role: "alert" }, text.endings[ending]),
    el("div.row", primary, el("button", { onclick: () => goTo("/") }, text.frontPage)),
  );
}
