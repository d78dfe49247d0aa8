import "./camera-choice.css";
import type { JSX } from "preact";
import { CAMERAS, type SpectatorControls } from "../../input/spectator-controls.ts";
import type { Camera } from "../../render/camera.ts";
import { polled } from "../polled.ts";
import { text } from "../text/text.ts";
import { Choice } from "../widgets/choice.tsx";
import { NameTag } from "./name-tag.tsx";
import { type MatchView, seatsOf } from "./seats.ts";

interface Watcher {
  readonly camera: Camera;
  readonly spectating: SpectatorControls;
  readonly shown: MatchView;
}

export function CameraChoice({ watcher }: { watcher: Watcher }): JSX.Element {
  const { camera, spectating } = watcher;
  return (
    <div class="cameras">
      <FollowedHero watcher={watcher} />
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
  );
}

function FollowedHero({ watcher }: { watcher: Watcher }): JSX.Element | null {
  const { camera } = watcher;
  const seat = polled(() => camera.mode.kind === "hero" && seatsOf(watcher.shown)[camera.mode.id]);
  if (!seat) return null;
  return (
    <p key={seat.id} class="hint">
      <NameTag seat={seat} />
    </p>
  );
}
