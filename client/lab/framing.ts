import type { Rect } from "@nexusfall/shared/math/shapes";
import { ZERO } from "@nexusfall/shared/math/vec";
import type { ScenarioOf } from "@nexusfall/shared/protocol/scenario";
import type { Camera } from "../render/camera.ts";
import { outlinesOf, square } from "./edits.ts";

const MARGIN = 3.5;
/** Room round a hunted hero for the boss's orbit and wind-up. */
const HUNTING_GROUND = { width: 20, height: 13 };

/** Where the scenario's action will be. */
export function actionOf(scenario: ScenarioOf): Rect {
  const { arena, heroes, boss } = scenario;
  const hunted = heroes
    .flatMap((hero) => [hero, ...hero.path])
    .map((point) => ({ ...square(point, 0), ...(boss && HUNTING_GROUND) }));
  const things = [
    ...outlinesOf({ ...scenario, walls: [], boss: heroes.length > 0 ? null : boss }),
    ...hunted,
  ];
  return boundsOf(things.length > 0 ? things : [{ ...arena, x: arena.width / 2, y: arena.height / 2 }]);
}

export function frame(camera: Camera, area: Rect): void {
  const { width, height } = camera.view;
  camera.zoomAt(ZERO, Math.min(width / (area.width + 2 * MARGIN), height / (area.height + 2 * MARGIN)));
  camera.lookAt(area);
}

function boundsOf(rects: Rect[]): Rect {
  const xs = rects.flatMap(({ x, width }) => [x - width / 2, x + width / 2]);
  const ys = rects.flatMap(({ y, height }) => [y - height / 2, y + height / 2]);
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  return { x: (left + right) / 2, y: (top + bottom) / 2, width: right - left, height: bottom - top };
}
