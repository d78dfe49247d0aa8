import { dot, subtract } from "@nexusfall/shared/math/vec";
import type { FlightSample } from "@nexusfall/shared/protocol/lab";
import type { Charge } from "../../sim/boss/charge.ts";
import type { World } from "../../sim/world.ts";

/** The boss's place after every tick, however many of them one patch covers. */
export class FlightLog {
  private samples: FlightSample[] = [];
  private lastCharge: Charge | undefined;

  record({ boss, time }: World): void {
    if (!boss) return;
    this.lastCharge = boss.charges.at(-1) ?? this.lastCharge;
    const charge = boss.phase === "charge" ? this.lastCharge : undefined;
    const progress = charge && {
      x: (time - charge.startTime) / charge.seconds,
      y: dot(subtract(boss, charge.from), charge.direction) / charge.distance,
    };
    this.samples.push({ time, x: boss.x, y: boss.y, phase: boss.phase, charge: progress ?? null });
  }

  drain(): FlightSample[] {
    return this.samples.splice(0);
  }
}
