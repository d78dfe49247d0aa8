import {
  BOSS_PARAMETER_NAMES,
  BOSS_PARAMETERS,
  type BossParameter,
  DEFAULT_TUNING,
} from "@nexusfall/shared/content/boss";
import { el } from "../../ui/dom.ts";
import { watch } from "../../ui/live.ts";
import { PHASE_COLOURS } from "../colours.ts";
import type { Lab } from "../lab.ts";
import type { Pen } from "../pen.ts";
import { ACCELERATION, plotChargeCurve, plotSeries, SPEED } from "../plots.ts";
import { words } from "../words.ts";
import { legend } from "./legend.ts";

export function bossPanel(lab: Lab): HTMLElement {
  const { reports, bench } = lab;
  const plot = (title: string, reading: () => string, draw: (pen: Pen) => void): HTMLElement =>
    el(
      "figure.lab-plot",
      el("figcaption.lab-figure", title, el("span", reading)),
      lab.sketch(el("canvas", { role: "img", "aria-label": title }), draw),
    );
  const seriesPlot = (title: string, series: typeof SPEED, unit: string): HTMLElement => {
    const reading = (): string => {
      const latest = reports.flight.at(-1);
      return `${((latest && series.read(latest)) ?? 0).toFixed(1)} ${unit}`;
    };
    return plot(title, reading, (pen) => plotSeries(pen, reports.flight, series));
  };
  const reset = (): void => {
    bench.tune(DEFAULT_TUNING);
    bench.keep();
  };
  return el(
    "aside.lab-boss",
    el("span.caption", words().flight),
    legend(words().phases, PHASE_COLOURS, () => lab.scene.boss?.phase),
    plot(
      words().curve,
      () => "f(t)",
      (pen) => plotChargeCurve(pen, reports.flight),
    ),
    seriesPlot(words().speedPlot, SPEED, "u/s"),
    seriesPlot(words().accelerationPlot, ACCELERATION, "u/s²"),
    el(
      "div.lab-figure",
      el("span.caption", words().parameters),
      el("button", { onclick: reset }, words().reset),
    ),
    ...BOSS_PARAMETER_NAMES.map((name) => slider(lab, name)),
  );
}

function slider(lab: Lab, name: BossParameter): HTMLElement {
  const { min, max, step, value: usual } = BOSS_PARAMETERS[name];
  const title = words().parameterNames[name];
  const range: HTMLInputElement = el("input", {
    type: "range",
    "aria-label": title,
    min,
    max,
    step,
    oninput: () => lab.bench.tune({ [name]: range.valueAsNumber }),
    onchange: () => lab.bench.keep(),
  });
  const value = (): number => lab.tuning[name];
  watch(range, value, (now) => {
    range.valueAsNumber = now;
  });
  return el(
    "label.lab-slider",
    { "data-changed": () => value() !== usual },
    el("span.name", title),
    range,
    el("b", value),
  );
}
