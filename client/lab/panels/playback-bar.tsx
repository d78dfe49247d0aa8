import { LAB_SPEEDS } from "@nexusfall/shared/protocol/lab";
import type { JSX } from "preact";
import { polled } from "../../ui/polled.ts";
import { formatCount, formatDecimal } from "../../ui/text/format.ts";
import { text } from "../../ui/text/text.ts";
import { IconButton } from "../../ui/widgets/button.tsx";
import { Choice } from "../../ui/widgets/choice.tsx";
import { Icon } from "../../ui/widgets/icon.tsx";
import type { Lab } from "../lab.ts";
import { words } from "../words.ts";

/** The bar along the top: time, and the link to the front page. */
export function PlaybackBar({ lab }: { lab: Lab }): JSX.Element {
  const { run } = lab;
  const control = (
    name: "play" | "pause" | "step" | "restart",
    key: string,
    onClick: () => void,
  ): JSX.Element => (
    <IconButton icon={name} label={words()[name]} title={`${words()[name]} (${key})`} onClick={onClick} />
  );
  return (
    <header class="lab-bar">
      <a class="lab-title" href="#/" title={text.frontPage}>
        <Icon name="flask" />
        <h1>{text.lab}</h1>
      </a>
      <div class="row">
        {control(polled(() => run.isPlaying) ? "pause" : "play", "Space", () => run.togglePlay())}
        {control("step", ".", () => run.step())}
        {control("restart", "R", () => run.restart())}
      </div>
      <Choice
        label={words().speed}
        values={LAB_SPEEDS}
        current={run.speed.value}
        onChoose={(speed) => run.setSpeed(speed)}
        describe={(speed) => `${formatCount(speed)}×`}
      />
      <Clock lab={lab} />
      <IconButton
        icon="expand"
        label={words().fit}
        title={`${words().fit} (F)`}
        onClick={() => lab.fitView()}
      />
    </header>
  );
}

function Clock({ lab: { link, editor } }: { lab: Lab }): JSX.Element {
  const time = polled(() => link.state.time);
  const { seconds } = editor.scenario;
  return (
    <div class="lab-clock" style={{ "--share": Math.min(1, time / seconds || 0) }}>
      <b role="timer">{formatDecimal(time, 2)}</b> / {seconds} s
      <span class="note" role="status">
        {polled(() => link.state.finished) && words().finished}
      </span>
    </div>
  );
}
