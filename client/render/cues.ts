import { type EventKind, NOBODY } from "@nexusfall/shared/content/events";
import type { Vec } from "@nexusfall/shared/math/vec";
import type { BossView } from "../net/boss-view.ts";
import type { Scene } from "../net/scene.ts";
import { type BossCueKind, bossCues } from "./bosses/cues.ts";

export type CueKind =
  EventKind | "shot" | "burst" | "dash" | "heroHurt" | "heroReturned" | "nexusHurt" | BossCueKind;

/** A moment to be seen and heard. */
export interface Cue extends Vec {
  kind: CueKind;
  team: number;
  hero: number;
}

/** Turns what changed between one scene and the next into cues, for effects and sound alike. */
export class CueReader {
  private round = NaN;
  private time = 0;
  private heroes: { health: number; dashing: boolean }[] = [];
  private nexusHealth: number[] = [];
  private boss: BossView | null = null;

  read(scene: Scene): Cue[] {
    const cues = scene.jumped || scene.round !== this.round ? [] : this.compare(scene);
    this.round = scene.round;
    this.time = scene.time;
    this.heroes = scene.heroes.map(({ health, dashing }) => ({ health, dashing }));
    this.nexusHealth = scene.nexuses.map((nexus) => nexus.health);
    this.boss = scene.boss && { ...scene.boss };
    return cues;
  }

  private compare(scene: Scene): Cue[] {
    const cues: Cue[] = [...scene.events];
    const cue = (kind: CueKind, { x, y }: Vec, team: number, hero = NOBODY): void => {
      cues.push({ kind, x, y, team, hero });
    };
    const teamOf = (hero: number): number => scene.heroes[hero]?.team ?? NOBODY;
    for (const shot of scene.fired) cue("shot", shot, teamOf(shot.hero), shot.hero);
    for (const shot of scene.bursts) cue("burst", shot, teamOf(shot.hero), shot.hero);

    for (const hero of scene.heroes) {
      const before = this.heroes[hero.id];
      if (!before) continue;
      if (hero.dashing && !before.dashing) cue("dash", hero, hero.team, hero.id);
      if (hero.health < before.health) cue("heroHurt", hero, hero.team, hero.id);
      if (hero.health > 0 && before.health === 0) cue("heroReturned", hero, hero.team, hero.id);
    }
    scene.nexuses.forEach((nexus, index) => {
      if (nexus.health < this.nexusHealth[index]) cue("nexusHurt", nexus, nexus.team);
    });
    for (const { kind, at, team, hero } of bossCues(this.boss, this.time, scene)) cue(kind, at, team, hero);
    return cues;
  }
}
