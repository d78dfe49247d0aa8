import "./player-hud.css";
import type { JSX } from "preact";
import { device } from "../../input/device.ts";
import type { ThumbStick } from "../../input/thumb-stick.ts";
import { ABILITY_BUTTONS, type AbilityButton } from "../../input/touch.ts";
import { LOW_HEALTH } from "../../render/layers/frame.ts";
import { polled } from "../polled.ts";
import { text } from "../text/text.ts";
import { Button } from "../widgets/button.tsx";
import { KeyCap } from "../widgets/key-cap.tsx";
import { Meter } from "../widgets/meter.tsx";
import { effectOf, readinessOf } from "./abilities.ts";
import { Build } from "./build.tsx";
import type { Match } from "./match.ts";
import { Offer } from "./offer.tsx";
import type { RefusedPress } from "./refused-presses.ts";
import { OwnClassChoice } from "./seat-controls.tsx";

/** These take effect as the thumb comes down. The others are aimed by dragging, and wait for it to lift. */
const UNAIMED = ["shield", "summon"];

export function PlayerHud({ match }: { match: Match }): JSX.Element {
  const { touch } = match.controls;
  return (
    <>
      <Stick side="left" stick={touch.move} />
      <Stick side="right" stick={touch.aim} />
      <div class="hero-bar">
        <div role="status" data-fades>
          <Hint match={match} />
        </div>
        <div class="abilities">
          {ABILITY_BUTTONS.map((button) => (
            <Ability key={button} match={match} button={button} />
          ))}
        </div>
        <Health match={match} />
      </div>
      <div class="own-build" data-fades>
        <Build
          build={polled(() => match.hero?.build.join() ?? "")
            .split(",")
            .filter(Boolean)
            .map(Number)}
        />
      </div>
      <Offer match={match} />
      {polled(() => match.hero?.health === 0 && match.link.state.running) && <Fallen match={match} />}
    </>
  );
}

function Fallen({ match }: { match: Match }): JSX.Element {
  const seconds = polled(() => match.hero?.respawnIn ?? 0);
  return (
    <div class="fallen centred">
      <h2>{text.fallen}</h2>
      <p>{polled(() => match.hero?.isRevived) ? text.beingRevived(seconds) : text.backIn(seconds)}</p>
      <OwnClassChoice match={match} />
    </div>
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
    <div class="health" data-low={share < LOW_HEALTH || undefined} data-fades>
      <Meter label={text.health} share={share} />
      <b>{Math.ceil(share * polled(() => match.scene.self?.stats.health ?? 0))}</b>
      <div class="experience">
        <Meter label={text.experience} share={polled(() => match.hero?.experience ?? 0) / 100} />
      </div>
      <span class="caption">{text.level(polled(() => match.hero?.level ?? 0))}</span>
    </div>
  );
}

function effectNow({ scene }: Match, button: AbilityButton): ReturnType<typeof effectOf> {
  return scene.self ? effectOf(button, scene.self) : "dash";
}

function Ability({ match, button }: { match: Match; button: AbilityButton }): JSX.Element {
  const { coach, refusedPresses, controls } = match;
  const effect = polled(() => effectNow(match, button));
  const percent = polled(() =>
    match.hero && match.scene.self
      ? Math.floor(100 * readinessOf(button, match.hero, match.scene.self).share)
      : 0,
  );
  const refusal = polled(() => refusedPresses.latest?.action === button && refusedPresses.latest.serial);
  const press = (event: PointerEvent): void => {
    event.preventDefault();
    if (button === "dash" || UNAIMED.includes(effect) || percent < 100) controls.touch.tap(button);
    else controls.touch.beginCast(button, event);
  };
  return (
    <Button
      class={`ability ${button}`}
      icon={effect}
      aria-label={text.abilities[effect]}
      tabIndex={-1}
      style={{ "--percent": percent }}
      data-ready={percent === 100 || undefined}
      data-taught={polled(() => coach.lesson?.action === button) || undefined}
      data-fades
      onPointerDown={press}
    >
      {refusal && <span key={refusal} class="refusal-flash" />}
      {device.value !== "touch" && <KeyCap action={button} device={device.value} />}
    </Button>
  );
}

function explain(match: Match, refusal: RefusedPress): string {
  if (refusal.reason === "energy") return text.refusals.energy(Math.floor(100 * refusal.share));
  if (refusal.reason !== "cooldown") return text.refusals[refusal.reason];
  return text.refusals.cooldown(
    text.abilities[effectNow(match, refusal.action)],
    Math.ceil(refusal.secondsLeft),
  );
}

/** Why the last press did nothing, or else the control that is being taught. */
function Hint({ match }: { match: Match }): JSX.Element | null {
  const { coach, refusedPresses } = match;
  const answer = polled(() => refusedPresses.latest && explain(match, refusedPresses.latest));
  const lesson = polled(() => coach.lesson);
  if (answer) {
    return (
      <p key="refusal" class="hint" data-refusal>
        {answer}
      </p>
    );
  }
  if (!lesson) return null;
  const button = ABILITY_BUTTONS.find((button) => button === lesson.action);
  return (
    <p
      key={lesson.name}
      class="hint"
      data-lesson={lesson.name}
      data-followed={polled(() => coach.followed) || undefined}
    >
      <KeyCap action={lesson.action} device={device.value} icon={button && effectNow(match, button)} />
      {text.hints[lesson.name]}
    </p>
  );
}
