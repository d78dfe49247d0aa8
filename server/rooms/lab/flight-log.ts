import { dot, subtract } from "@nexusfall/shared/math/vec";
import type { Hazard } from "@nexusfall/shared/motion/hazards";
import type { FlightSample } from "@nexusfall/shared/protocol/lab";
import type { WorldParts } from "../../sim/state.ts";

/** The boss's place after every tick, however many of them one patch covers. */
export class FlightLog {
  private samples: FlightSample[] = [];
  private lastCharge: Hazard | undefined;

  record({ boss, hazards, time }: WorldParts<"boss" | "hazards">): void {
    if (!boss) return;
    this.lastCharge =
      hazards.findLast(({ kind }) => kind.parts.some(({ shape }) => shape === "sweep")) ?? this.lastCharge;
    const charge = boss.phase === "charge" ? this.lastCharge : undefined;
    const progress = charge && {
      x: (time - charge.time) / charge.seconds,
      y: dot(subtract(boss, charge), charge.direction) / charge.distance,
    };
    this.samples.push({ time, x: boss.x, y: boss.y, phase: boss.phase, charge: progress ?? null });
  }

  drain(): FlightSample[] {
    return this.samples.splice(0);
  }
}
