import { clamp } from "@nexusfall/shared/math/scalar";
import type { Scene } from "../../net/scene.ts";
import { THEMES, type ThemeName } from "./themes.ts";

/** What the music is to say of the fight. */
export interface Mood {
  theme: ThemeName;
  /** From 0 to 1. More of the theme's parts play as it rises. */
  heat: number;
  /** Multiplies the tempo. */
  pace: number;
  isMuffled: boolean;
}

/** What each adds to the heat, at its most. */
const HEAT = { fury: 0.7, boss: 0.4, furyWithBoss: 0.25, eachStage: 0.17, lostNexus: 0.45 };
const PACE_A_STAGE = 0.06;

/** `fury` is how thick the fighting in view is, from 0 to 1. */
export function moodOf({ boss, self, nexuses }: Scene, fury: number): Mood {
  const atStake = nexuses.filter(({ team }) => !self || team === self.team);
  const peril = Math.max(0, ...atStake.map(({ health }) => 1 - health));
  const fight = boss ? HEAT.boss + HEAT.furyWithBoss * fury + HEAT.eachStage * boss.stage : HEAT.fury * fury;
  return {
    // A recording may hold a boss that this version lacks.
    theme: boss && boss.kind.name in THEMES ? boss.kind.name : "march",
    heat: clamp(fight + HEAT.lostNexus * peril, 0, 1),
    pace: 1 + PACE_A_STAGE * (boss?.stage ?? 0),
    isMuffled: self?.health === 0,
  };
}
