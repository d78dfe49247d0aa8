import type { Scene } from "../../net/scene.ts";
import { COLOUR, TEAM_GLOW } from "../palette.ts";

/** Whether what this hero does can hurt the player. A spectator has no enemies. */
export function isHostile({ self, heroes }: Scene, hero: number): boolean {
  return self !== null && hero in heroes && heroes[hero].team !== self.team;
}

/** The colour of a hero, and of what it does that is no danger: gold for the player's own, or else its team's. */
export function colourOf({ self, heroes }: Scene, hero: number): number {
  return hero === self?.id ? COLOUR.self : TEAM_GLOW[heroes[hero]?.team ?? 0];
}

/** The colour of a hero's attacks. */
export function attackColourOf(scene: Scene, hero: number): number {
  return isHostile(scene, hero) ? COLOUR.danger : colourOf(scene, hero);
}

/** How strongly to mark what a hero does that is no danger. Eight heroes at full strength would bury the player's own. */
export function strengthOf({ self }: Scene, hero: number): number {
  return self === null || hero === self.id ? 1 : 0.5;
}
