import { CHEVRON, GLOW } from "../art/marks.ts";
import { light, paint } from "../gpu/tint.ts";
import { BOSS_FIRE, COLOUR } from "../palette.ts";
import type { Frame } from "./frame.ts";
import { isInView, pulse } from "./frame.ts";
import { edgeTowards } from "./screen-edge.ts";

const POINTER_PIXELS = 20;

/** An arrow at the edge of the screen towards a boss that is out of view. It throbs when the boss hunts you. */
export function drawBossPointer(frame: Frame): void {
  const { scene, view, sky, pixel } = frame;
  const { boss, self } = scene;
  if (!boss || boss.health <= 0 || isInView(view, boss.x, boss.y, 2 * boss.kind.radius)) return;
  const { x, y, angle } = edgeTowards(frame, boss);
  const hunted = boss.targetId === self?.id;
  const size = POINTER_PIXELS * pixel * (hunted ? 1.25 + 0.15 * pulse(frame, 2.5) : 1);
  sky.put(GLOW, x, y, size * 2.4, light(BOSS_FIRE[boss.stage], 0.6));
  sky.put(CHEVRON, x, y, size, paint(COLOUR.danger), angle);
}
