import type { Vec } from "@nexusfall/shared/math/vec";
import { add, angleOf, distance, fromAngle, lerpVec, subtract } from "@nexusfall/shared/math/vec";
import type { Zone } from "@nexusfall/shared/motion/hazards";
import { bulletsOf, shapeOf, zonesOf } from "@nexusfall/shared/motion/hazards";
import { CHEVRON, DISC, GLOW, STRIP } from "../art/marks.ts";
import { BULLET } from "../art/missiles.ts";
import { paint } from "../gpu/tint.ts";
import { COLOUR } from "../palette.ts";
import { FINE_DETAIL, type Frame, isInView, markSize, pulse } from "./frame.ts";
import { line, ring } from "./strokes.ts";

const MIN_BULLET_PIXELS = 2.2;
const HALO = paint(COLOUR.danger);
const CHEVRON_SPACING = 1.6;
/** A warning's edge is three strokes, each thinner and brighter than the one beneath. */
const EDGE_STROKES = [
  { tint: paint(COLOUR.ink), weight: 4 },
  { tint: paint(COLOUR.danger), weight: 2.8 },
  { tint: paint(COLOUR.white), weight: 1 },
];

/** The ground that each hazard is about to strike. Drawn over the crowd, never under it. */
export function drawWarnings(frame: Frame): void {
  for (const hazard of frame.scene.hazards) drawWarning(frame, zonesOf(hazard));
}

export function drawBullets(frame: Frame): void {
  const { scene, view, air, sky, pixel } = frame;
  for (const hazard of scene.hazards) {
    for (const part of bulletsOf(hazard)) {
      const size = markSize(frame, part.radius, MIN_BULLET_PIXELS);
      for (const { x, y } of shapeOf(part).centres(hazard, part, scene.time)) {
        if (!isInView(view, x, y, 1)) continue;
        // Halos go in a lower layer, so that none dims a neighbour's core.
        if (pixel < FINE_DETAIL) air.put(GLOW, x, y, size * 4.2, HALO);
        sky.put(BULLET, x, y, size);
      }
    }
  }
}

/** Each zone is a ring where it ends, and a lane that leads to it. Zones that end together share the widest ring. */
export function drawWarning(frame: Frame, zones: readonly Zone[]): void {
  if (zones.length === 0) return;
  const { air, pixel } = frame;
  const ringAround = ({ to }: Zone): Zone =>
    zones.filter((zone) => distance(zone.to, to) === 0).reduce((a, b) => (b.radius > a.radius ? b : a));
  const rings = new Set(zones.map(ringAround));
  const lanes = zones
    .filter(({ from, to }) => distance(from, to) > 0)
    .map((zone) => laneOf(zone, ringAround(zone)));

  const wash = paint(COLOUR.danger, 0.24 + 0.06 * pulse(frame, 2.5));
  for (const { from, mouth, radius, angle } of lanes) {
    const middle = lerpVec(from, mouth, 0.5);
    air.stretch(STRIP, middle.x, middle.y, distance(from, mouth) / 2, radius * 1.1, wash, angle);
  }
  for (const { to, radius } of rings) air.put(DISC, to.x, to.y, radius, wash);
  for (const { tint, weight } of EDGE_STROKES) {
    const width = Math.max(0.08, 1.2 * pixel) * weight;
    for (const { from, mouth, radius, angle } of lanes) {
      for (const side of [-1, 1]) {
        const aside = fromAngle(angle + (side * Math.PI) / 2, radius);
        line(air, add(from, aside), add(mouth, aside), width, tint);
      }
    }
    for (const { to, radius } of rings) ring(air, to, radius, width, tint);
  }
  for (const lane of lanes) drawChevrons(frame, lane);
}

interface Lane extends Zone {
  angle: number;
  /** Where its edges meet the ring. */
  mouth: Vec;
}

function laneOf(zone: Zone, end: Zone): Lane {
  const angle = angleOf(subtract(zone.to, zone.from));
  const length = Math.max(distance(zone.from, zone.to) - Math.sqrt(end.radius ** 2 - zone.radius ** 2), 0);
  return { ...zone, angle, mouth: add(zone.from, fromAngle(angle, length)) };
}

function drawChevrons({ air, calm, clock }: Frame, { from, to, radius, angle }: Lane): void {
  const flow = calm ? 0 : (clock * 7) % CHEVRON_SPACING;
  for (let along = radius + flow; along < distance(from, to) - radius; along += CHEVRON_SPACING) {
    const { x, y } = add(from, fromAngle(angle, along));
    air.stretch(CHEVRON, x, y, 0.55, 0.95, paint(0xffc4e6), angle);
  }
}
