import { type HeroInput, NO_INPUT, SLOT_BUTTONS } from "@nexusfall/shared/motion/hero-step";
import { ABILITY_BUTTONS, type AbilityButton } from "../../input/touch.ts";
import { effectOf, type HeroFigures, type PredictedHero, type Readiness, readinessOf } from "./abilities.ts";

const ANSWER_SECONDS = 2;
/** The server answers a summon well within this. If the energy is still there, the field had no room for a squad. */
const SUMMON_SECONDS = 1;
const ACTIONS = [...ABILITY_BUTTONS, "fire", "move"] as const;
type Action = (typeof ACTIONS)[number];

export type RefusedPress = { serial: number } & (
  | { reason: "fallen"; action: Action }
  | { reason: "noRoom" | "noRetinue"; action: AbilityButton }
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
  /** Since a summon was pressed with energy that has not yet been spent. */
  private summonSeconds: number | null = null;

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
      this.summonSeconds = null;
      return;
    }
    this.latest = this.secondsLeft > 0 ? this.stillHolding(hero, predicted) : null;
    for (const action of pressed) this.answer(refusalFor(action, hero, predicted, ++this.count));
    const canSummon =
      effectOf("ultimate", predicted) === "summon" && !refusalFor("ultimate", hero, predicted, 0);
    this.awaitSquad(canSummon, pressed.includes("ultimate"), seconds);
  }

  private answer(refusal: RefusedPress | null): void {
    if (!refusal) return;
    this.latest = refusal;
    this.secondsLeft = ANSWER_SECONDS;
    this.onRefusal();
  }

  private awaitSquad(canSummon: boolean, wasPressed: boolean, seconds: number): void {
    if (!canSummon) this.summonSeconds = null;
    else if (this.summonSeconds === null) this.summonSeconds = wasPressed ? 0 : null;
    else if (this.summonSeconds < SUMMON_SECONDS) this.summonSeconds += seconds;
    else {
      this.summonSeconds = null;
      this.answer({ reason: "noRoom", action: "ultimate", serial: ++this.count });
    }
  }

  /** An answer is kept up to date, and goes as soon as it is no longer true. */
  private stillHolding(hero: HeroFigures, predicted: PredictedHero): RefusedPress | null {
    const { latest } = this;
    const now = latest && refusalFor(latest.action, hero, predicted, latest.serial);
    if (latest?.reason === "noRoom") return now ? null : latest;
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
