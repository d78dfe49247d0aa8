import type { BossView } from "../../net/boss-view.ts";
import type { Cue } from "../cues.ts";
import type { Frame } from "../layers/frame.ts";

/** How a boss stands in one frame. */
export interface BossPose {
  boss: BossView;
  /** False while it sinks away after its death. */
  alive: boolean;
  /** From 0 to 1: it rises as the boss wakes, and falls as it dies. */
  presence: number;
  /** Seconds since the last frame. Infinite when there is nothing to ease from. */
  seconds: number;
  /** Seconds for which it has been in its phase. */
  phaseSeconds: number;
  /** The colour of the fire inside it: its stage's, or gold while it is open. */
  fire: number;
  /** From 0 to 1: how lately it was hit. */
  flash: number;
}

/** Draws one kind of boss, and the effects of its own attacks. */
export interface BossFigure {
  draw(frame: Frame, pose: BossPose, cues: readonly Cue[]): void;
}
