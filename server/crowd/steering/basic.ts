import type { Vec } from "@nexusfall/shared/math/vec";
import type { Desire, Steering } from "./steering.ts";

/** Straight for the target, whoever is in the way. Rear agents queue behind the front line. */
export class BasicSteering implements Steering {
  steer(_id: number, desire: Desire, aim: Vec): void {
    aim.x = desire.x;
    aim.y = desire.y;
  }
}
