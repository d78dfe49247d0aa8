import { TICK_RATE } from "@nexusfall/shared/content/match";
import { lerpAngle } from "@nexusfall/shared/math/angle";
import { clamp, lerp } from "@nexusfall/shared/math/scalar";
import { catmullRom } from "@nexusfall/shared/math/spline";
import { lerpVec, scale } from "@nexusfall/shared/math/vec";
import { isInFlight } from "@nexusfall/shared/motion/bullets";
import type { BossView, HeroView, Scene } from "./scene.ts";
import type { Snapshot } from "./snapshot.ts";

/** More than the clock is ever behind. A hidden tab keeps no more than this. */
export const TICKS_KEPT = 24;

type Moment = Pick<Scene, "time" | "nexuses" | "heroes" | "boss" | "volleys">;

/** The latest snapshots, and the world between them. */
export class Timeline {
  private snapshots: Snapshot[] = [];

  add(snapshot: Snapshot): void {
    // Ticks are missing after a reconnection, and nothing can be drawn across the gap.
    if (this.snapshots.at(-1)?.tick !== snapshot.tick - 1) this.snapshots = [];
    this.snapshots.push(snapshot);
    if (this.snapshots.length > TICKS_KEPT) this.snapshots.shift();
  }

  at(tick: number): Moment {
    const last = this.snapshots.length - 1;
    const place = clamp(tick - this.snapshots[0].tick, 0, last);
    const index = Math.floor(place);
    const share = place - index;
    const around = [-1, 0, 1, 2].map((step) => this.snapshots[clamp(index + step, 0, last)]);
    const [, from, to] = around;
    const time = lerp(from.time, to.time, share);
    return {
      time,
      nexuses: from.nexuses,
      heroes: from.heroes.map((hero) => heroBetween(hero, to.heroes[hero.id], share)),
      boss: bossBetween(around, share),
      volleys: to.volleys.filter((volley) => isInFlight(volley, time)),
    };
  }
}

function heroBetween(from: HeroView, to: HeroView, share: number): HeroView {
  // A fallen hero does not glide to where it returns.
  if (from.health === 0) return from;
  return { ...from, ...lerpVec(from, to, share), aim: lerpAngle(from.aim, to.aim, share) };
}

/** A spline, since straight lines would put a step in the boss's velocity at every patch. */
function bossBetween([before, from, to, after]: Snapshot[], share: number): BossView | null {
  if (!from.boss) return null;
  const next = to.boss ?? from.boss;
  const { position, velocity } = catmullRom(
    [before.boss ?? from.boss, from.boss, next, after.boss ?? next],
    share,
  );
  const warning =
    from.boss.warning && next.warning
      ? {
          from: lerpVec(from.boss.warning.from, next.warning.from, share),
          to: lerpVec(from.boss.warning.to, next.warning.to, share),
        }
      : from.boss.warning;
  return { ...from.boss, ...position, velocity: scale(velocity, TICK_RATE), warning };
}
