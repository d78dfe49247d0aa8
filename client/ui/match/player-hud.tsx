import "./player-hud.css";
import type { JSX } from "preact";
import { device } from "../../input/device.ts";
import type { ThumbStick } from "../../input/thumb-stick.ts";
import { ABILITIES, type Ability } from "../../input/touch.ts";
import { polled } from "../polled.ts";
import { text } from "../text/text.ts";
import { Button } from "../widgets/button.tsx";
import { type Action, KeyCap } from "../widgets/key-cap.tsx";
import { Meter } from "../widgets/meter.tsx";
import { readinessOf } from "./abilities.ts";
import type { Lesson } from "./coach.ts";
import type { Match } from "./match.ts";
import type { RefusedPress } from "./refused-presses.ts";

const LOW_HEALTH = 0.3;

export function PlayerHud({ match }: { match: Match }): JSX.Element {
  const { touch } = match.controls;
  return (
    <>
      <Stick side="left" stick={touch.move} />
      <Stick side="right" stick={touch.aim} />
      <div class="hero-bar">
        <div role="status">
          <Hint match={match} />
        </div>
        <div class="abilities">
          {ABILITIES.map((ability) => (
            <AbilityButton key={ability} match={match} ability={ability} />
          ))}
        </div>
        <Health match={match} />
      </div>
      {polled(() => match.hero?.health === 0 && match.link.state.running) && (
        <div class="fallen centred">
          <h2>{text.fallen}</h2>
          <p>{text.backIn(polled(() => match.hero?.respawnIn ?? 0))}</p>
        </div>
      )}
    </>
  );
}

function Stick({ side, stick }: { side: "left" | "right"; stick: ThumbStick }): JSX.Element {
  const pose = stick.pose.value;
  if (!pose) return <div class={`stick ${side}`} />;
  const [translate, knob] = [pose.centre, pose.knob].map(({ x, y }) => `${x}px ${y}px`);
  return <div class={`stick ${side} held`} style={{ translate, "--knob": knob }} />;
}

function Health({ match }: { match: Match }): JSX.Element {
  const share = polled(() => match.hero?.health ?? 0);
  return (
    <div class="health" data-low={share < LOW_HEALTH || undefined}>
      <Meter label={text.health} share={share} />
      <b>{Math.ceil(share * polled(() => match.scene.self?.stats.health ?? 0))}</b>
    </div>
  );
}

function actionOf(lesson: Lesson): Action {
  return lesson === "dodge" ? "dash" : lesson === "energy" ? "summon" : lesson;
}

function AbilityButton({ match, ability }: { match: Match; ability: Ability }): JSX.Element {
  const { coach, refusedPresses } = match;
  const percent = polled(() =>
    match.hero ? Math.floor(100 * readinessOf(ability, match.hero, match.scene.self).share) : 0,
  );
  const refusal = polled(() => refusedPresses.latest?.action === ability && refusedPresses.latest.serial);
  const tap = (event: PointerEvent): void => {
    event.preventDefault();
    match.controls.touch.tap(ability);
  };
  return (
    <Button
      class={`ability ${ability}`}
      icon={ability}
      aria-label={text.actions[ability]}
      tabIndex={-1}
      style={{ "--percent": percent }}
      data-ready={percent === 100 || undefined}
      data-taught={polled(() => coach.lesson !== null && actionOf(coach.lesson) === ability) || undefined}
      onPointerDown={tap}
    >
      {refusal && <span key={refusal} class="refusal-flash" />}
      {device.value !== "touch" && <KeyCap action={ability} device={device.value} />}
    </Button>
  );
}

function explain(refusal: RefusedPress): string {
  if (refusal.reason === "fallen" || refusal.reason === "noRoom") return text.refusals[refusal.reason];
  if (refusal.reason === "energy") return text.refusals.energy(Math.floor(100 * refusal.share));
  return text.refusals.cooldown(text.actions[refusal.action], Math.ceil(refusal.secondsLeft));
}

/** Why the last press did nothing, or else the control that is being taught. */
function Hint({ match: { coach, refusedPresses } }: { match: Match }): JSX.Element | null {
  const answer = polled(() => refusedPresses.latest && explain(refusedPresses.latest));
  const lesson = polled(() => coach.lesson);
  if (answer) {
    return (
      <p key="refusal" class="hint" data-refusal>
        {answer}
      </p>
    );
  }
  if (!lesson) return null;
  return (
    <p
      key={lesson}
      class="hint"
      data-lesson={lesson}
      data-followed={polled(() => coach.followed) || undefined}
    >
      <KeyCap action={actionOf(lesson)} device={device.value} />
      {text.hints[lesson]}
    </p>
  );
}
