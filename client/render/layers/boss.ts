import { clamp } from "@nexusfall/shared/math/scalar";
import type { BossView } from "../../net/boss-view.ts";
import type { BossFigure } from "../bosses/boss-figure.ts";
import { BOSS_FIGURES } from "../bosses/figures.ts";
import type { Cue } from "../cues.ts";
import type { Effects } from "./effects.ts";
import type { Frame } from "./frame.ts";

const ARRIVAL_SECONDS = 0.6;
const DYING_SECONDS = 1.6;

/** Brings the boss's figure in as it wakes, and keeps it for a moment after it dies. */
export class BossLayer {
  private shown: { boss: BossView; figure: BossFigure } | null = null;
  private presence = 0;

  constructor(private readonly effects: Effects) {}

  draw(frame: Frame, cues: readonly Cue[], cut: boolean): void {
    const { boss } = frame.scene;
    if (boss) {
      const figure =
        boss.kind === this.shown?.boss.kind
          ? this.shown.figure
          : new BOSS_FIGURES[boss.kind.name](this.effects);
      this.shown = { boss, figure };
    }
    const alive = boss !== null && boss.health > 0;
    const seconds = cut ? Infinity : frame.seconds;
    const isFirstSight = this.presence === 0;
    const presence = clamp(this.presence + seconds / (alive ? ARRIVAL_SECONDS : -DYING_SECONDS), 0, 1);
    this.presence = presence;
    if (!this.shown || presence === 0) return;
    const pose = { boss: this.shown.boss, alive, presence, seconds: isFirstSight ? Infinity : seconds };
    this.shown.figure.draw(frame, pose, cues);
  }
}
