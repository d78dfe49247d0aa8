import { wallsAt } from "@nexusfall/shared/content/terrain";
import { STEERING_NAMES, type SteeringName, UNIT_KINDS } from "@nexusfall/shared/content/units";
import type { Vec } from "@nexusfall/shared/math/vec";
import { type TrialReport, UNIT_MARKS } from "@nexusfall/shared/protocol/lab";
import type { JSX } from "preact";
import { css, TEAM_GLOW } from "../../render/palette.ts";
import { polled } from "../../ui/polled.ts";
import { formatCount, formatDecimal } from "../../ui/text/format.ts";
import { Button } from "../../ui/widgets/button.tsx";
import { INK, MARK_COLOURS } from "../colours.ts";
import type { Lab } from "../lab.ts";
import type { Painter } from "../painter.ts";
import { words } from "../words.ts";
import { AnimatedCanvas } from "./animated-canvas.tsx";

const MIN_DOT_PIXELS = 1.2;

/** The three steering modes at the same tick and in the same view. A click puts one in the main view. */
export function TrialsPanel({ lab }: { lab: Lab }): JSX.Element {
  return (
    <section class="lab-trials" aria-label={words().steering}>
      {STEERING_NAMES.map((steering) => (
        <TrialCard key={steering} lab={lab} steering={steering} />
      ))}
    </section>
  );
}

function TrialCard({ lab, steering }: { lab: Lab; steering: SteeringName }): JSX.Element {
  const trials = polled(() => lab.reports.current?.trials) ?? [];
  const trial = trials.find((each) => each.steering === steering);
  const largest = Math.max(1, ...trials.flatMap(({ attackers, stuck }) => [attackers, stuck]));
  const figure = (name: "attackers" | "stuck", colour: string): JSX.Element => {
    const count = trial?.[name] ?? 0;
    return (
      <span class="lab-figure" style={{ "--colour": colour, "--share": count / largest }} data-figure={name}>
        {words()[name]}
        <b>{formatCount(count)}</b>
      </span>
    );
  };
  return (
    <Button
      id={`trial-${steering}`}
      class="lab-trial"
      aria-pressed={lab.editor.scenario.steering === steering}
      onClick={() => lab.editor.showSteering(steering)}
    >
      <span class="lab-trial-name">
        <b>{words().steerings[steering]}</b>
        <small>{words().steeringNotes[steering]}</small>
      </span>
      <AnimatedCanvas draw={(painter) => drawTrial(painter, lab, trial)} />
      <span class="stack">
        {figure("attackers", MARK_COLOURS.attacking)}
        {figure("stuck", MARK_COLOURS.stuck)}
        <small class="lab-figure">
          {words().tickTime}
          <span>{formatDecimal(trial?.tickMs ?? 0, 2)} ms</span>
        </small>
      </span>
    </Button>
  );
}

function drawTrial(painter: Painter, { reports, scene }: Lab, trial: TrialReport | undefined): void {
  if (!reports.current || !trial) return;
  const { view } = reports.current;
  const { clientWidth, clientHeight } = painter.canvas;
  const zoom = Math.min(clientWidth / view.width, clientHeight / view.height);
  painter.begin({ ...view, width: clientWidth / zoom, height: clientHeight / zoom });
  painter.rects(wallsAt(scene.terrain, scene.time), { colour: INK.wall });
  for (const nexus of scene.nexuses) {
    painter.circles([nexus], nexus.radius * zoom, { colour: css(TEAM_GLOW[nexus.team]), alpha: 0.4 });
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
    painter.circles(byMark[index], radius, { colour: MARK_COLOURS[mark] });
}
