import { BOSS_KINDS, type KnownBoss } from "@nexusfall/shared/content/bosses/kinds";
import type { HazardKind } from "@nexusfall/shared/content/hazard-kind";
import { HAZARD_KINDS } from "@nexusfall/shared/content/hazards";
import type { Loadout } from "@nexusfall/shared/content/heroes/hero-class";
import { PROP_KINDS, type PropKindName } from "@nexusfall/shared/content/props";
import { STONE, UNIT_KINDS } from "@nexusfall/shared/content/units";
import type { HeroState } from "@nexusfall/shared/protocol/hero-state";
import { loadoutIn } from "./loadouts.ts";

/** What the ids in a state stand for. A replay brings its own, so that a change of balance leaves it as it was. */
export interface Rules {
  units: typeof UNIT_KINDS;
  stoneSeconds: number;
  props: readonly { name: PropKindName; radius: number }[];
  bosses: readonly KnownBoss[];
  hazards: readonly HazardKind[];
  loadoutIn(hero: HeroState): Loadout;
}

export const LIVE_RULES: Rules = {
  units: UNIT_KINDS,
  stoneSeconds: STONE.seconds,
  props: PROP_KINDS,
  bosses: BOSS_KINDS,
  hazards: HAZARD_KINDS,
  loadoutIn,
};
