import { angleOf, lerpVec, subtract } from "@nexusfall/shared/math/vec";
import { CHEVRON, GLOW } from "../art/marks.ts";
import { light, paint } from "../gpu/tint.ts";
import { BOSS_FIRE, COLOUR } from "../palette.ts";
import type { Frame } from "./frame.ts";
import { isInView, pulse } from "./frame.ts";

const POINTER = { inset: 46, topInset: 110, size: 20 };

/** An arrow at the edge of the screen towards a boss that is out of view. It throbs when the boss hunts you. */
export function drawBossPointer(frame: Frame): void {
  const { scene, view, sky, pixel } = frame;
  const { boss, self } = scene;
  if (!boss || boss.health <= 0 || isInView(view, boss.x, boss.y, 2 * boss.kind.radius)) return;
  const away = subtract(boss, view);
  const inset = Math.min((away.y < 0 ? POINTER.topInset : POINTER.inset) * pixel, view.height / 5);
  const share = Math.min(
    (view.width / 2 - POINTER.inset * pixel) / Math.abs(away.x),
    (view.height / 2 - inset) / Math.abs(away.y),
  );
  const { x, y } = lerpVec(view, boss, share);
  const hunted = boss.targetId === self?.id;
  const size = POINTER.size * pixel * (hunted ? 1.25 + 0.15 * pulse(frame, 2.5) : 1);
  sky.put(GLOW, x, y, size * 2.4, light(BOSS_FIRE[boss.stage], 0.6));
  sky.put(CHEVRON, x, y, size, paint(COLOUR.danger), angleOf(away));
}
