import Matter from "matter-js";
import { barriersOf, type Terrain } from "../content/terrain.ts";
import type { Rect } from "../math/shapes.ts";
import { scale, type Vec } from "../math/vec.ts";

/** matter-js's tolerances suit pixels, so world units are scaled. */
export const PIXELS_PER_UNIT = 50;

export function wallBody({ x, y, width, height }: Rect): Matter.Body {
  const centre = scale({ x, y }, PIXELS_PER_UNIT);
  const size = scale({ x: width, y: height }, PIXELS_PER_UNIT);
  return Matter.Bodies.rectangle(centre.x, centre.y, size.x, size.y, { isStatic: true });
}

export function circleBody(centre: Vec, radius: number, options: Matter.IBodyDefinition = {}): Matter.Body {
  const { x, y } = scale(centre, PIXELS_PER_UNIT);
  return Matter.Bodies.circle(x, y, radius * PIXELS_PER_UNIT, options);
}

/** All that always stands: rocks, water and nexuses. */
export function terrainBodies(terrain: Terrain): Matter.Body[] {
  const nexuses = terrain.nexuses.map((nexus) => circleBody(nexus, nexus.radius, { isStatic: true }));
  return [...barriersOf(terrain).map(wallBody), ...nexuses];
}
