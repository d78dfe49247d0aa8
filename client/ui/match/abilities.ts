import { loadoutOf } from "@nexusfall/shared/content/heroes/classes";
import type { HeroState } from "@nexusfall/shared/protocol/world-state";
import type { Ability } from "../../input/touch.ts";
import type { HeroView } from "../../net/scene.ts";

export type HeroFigures = Pick<HeroState, "classId" | "health" | "energy" | "skillCooldown">;
export type PredictedHero = Pick<HeroView, "dashCooldown">;

export interface Readiness {
  /** From 0, just used, to 1, ready. */
  share: number;
  /** Of its cooldown. At 0, whatever it still lacks is energy. */
  secondsLeft: number;
}

export function readinessOf(ability: Ability, hero: HeroFigures, predicted: PredictedHero | null): Readiness {
  const { dash, skill, ultimate } = loadoutOf(hero).abilities;
  if (ability === "summon") return { share: Math.min(1, hero.energy / ultimate.cost), secondsLeft: 0 };
  const [secondsLeft, cooldown] =
    ability === "dash" ? [predicted?.dashCooldown ?? 0, dash.cooldown] : [hero.skillCooldown, skill.cooldown];
  return { share: 1 - secondsLeft / cooldown, secondsLeft };
}
