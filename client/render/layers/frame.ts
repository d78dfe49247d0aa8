import type { Rect } from "@nexusfall/shared/math/shapes";
import type { Scene } from "../../net/scene.ts";
import type { SpriteBatch } from "../gpu/sprite-batch.ts";

/** All that a layer needs to draw one frame. */
export interface Frame {
  scene: Scene;
  view: Rect;
  /** Since the last frame. */
  seconds: number;
  /** Seconds that run on while the world stands still. */
  clock: number;
  /** World units in one CSS pixel. */
  pixel: number;
  /** The player has asked for reduced motion. */
  calm: boolean;
  /** Beneath the armies. */
  floor: SpriteBatch;
  /** The armies, and what flies among them. */
  field: SpriteBatch;
  /** Above the armies: warnings, the boss and heroes. */
  air: SpriteBatch;
  /** Above all else, even name tags: bullets. */
  sky: SpriteBatch;
}

/** Zoomed out past this many world units a pixel, small touches would only be noise. */
export const FINE_DETAIL = 1 / 13;

/** Below this share of health, the player is warned. */
export const LOW_HEALTH = 0.3;

export function isInView(view: Rect, x: number, y: number, margin: number): boolean {
  return Math.abs(x - view.x) < view.width / 2 + margin && Math.abs(y - view.y) < view.height / 2 + margin;
}

/** Swings between -1 and 1 this many times a second. Still, for a player who wants reduced motion. */
export function pulse(frame: Frame, hertz: number, phase = 0): number {
  return frame.calm ? 0 : Math.sin(frame.clock * hertz * 2 * Math.PI + phase);
}
