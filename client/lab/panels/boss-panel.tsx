import {
  BOSS_PARAMETER_NAMES,
  BOSS_PARAMETERS,
  type BossParameter,
  type BossPhase,
  DEFAULT_TUNING,
} from "@nexusfall/shared/content/boss";
import { DRAGON } from "@nexusfall/shared/content/bosses/dragon";
import { BOSS_NAMES, type BossName, bossNamed } from "@nexusfall/shared/content/bosses/kinds";
import type { JSX } from "preact";
import { polled } from "../../ui/polled.ts";
import { formatCount, formatDecimal } from "../../ui/text/format.ts";
import { Button } from "../../ui/widgets/button.tsx";
import { Choice } from "../../ui/widgets/choice.tsx";
import { PHASE_COLOURS } from "../colours.ts";
import type { Lab } from "../lab.ts";
import type { Painter } from "../painter.ts";
import { ACCELERATION, plotChargeCurve, plotSeries, type Series, SPEED } from "../plots.ts";
import type { ScenarioEditor } from "../scenario-editor.ts";
import { words } from "../words.ts";
import { AnimatedCanvas } from "./animated-canvas.tsx";
import { Legend } from "./legend.tsx";

/** The rest shape only the dragon's orbit and charges. */
const SHARED_PARAMETERS: BossParameter[] = ["speed", "acceleration"];

export function BossPanel({ lab }: { lab: Lab }): JSX.Element {
  const { editor } = lab;
  const reset = (): void => {
    editor.tune(DEFAULT_TUNING);
    editor.commit();
  };
  const { boss } = editor.scenario;
  const kind = bossNamed(boss?.kind);
  const changeBoss = (name: BossName): void => {
    if (!boss || name === kind.name) return;
    const { patterns: _, ...kept } = boss;
    editor.edit({ ...editor.scenario, boss: { ...kept, kind: name } });
  };
  const phases: BossPhase[] = ["idle", ...kind.phases, "stunned"];
  return (
    <aside class="lab-boss">
      <span class="caption">{words().flight}</span>
      <Choice
        label={words().tools.boss}
        values={BOSS_NAMES}
        current={kind.name}
        onChoose={changeBoss}
        describe={(name) => words().bosses[name]}
      />
      <Legend
        keys={phases}
        titles={words().phases}
        colours={PHASE_COLOURS}
        current={polled(() => lab.scene.boss?.phase)}
      />
      {phases.includes("charge") && (
        <Plot
          title={words().curve}
          reading="f(t)"
          draw={(painter) => plotChargeCurve(painter, lab.reports.flight)}
        />
      )}
      <SeriesPlot lab={lab} title={words().speedPlot} series={SPEED} unit="u/s" />
      <SeriesPlot lab={lab} title={words().accelerationPlot} series={ACCELERATION} unit="u/s²" />
      <div class="lab-figure">
        <span class="caption">{words().parameters}</span>
        <Button onClick={reset}>{words().reset}</Button>
      </div>
      {(kind === DRAGON ? BOSS_PARAMETER_NAMES : SHARED_PARAMETERS).map((name) => (
        <Slider key={name} editor={editor} name={name} />
      ))}
    </aside>
  );
}

interface PlotProps {
  title: string;
  reading: string;
  draw: (painter: Painter) => void;
}

function Plot({ title, reading, draw }: PlotProps): JSX.Element {
  return (
    <figure class="lab-plot">
      <figcaption class="lab-figure">
        {title}
        <span>{reading}</span>
      </figcaption>
      <AnimatedCanvas label={title} draw={draw} />
    </figure>
  );
}

interface SeriesPlotProps {
  lab: Lab;
  title: string;
  series: Series;
  unit: string;
}

function SeriesPlot({ lab, title, series, unit }: SeriesPlotProps): JSX.Element {
  const latest = polled(() => lab.reports.flight.at(-1));
  const reading = `${formatDecimal((latest && series.read(latest)) ?? 0, 1)} ${unit}`;
  return (
    <Plot
      title={title}
      reading={reading}
      draw={(painter) => plotSeries(painter, lab.reports.flight, series)}
    />
  );
}

function Slider({ editor, name }: { editor: ScenarioEditor; name: BossParameter }): JSX.Element {
  const { min, max, step } = BOSS_PARAMETERS[name];
  const title = words().parameterNames[name];
  const value = editor.tuning[name];
  return (
    <label class="lab-slider" data-changed={value !== DEFAULT_TUNING[name]}>
      <span>{title}</span>
      <input
        type="range"
        aria-label={title}
        min={min}
        max={max}
        step={step}
        value={value}
        onInput={({ currentTarget }) => editor.tune({ [name]: currentTarget.valueAsNumber })}
        onChange={() => editor.commit()}
      />
      <b>{formatCount(value)}</b>
    </label>
  );
}
