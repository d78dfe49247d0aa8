import type { Rect } from "@nexusfall/shared/math/shapes";
import type { Scene } from "../../net/scene.ts";
import type { SpriteBatch } from "../gpu/sprite-batch.ts";

/** What the player is comfortable with. */
export interface Comfort {
  /** They have asked for reduced motion. */
  calm: boolean;
  /** Whether the screen may shake, and whether it or a large part of it may flash. */
  shake: boolean;
  flashes: boolean;
}

/** All that a layer needs to draw one frame. */
export interface Frame extends Comfort {
  scene: Scene;
  view: Rect;
  /** Since the last frame. */
  seconds: number;
  /** Seconds that run on while the world stands still. */
  clock: number;
  /** World units in one CSS pixel. */
  pixel: number;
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
export const FINE_DETAIL = 1 / 10;

/** World units a pixel past which marks stop growing, or they would hide the battle that they are part of. */
const MAX_MARK_PIXEL = 1 / 4;

/** The size, in world units, of something that should stay `minPixels` large as the view zooms out. */
export function markSize({ pixel }: Frame, size: number, minPixels: number): number {
  return Math.max(size, minPixels * Math.min(pixel, MAX_MARK_PIXEL));
}

/** Below this share of health, the player is warned. */
export const LOW_HEALTH = 0.3;

export function isInView(view: Rect, x: number, y: number, margin: number): boolean {
  return Math.abs(x - view.x) < view.width / 2 + margin && Math.abs(y - view.y) < view.height / 2 + margin;
}

/** Swings between -1 and 1 this many times a second. Still, for a player who wants reduced motion. */
export function pulse(frame: Frame, hertz: number, phase = 0): number {
  return frame.calm ? 0 : Math.sin(frame.clock * hertz * 2 * Math.PI + phase);
}

/** Grows by this much a second. Still, for a player who wants reduced motion. */
export function drift(frame: Frame, rate: number): number {
  return frame.calm ? 0 : frame.clock * rate;
}

/** True about this many times a second, whatever the frame rate. */
export function sometimes(frame: Frame, hertz: number): boolean {
  return Math.random() < frame.seconds * hertz;
}
