import { STEERING_NAMES, type SteeringName, UNIT_KINDS } from "@nexusfall/shared/content/units";
import type { Vec } from "@nexusfall/shared/math/vec";
import { type TrialReport, UNIT_MARKS } from "@nexusfall/shared/protocol/lab";
import { css, TEAM_GLOW } from "../../render/palette.ts";
import { el } from "../../ui/dom.ts";
import { formatCount } from "../../ui/text/format.ts";
import { INK, MARK_COLOURS } from "../colours.ts";
import type { Lab } from "../lab.ts";
import type { Pen } from "../pen.ts";
import { words } from "../words.ts";

const MIN_DOT_PIXELS = 1.2;

/** The three steering modes at the same tick and in the same view. A click puts one on the stage. */
export function trialsPanel(lab: Lab): HTMLElement {
  const cards = STEERING_NAMES.map((steering) => trialCard(lab, steering));
  return el("div.lab-trials", { role: "group", "aria-label": words().steering }, ...cards);
}

function trialCard(lab: Lab, steering: SteeringName): HTMLElement {
  const trials = (): TrialReport[] => lab.reports.current?.trials ?? [];
  const own = (): TrialReport | undefined => trials().find((trial) => trial.steering === steering);
  const figure = (name: "attackers" | "stuck", colour: string): HTMLElement => {
    const count = (): number => own()?.[name] ?? 0;
    const most = (): number => Math.max(1, ...trials().flatMap(({ attackers, stuck }) => [attackers, stuck]));
    return el(
      "span.lab-figure",
      { "--colour": colour, "--share": () => (count() / most()).toFixed(2), "data-figure": name },
      words()[name],
      el("b", () => formatCount(count())),
    );
  };
  return el(
    "button.lab-trial",
    {
      id: `trial-${steering}`,
      "aria-pressed": () => lab.bench.scenario.steering === steering,
      onclick: () => lab.bench.show(steering),
    },
    el(
      "span.lab-trial-name",
      el("b", words().steerings[steering]),
      el("small", words().steeringNotes[steering]),
    ),
    lab.sketch(el("canvas"), (pen) => drawTrial(pen, lab, own())),
    el(
      "span.stack",
      figure("attackers", MARK_COLOURS.attacking),
      figure("stuck", MARK_COLOURS.stuck),
      el(
        "small.lab-figure",
        words().tickTime,
        el("span", () => `${(own()?.tickMs ?? 0).toFixed(2)} ms`),
      ),
    ),
  );
}

function drawTrial(pen: Pen, { reports, scene }: Lab, trial: TrialReport | undefined): void {
  if (!reports.current || !trial) return;
  const { view } = reports.current;
  const { clientWidth, clientHeight } = pen.canvas;
  const zoom = Math.min(clientWidth / view.width, clientHeight / view.height);
  pen.begin({ ...view, width: clientWidth / zoom, height: clientHeight / zoom });
  pen.rects(scene.terrain.walls, { colour: INK.wall });
  for (const nexus of scene.nexuses) {
    pen.circles([nexus], nexus.radius * zoom, { colour: css(TEAM_GLOW[nexus.team]), alpha: 0.4 });
  }
  const byMark = UNIT_MARKS.map((): Vec[] => []);
  const { dots } = trial;
  for (let i = 0; i < dots.length; i += 3) {
    byMark[dots[i + 2]].push({
      x: view.x + (dots[i] / 255 - 0.5) * view.width,
      y: view.y + (dots[i + 1] / 255 - 0.5) * view.height,
    });
  }
  const radius = Math.max(MIN_DOT_PIXELS, UNIT_KINDS[0].radius * zoom);
  for (const [index, mark] of UNIT_MARKS.entries())
    pen.circles(byMark[index], radius, { colour: MARK_COLOURS[mark] });
}
