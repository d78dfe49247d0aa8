import { FOOTFALL, IMPACT } from "@nexusfall/shared/content/bosses/colossus";
import { SHOCKWAVE } from "@nexusfall/shared/content/bosses/dragon";
import { CRUSH, ERUPTION } from "@nexusfall/shared/content/bosses/wyrm";
import { approachShare, clamp, lerp } from "@nexusfall/shared/math/scalar";
import type { BossView } from "../../net/boss-view.ts";
import type { BossFigure } from "../bosses/boss-figure.ts";
import { BOSS_FIGURES } from "../bosses/figures.ts";
import { OPEN_GOLD } from "../bosses/opening-marks.ts";
import type { Cue, CueKind } from "../cues.ts";
import { BOSS_FIRE, COLOUR, mix } from "../palette.ts";
import { type Effects, LOOKS } from "./effects.ts";
import type { Frame } from "./frame.ts";

const ARRIVAL_SECONDS = 0.6;
const DYING_SECONDS = 1.6;
const HALF_LIFE = { flash: 0.04, openness: 0.07 };

// biome-ignore format: a table
const IMPACTS: Partial<Record<CueKind, { radius: number; colour: number; jolt: number }>> = {
  shockwave:     { radius: SHOCKWAVE.radius, colour: COLOUR.danger, jolt: 0.5 },
  eruption:      { radius: ERUPTION.radius,  colour: COLOUR.danger, jolt: 0.5 },
  crush:         { radius: CRUSH.radius,     colour: COLOUR.danger, jolt: 0.5 },
  stamp:         { radius: FOOTFALL.radius,  colour: COLOUR.danger, jolt: 0.7 },
  boulderLanded: { radius: IMPACT.radius,    colour: COLOUR.danger, jolt: 0.35 },
  nexusStruck:   { radius: 7,                colour: COLOUR.danger, jolt: 0.7 },
  bossStunned:   { radius: 4,                colour: OPEN_GOLD,     jolt: 0.7 },
};

/** Brings the boss's figure in as it wakes, and keeps it for a moment after it dies. */
export class BossLayer {
  private shown: { boss: BossView; figure: BossFigure } | null = null;
  private presence = 0;
  private phaseBegan = 0;
  private flash = 0;
  private openness = 0;

  constructor(private readonly effects: Effects) {}

  draw(frame: Frame, cues: readonly Cue[], cut: boolean): void {
    const { boss, time } = frame.scene;
    for (const cue of cues) this.showImpact(frame, cue);
    const isNew = boss?.kind !== this.shown?.boss.kind;
    if (boss) {
      if (boss.phase !== this.shown?.boss.phase || cut) this.phaseBegan = time;
      const figure =
        this.shown && !isNew ? this.shown.figure : new BOSS_FIGURES[boss.kind.name](this.effects);
      this.shown = { boss, figure };
    }
    const alive = boss !== null && boss.health > 0;
    const isFirstSight = this.presence === 0 || (alive && isNew);
    const elapsed = cut ? Infinity : frame.seconds;
    const presence = clamp(this.presence + elapsed / (alive ? ARRIVAL_SECONDS : -DYING_SECONDS), 0, 1);
    this.presence = presence;
    if (!this.shown || presence === 0) return;

    const seconds = isFirstSight ? Infinity : elapsed;
    const { phase, stage } = this.shown.boss;
    this.openness = lerp(this.openness, +(phase === "stunned"), approachShare(seconds, HALF_LIFE.openness));
    this.flash *= 1 - approachShare(frame.seconds, HALF_LIFE.flash);
    if (frame.flashes && !frame.calm && cues.some(({ kind }) => kind === "bossHurt")) this.flash = 1;
    const look = { fire: mix(BOSS_FIRE[stage], OPEN_GOLD, this.openness), flash: this.flash };
    const pose = {
      boss: this.shown.boss,
      alive,
      presence,
      seconds,
      phaseSeconds: time - this.phaseBegan,
      ...look,
    };
    this.shown.figure.draw(frame, pose, cues);
  }

  private showImpact(frame: Frame, cue: Cue): void {
    const impact = IMPACTS[cue.kind];
    if (!impact) return;
    const { radius, colour, jolt } = impact;
    this.effects.explode(cue, colour, radius);
    this.effects.flares.add(LOOKS.impact, cue.x, cue.y, mix(colour, COLOUR.white, 0.8), 0, radius * 1.05);
    this.effects.jolt(frame, cue, jolt);
  }
}
