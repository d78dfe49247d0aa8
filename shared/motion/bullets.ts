import { BARRAGES } from "../content/barrages.ts";
import { BOSS_RADIUS } from "../content/boss.ts";
import { SHOT } from "../content/hero.ts";
import { add, fromAngle, type Vec } from "../math/vec.ts";

/** Where, when and which way something was fired. `time` is in world seconds. */
export interface Launch extends Vec {
  angle: number;
  time: number;
}

/** All that is sent of a volley. Its bullets fly over walls and through heroes until their life ends. */
export interface Volley extends Launch {
  barrage: number;
}

export function isInFlight(volley: Volley, time: number): boolean {
  return time >= volley.time && time <= volley.time + BARRAGES[volley.barrage].life;
}

export function bulletPosition(volley: Volley, index: number, time: number): Vec {
  const { bullets, spacing, speed, curl } = BARRAGES[volley.barrage];
  const age = time - volley.time;
  const angle = volley.angle + (index - (bullets - 1) / 2) * spacing + curl * age;
  const reach = BOSS_RADIUS + speed * age;
  // Spelt out, since it runs for a thousand bullets a frame.
  return { x: volley.x + Math.cos(angle) * reach, y: volley.y + Math.sin(angle) * reach };
}

export function shotPosition(shot: Launch, time: number): Vec {
  return add(shot, fromAngle(shot.angle, SHOT.speed * (time - shot.time)));
}
