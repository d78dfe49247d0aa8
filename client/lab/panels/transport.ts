import { LAB_SPEEDS, type LabSpeed } from "@nexusfall/shared/protocol/lab";
import { el, svg } from "../../ui/dom.ts";
import { icon } from "../../ui/icons.ts";
import { text } from "../../ui/text/text.ts";
import { choice, iconButton } from "../../ui/widgets.ts";
import type { Lab } from "../lab.ts";
import { words } from "../words.ts";

const GLYPHS = {
  play: "M7 4l13 8-13 8z",
  pause: "M8 5v14M16 5v14",
  step: "M5 5l10 7-10 7zM19 5v14",
  restart: "M4 4v5h5M4.5 9A8 8 0 114.5 15",
};
type Control = keyof typeof GLYPHS;

const SHORTCUTS: Record<string, (lab: Lab) => void> = {
  Space: (lab) => lab.togglePlay(),
  Period: (lab) => lab.bench.send("step"),
  KeyR: (lab) => lab.bench.send("restart"),
  KeyF: (lab) => lab.fitView(),
};

/** The bar along the top: time, and the way home. */
export function transport(lab: Lab): HTMLElement {
  const { state } = lab.link;
  const control = (name: () => Control, key: string, shortcut: string): HTMLElement =>
    el(
      "button.square",
      {
        "aria-label": () => words()[name()],
        title: () => `${words()[name()]} (${key})`,
        onclick: () => SHORTCUTS[shortcut](lab),
      },
      svg(
        "svg",
        { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true },
        svg("path", { d: () => GLYPHS[name()] }),
      ),
    );
  return el(
    "header.lab-bar",
    el("a.lab-title", { href: "#/", title: text.frontPage }, icon("flask"), el("h1", text.lab)),
    el(
      "div.row",
      control(() => (lab.isPlaying ? "pause" : "play"), "Space", "Space"),
      control(() => "step", ".", "Period"),
      control(() => "restart", "R", "KeyR"),
    ),
    choice({
      name: "speed",
      label: words().speed,
      values: LAB_SPEEDS.map(String),
      describe: (speed) => [`${speed}×`],
      current: () => String(lab.speed),
      choose: (speed) => lab.setSpeed(Number(speed) as LabSpeed),
    }),
    el(
      "div.lab-clock",
      { "--share": () => Math.min(1, state.time / lab.bench.scenario.seconds || 0).toFixed(3) },
      el("b", { role: "timer" }, () => state.time.toFixed(2)),
      () => ` / ${lab.bench.scenario.seconds} s`,
      el("span.note", { role: "status" }, () =>
        state.finished ? words().finished : state.slowed ? words().slowed : "",
      ),
    ),
    iconButton("expand", words().fit, () => lab.fitView()),
  );
}

/** Keys work wherever the focus is, unless that control has its own use for them. */
export function listenForShortcuts(lab: Lab, signal: AbortSignal): void {
  const press = (event: KeyboardEvent): void => {
    const owners = event.code === "Space" ? "button, input, select" : "input[type=number], select";
    const isTaken =
      (event.target as Element).matches(owners) || event.ctrlKey || event.metaKey || event.altKey;
    if (isTaken || !Object.hasOwn(SHORTCUTS, event.code)) return;
    event.preventDefault();
    SHORTCUTS[event.code](lab);
  };
  addEventListener("keydown", press, { signal });
}
