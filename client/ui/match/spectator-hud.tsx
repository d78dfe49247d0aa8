import "./spectator-hud.css";
import type { JSX } from "preact";
import { CAMERAS } from "../../input/spectator-controls.ts";
import { polled } from "../polled.ts";
import { text } from "../text/text.ts";
import { Choice } from "../widgets/choice.tsx";
import type { Match } from "./match.ts";
import { NameTag } from "./name-tag.tsx";
import { TakeSeatButton } from "./seat-controls.tsx";
import { seatsOf } from "./seats.ts";
import { StrengthChart } from "./strength-chart.tsx";

export function SpectatorHud({ match }: { match: Match }): JSX.Element {
  const { camera, spectating } = match;
  return (
    <div class="spectator-bar">
      <div class="panel">
        <StrengthChart link={match.link} />
      </div>
      <div class="cameras">
        <FollowedHero match={match} />
        <Choice
          label={text.camera}
          values={CAMERAS}
          current={polled(() => camera.mode.kind)}
          onChoose={(kind) => spectating.choose(kind)}
          isInReach={(kind) => polled(() => spectating.canChoose(kind))}
          describe={(kind) => (
            <>
              <kbd>{CAMERAS.indexOf(kind) + 1}</kbd>
              {text.cameras[kind]}
            </>
          )}
        />
      </div>
      <TakeSeatButton match={match} />
    </div>
  );
}

function FollowedHero({ match: { camera, link } }: { match: Match }): JSX.Element | null {
  const seat = polled(() => camera.mode.kind === "hero" && seatsOf(link)[camera.mode.id]);
  if (!seat) return null;
  return (
    <p key={seat.id} class="hint">
      <NameTag seat={seat} />
    </p>
  );
}
