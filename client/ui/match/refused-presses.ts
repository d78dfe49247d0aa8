import { type HeroInput, NO_INPUT, SLOT_BUTTONS } from "@nexusfall/shared/motion/hero-step";
import { ABILITY_BUTTONS, type AbilityButton } from "../../input/touch.ts";
import { effectOf, type HeroFigures, type PredictedHero, type Readiness, readinessOf } from "./abilities.ts";

const ANSWER_SECONDS = 2;
/** The server answers an ability well within this. One that is still ready came to nothing. */
const OUTCOME_SECONDS = 1;
/** The abilities that can come to nothing, and why. */
const FAILURES: Partial<Record<ReturnType<typeof effectOf>, Failure>> = {
  summon: "noRoom",
  wall: "noGround",
};
const ACTIONS = [...ABILITY_BUTTONS, "fire", "move"] as const;
type Action = (typeof ACTIONS)[number];
type Failure = "noRoom" | "noGround";

export type RefusedPress = { serial: number } & (
  | { reason: "fallen"; action: Action }
  | { reason: Failure | "noRetinue"; action: AbilityButton }
  | ({ reason: "cooldown" | "energy"; action: AbilityButton } & Readiness)
);

function isDown(input: HeroInput, action: Action): boolean {
  if (action === "move") return input.moveX !== 0 || input.moveY !== 0;
  return input[action === "fire" || action === "dash" ? action : SLOT_BUTTONS[action]];
}

/** Notices a press that the hero cannot obey, so that the HUD can say why. */
export class RefusedPresses {
  latest: RefusedPress | null = null;
  private lastInput = NO_INPUT;
  private secondsLeft = 0;
  private count = 0;
  /** A press that the server may yet give back. No class has two such abilities. */
  private awaited: { action: AbilityButton; reason: Failure; seconds: number } | null = null;

  constructor(private readonly onRefusal: () => void) {}

  /** Call once a frame. `hero` is null while there is nothing to control. */
  observe(
    hero: HeroFigures | null,
    predicted: PredictedHero | null,
    input: HeroInput,
    seconds: number,
  ): void {
    const pressed = ACTIONS.filter((action) => isDown(input, action) && !isDown(this.lastInput, action));
    this.lastInput = input;
    this.secondsLeft -= seconds;
    if (!hero || !predicted) {
      this.latest = null;
      this.awaited = null;
      return;
    }
    this.latest = this.secondsLeft > 0 ? this.stillHolding(hero, predicted) : null;
    for (const action of pressed) this.answer(refusalFor(action, hero, predicted, ++this.count));
    this.awaitOutcome(hero, predicted, pressed, seconds);
  }

  private answer(refusal: RefusedPress | null): void {
    if (!refusal) return;
    this.latest = refusal;
    this.secondsLeft = ANSWER_SECONDS;
    this.onRefusal();
  }

  private awaitOutcome(
    hero: HeroFigures,
    predicted: PredictedHero,
    pressed: Action[],
    seconds: number,
  ): void {
    const isReady = (action: AbilityButton): boolean => !refusalFor(action, hero, predicted, 0);
    if (this.awaited) this.awaited.seconds += seconds;
    if (this.awaited && this.awaited.seconds > OUTCOME_SECONDS) {
      const { action, reason } = this.awaited;
      this.awaited = null;
      if (isReady(action)) this.answer({ reason, action, serial: ++this.count });
    }
    for (const action of ABILITY_BUTTONS) {
      const reason = FAILURES[effectOf(action, predicted)];
      if (reason && pressed.includes(action) && isReady(action))
        this.awaited ??= { action, reason, seconds: 0 };
    }
  }

  /** An answer is kept up to date, and goes as soon as it is no longer true. */
  private stillHolding(hero: HeroFigures, predicted: PredictedHero): RefusedPress | null {
    const { latest } = this;
    const now = latest && refusalFor(latest.action, hero, predicted, latest.serial);
    if (latest?.reason === "noRoom" || latest?.reason === "noGround") return now ? null : latest;
    if (!latest || now?.reason !== latest.reason) return null;
    const wasUsedMeanwhile = "share" in now && "share" in latest && now.share < latest.share - 0.5;
    return wasUsedMeanwhile ? null : now;
  }
}

function refusalFor(
  action: Action,
  hero: HeroFigures,
  predicted: PredictedHero,
  serial: number,
): RefusedPress | null {
  if (hero.health === 0) return { reason: "fallen", action, serial };
  if (action === "fire" || action === "move") return null;
  if (effectOf(action, predicted) === "line" && hero.retinue === 0)
    return { reason: "noRetinue", action, serial };
  const readiness = readinessOf(action, hero, predicted);
  if (readiness.share >= 1) return null;
  return { reason: readiness.secondsLeft > 0 ? "cooldown" : "energy", action, serial, ...readiness };
}
