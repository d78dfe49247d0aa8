import "./spectator-hud.css";
import type { JSX } from "preact";
import { CameraChoice } from "./camera-choice.tsx";
import type { Match } from "./match.ts";
import { TakeSeatButton } from "./seat-controls.tsx";
import { StrengthChart } from "./strength-chart.tsx";

/** In a round that is recorded, the chart is a timeline to go back along. */
export function SpectatorHud({ match }: { match: Match }): JSX.Element {
  const rewinding = match.rewind.current.value;
  if (rewinding) {
    return (
      <rewinding.Bar>
        <TakeSeatButton match={match} />
      </rewinding.Bar>
    );
  }
  return (
    <div class="spectator-bar">
      <div class="panel">
        <StrengthChart link={match.link} />
      </div>
      <CameraChoice stage={match} />
      <TakeSeatButton match={match} />
    </div>
  );
}
