import { isTimed } from "@nexusfall/shared/content/terrain";
import type { Rect } from "@nexusfall/shared/math/shapes";
import { ZERO } from "@nexusfall/shared/math/vec";
import type { Camera } from "../render/camera.ts";
import type { Draft } from "./draft.ts";
import { outlinesOf } from "./outlines.ts";

const MARGIN = 3.5;
/** Room round a hunted hero for the boss's orbit and wind-up. */
const HUNTING_GROUND = { width: 20, height: 13 };

/** Keeps an area of the world in view as panels open and the window changes size. */
export class Framing {
  private area: Rect;
  /** While the visitor has the camera, the area is whatever it shows. */
  private isManual = false;
  private viewportSize = "";

  constructor(private readonly camera: Camera) {
    this.area = { ...camera.view };
  }

  fit(draft: Draft): void {
    const { x, y, width, height } = actionOf(draft);
    this.area = { x, y, width: width + 2 * MARGIN, height: height + 2 * MARGIN };
    this.isManual = false;
  }

  handOver(): void {
    this.isManual = true;
  }

  /** Call once a frame. */
  update(): void {
    const { camera, area } = this;
    const { width, height } = camera.view;
    const size = [width, height].map((side) => Math.round(side * camera.pixelsPerUnit)).join();
    if (size !== this.viewportSize) this.isManual = false;
    this.viewportSize = size;
    if (this.isManual) {
      this.area = { ...camera.view };
      return;
    }
    camera.zoomAt(ZERO, Math.min(width / area.width, height / area.height));
    camera.lookAt(area);
  }
}

/** All of a visitor's own scenario. Of a built-in, only where the action will be: fixed walls may run far off. */
function actionOf({ scenario, isBuiltIn }: Draft): Rect {
  const { arena, heroes, boss } = scenario;
  const hunted = heroes
    .flatMap((hero) => [hero, ...hero.path])
    .map(({ x, y }) => ({ x, y, width: 0, height: 0, ...(boss && HUNTING_GROUND) }));
  const shown = isBuiltIn
    ? { ...scenario, walls: scenario.walls.filter(isTimed), boss: heroes.length > 0 ? null : boss }
    : scenario;
  const things = [...outlinesOf(shown), ...hunted];
  return boundsOf(things.length > 0 ? things : [{ ...arena, x: arena.width / 2, y: arena.height / 2 }]);
}

function boundsOf(rects: Rect[]): Rect {
  const xs = rects.flatMap(({ x, width }) => [x - width / 2, x + width / 2]);
  const ys = rects.flatMap(({ y, height }) => [y - height / 2, y + height / 2]);
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  return { x: (left + right) / 2, y: (top + bottom) / 2, width: right - left, height: bottom - top };
}
