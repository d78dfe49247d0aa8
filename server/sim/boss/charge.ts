import { type BossTuning, CHARGE } from "@nexusfall/shared/content/boss";
import { chargeCurve } from "@nexusfall/shared/math/charge-curve";
import { clamp } from "@nexusfall/shared/math/scalar";
import { add, normalize, RIGHT, scale, subtract, type Vec } from "@nexusfall/shared/math/vec";

/** One lunge, as a function of world time: it can be read ahead for a warning, and back for a late screen. */
export class Charge {
  readonly from: Vec;
  readonly direction: Vec;
  /** Where and when the shockwave lands. */
  readonly to: Vec;
  readonly landingTime: number;
  readonly seconds: number;
  readonly distance: number;
  private readonly carried: Vec;
  private readonly carrySeconds: number;

  constructor(
    flyer: Vec & { velocity: Vec; tuning: BossTuning },
    target: Vec,
    readonly startTime: number,
  ) {
    this.from = { x: flyer.x, y: flyer.y };
    this.direction = normalize(subtract(target, flyer), RIGHT);
    this.seconds = flyer.tuning.chargeSeconds;
    this.distance = flyer.tuning.chargeDistance;
    this.carried = flyer.velocity;
    this.carrySeconds = flyer.tuning.carrySeconds;
    this.landingTime = startTime + this.seconds * CHARGE.landingShare;
    this.to = this.positionAt(startTime + this.seconds);
  }

  positionAt(time: number): Vec {
    const age = time - this.startTime;
    const lunge = scale(this.direction, this.distance * chargeCurve(age / this.seconds));
    // The integral of the velocity that it came in with, as that fades to nothing.
    const fading = clamp(age, 0, this.carrySeconds);
    const drift = scale(this.carried, fading - fading ** 2 / (2 * this.carrySeconds));
    return add(this.from, add(lunge, drift));
  }

  landsBetween(earlier: number, later: number): boolean {
    return earlier < this.landingTime && this.landingTime <= later;
  }
}
