import type { EffectName } from "@nexusfall/shared/content/heroes/abilities";
import type { Loadout } from "@nexusfall/shared/content/heroes/hero-class";
import { SLOT_COOLDOWNS } from "@nexusfall/shared/motion/hero-step";
import type { HeroState } from "@nexusfall/shared/protocol/hero-state";
import type { AbilityButton } from "../../input/touch.ts";
import type { HeroView } from "../../net/scene.ts";

/** The player's hero by the server's last word, and as it is predicted. */
export type HeroFigures = Pick<
  HeroState,
  "health" | "energy" | "retinue" | "skillCooldown" | "ultimateCooldown"
>;
export type PredictedHero = Pick<HeroView, "dashCooldown" | "abilities">;

export interface Readiness {
  /** From 0, just used, to 1, ready. */
  share: number;
  /** Of its cooldown. At 0, whatever it still lacks is energy. */
  secondsLeft: number;
}

/** What a button does for this hero. It names the button's icon, label and hint. */
export function effectOf(
  button: AbilityButton,
  { abilities }: Pick<Loadout, "abilities">,
): EffectName | "dash" {
  return button === "dash" ? button : abilities[button].effect;
}

export function readinessOf(button: AbilityButton, hero: HeroFigures, predicted: PredictedHero): Readiness {
  const { cooldown, cost } = { cost: 0, ...predicted.abilities[button] };
  if (hero.energy < cost) return { share: hero.energy / cost, secondsLeft: 0 };
  const secondsLeft = button === "dash" ? predicted.dashCooldown : hero[SLOT_COOLDOWNS[button]];
  return { share: Math.max(0, 1 - secondsLeft / cooldown), secondsLeft };
}
