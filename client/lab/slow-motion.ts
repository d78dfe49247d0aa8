import { lerp } from "@nexusfall/shared/math/scalar";
import { lerpVec } from "@nexusfall/shared/math/vec";
import type { Scene } from "../net/scene.ts";

/** How far, in the world's ticks, the picture may trail the scene. */
const MAX_TICKS_BEHIND = 1.5;

/** A slowed world still takes whole ticks, seldom. This glides from each to the next. */
export class SlowMotion {
  private shown: Scene | null = null;

  /** `worldSeconds` is how much of the world's time this frame should cover. */
  glide(scene: Scene, worldSeconds: number, tickRate: number): Scene {
    const from = this.shown?.round === scene.round ? this.shown : scene;
    const behind = scene.time - from.time;
    const share =
      behind > worldSeconds ? Math.max(worldSeconds, behind - MAX_TICKS_BEHIND / tickRate) / behind : 1;
    const { units, heroes, boss } = scene;
    this.shown = {
      ...scene,
      time: lerp(from.time, scene.time, share),
      heroes: heroes.map((hero) => ({ ...hero, ...lerpVec(from.heroes[hero.id], hero, share) })),
      boss: boss && { ...boss, ...lerpVec(from.boss ?? boss, boss, share) },
      units: {
        ...units,
        x: units.x.map((x, id) => lerp(from.units.x[id] ?? x, x, share)),
        y: units.y.map((y, id) => lerp(from.units.y[id] ?? y, y, share)),
      },
    };
    return this.shown;
  }

  stop(scene: Scene): Scene {
    this.shown = null;
    return scene;
  }
}
