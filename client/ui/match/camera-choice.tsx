import "./camera-choice.css";
import type { JSX } from "preact";
import { CAMERAS } from "../../input/spectator-controls.ts";
import { polled } from "../polled.ts";
import { text } from "../text/text.ts";
import { Choice } from "../widgets/choice.tsx";
import { NameTag } from "./name-tag.tsx";
import { seatsOf } from "./seats.ts";
import type { Stage } from "./stage.ts";

export function CameraChoice({ stage }: { stage: Stage }): JSX.Element {
  const { camera, spectating } = stage;
  return (
    <div class="cameras">
      <FollowedHero stage={stage} />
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

function FollowedHero({ stage }: { stage: Stage }): JSX.Element | null {
  const { camera } = stage;
  const seat = polled(() => camera.mode.kind === "hero" && seatsOf(stage.shown)[camera.mode.id]);
  if (!seat) return null;
  return (
    <p key={seat.id} class="hint">
      <NameTag seat={seat} />
    </p>
  );
}
