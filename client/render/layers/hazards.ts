import type { Beam, HazardPart, Ring } from "@nexusfall/shared/content/hazard-kind";
import { TAU } from "@nexusfall/shared/math/angle";
import { clamp } from "@nexusfall/shared/math/scalar";
import type { Vec } from "@nexusfall/shared/math/vec";
import { add, angleOf, distance, fromAngle, lerpVec, scale, subtract } from "@nexusfall/shared/math/vec";
import type { Hazard, Zone } from "@nexusfall/shared/motion/hazards";
import {
  beamAngles,
  bulletsOf,
  endOfLine,
  progressOf,
  ringRadius,
  shapeOf,
} from "@nexusfall/shared/motion/hazards";
import { fill } from "../art/canvas.ts";
import { CHEVRON, DISC, GLOW, STAR, STRIP } from "../art/marks.ts";
import { BULLET } from "../art/missiles.ts";
import { OPEN_GOLD } from "../bosses/opening-marks.ts";
import { around, defineSprite } from "../gpu/atlas.ts";
import { light, paint, type Tint } from "../gpu/tint.ts";
import { COLOUR, css } from "../palette.ts";
import { FINE_DETAIL, type Frame, isInView, markSize, pulse } from "./frame.ts";
import { line, ring } from "./strokes.ts";

const MIN_BULLET_PIXELS = 2.2;
const HALO = paint(COLOUR.danger);
const CHEVRON_SPACING = 1.6;
const CHEVRON_TINT = paint(0xffc4e6);
/** Danger's edge is three strokes, each thinner and brighter than the one beneath. */
const EDGE_STROKES = [
  { tint: paint(COLOUR.ink), weight: 4 },
  { tint: paint(COLOUR.danger), weight: 2.8 },
  { tint: paint(COLOUR.white), weight: 1 },
];
/** Solid to all four edges, so that slices of it join. */
const FLAT = defineSprite(
  around(1),
  (context) => fill(context, new Path2D("M-9 -9 H9 V9 H-9 Z"), css(COLOUR.white)),
  4,
);

/** The ground that each hazard is about to strike. Drawn over the crowd, never under it. */
export function drawWarnings(frame: Frame): void {
  for (const hazard of frame.scene.hazards) {
    const { parts, stuns } = hazard.kind;
    const marks = parts.flatMap((part) => markOf(hazard, part, frame.scene.time));
    drawWarning(frame, marks, stuns ? paint(OPEN_GOLD) : CHEVRON_TINT);
    if (stuns) drawCrashMark(frame, add(endOfLine(hazard), scale(hazard.direction, parts[0].radius)));
    for (const part of parts) {
      if (part.shape === "beam") drawBeamsPath(frame, hazard, part);
      if (part.shape === "ring" && !isLive(frame, hazard, part)) drawRing(frame, hazard, part);
    }
  }
}

/** Bullets, rings and beams. */
export function drawBullets(frame: Frame): void {
  const { scene, view, air, sky, pixel } = frame;
  for (const hazard of scene.hazards) {
    for (const part of hazard.kind.parts) {
      if (part.shape === "ring" && isLive(frame, hazard, part)) drawRing(frame, hazard, part);
      if (part.shape === "beam") drawBeams(frame, hazard, part);
    }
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

/** Calls `draw` for each stroke of an edge: a warning's, or else one this thick. */
function strokeEdge({ pixel }: Frame, draw: (width: number, tint: Tint) => void, thickness = 0): void {
  for (const { tint, weight } of EDGE_STROKES)
    draw(Math.max(0.08, 1.2 * pixel, thickness / 3.4) * weight, tint);
}

function isLive({ scene }: Frame, hazard: Hazard, { delay }: Ring | Beam): boolean {
  return scene.time >= hazard.time + delay;
}

function washOf(frame: Frame): Tint {
  return paint(COLOUR.danger, 0.24 + 0.06 * pulse(frame, 2.5));
}

interface Mark extends Zone {
  /** The share of its warning that has gone by. */
  filled?: number;
}

/** What is left of a part's zone. */
function markOf(hazard: Hazard, part: HazardPart, time: number): Mark[] {
  const shape = shapeOf(part);
  const zone = shape.zone?.(hazard, part);
  const [start, end] = shape.span(hazard, part);
  if (!zone || time > end) return [];
  if (part.shape === "stream") {
    const tail = shape.centres(hazard, part, time).at(-1) ?? zone.from;
    return [{ ...zone, from: subtract(tail, scale(hazard.direction, part.radius)) }];
  }
  return [{ ...zone, filled: part.shape === "blast" ? (time - hazard.time) / (start - hazard.time) : 0 }];
}

/** Each zone is a ring where it ends, and a lane that leads to it. Zones that end together share the widest ring. */
export function drawWarning(frame: Frame, zones: readonly Mark[], chevronTint = CHEVRON_TINT): void {
  const { air } = frame;
  if (zones.length === 0) return;
  const ringAround = ({ to }: Zone): Mark =>
    zones.filter((zone) => distance(zone.to, to) === 0).reduce((a, b) => (b.radius > a.radius ? b : a));
  const rings = new Set(zones.map(ringAround));
  const lanes = zones
    .filter(({ from, to }) => distance(from, to) > 0)
    .map((zone) => laneOf(zone, ringAround(zone)));

  const wash = washOf(frame);
  for (const { from, mouth, radius, angle } of lanes) {
    const middle = lerpVec(from, mouth, 0.5);
    air.stretch(STRIP, middle.x, middle.y, distance(from, mouth) / 2, radius * 1.1, wash, angle);
  }
  for (const { to, radius, filled = 0 } of rings) {
    air.put(DISC, to.x, to.y, radius, wash);
    // It strikes as this reaches the edge.
    air.put(DISC, to.x, to.y, radius * filled, wash);
    if (filled > 0) ring(air, to, radius * filled, 0.07, CHEVRON_TINT);
  }
  strokeEdge(frame, (width, tint) => {
    for (const { from, mouth, radius, angle } of lanes) {
      for (const side of [-1, 1]) {
        const aside = fromAngle(angle + (side * Math.PI) / 2, radius);
        line(air, add(from, aside), add(mouth, aside), width, tint);
      }
    }
    for (const { to, radius } of rings) ring(air, to, radius, width, tint);
  });
  for (const lane of lanes) drawChevrons(frame, lane, chevronTint);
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

/** Counted back from the lane's end, which stays still. A broad lane has fewer. */
function drawChevrons({ air, calm, clock }: Frame, { from, to, radius, angle }: Lane, tint: Tint): void {
  const spacing = Math.max(CHEVRON_SPACING, radius);
  const flow = calm ? 0 : (clock * 7) % spacing;
  for (let back = radius + spacing - flow; back < distance(from, to) - radius; back += spacing) {
    const { x, y } = subtract(to, fromAngle(angle, back));
    air.stretch(CHEVRON, x, y, 0.55, 0.95, tint, angle);
  }
}

function drawCrashMark(frame: Frame, { x, y }: Vec): void {
  const size = 1.3 + 0.15 * pulse(frame, 4);
  for (const [grown, colour] of [
    [1.35, COLOUR.ink],
    [1, OPEN_GOLD],
  ]) {
    frame.air.put(STAR, x, y, size * grown, paint(colour));
    frame.air.put(STAR, x, y, size * grown * 0.7, paint(colour), TAU / 8);
  }
}

/** Until it hurts it is a thin line, which shows where its gap will be. */
function drawRing(frame: Frame, hazard: Hazard, part: Ring): void {
  const { scene, air, sky } = frame;
  const hurts = isLive(frame, hazard, part);
  const radius = ringRadius(hazard, part, scene.time) + (hurts || part.gap === 0 ? 0 : 0.6);
  const [share, start] = [1 - part.gap / TAU, angleOf(hazard.direction) + part.gap / 2];
  if (hurts) ring(air, hazard, radius, 4 * part.radius, light(COLOUR.danger, 0.25), share, start);
  const draw = (width: number, tint: Tint): void =>
    ring(hurts ? sky : air, hazard, radius, width, tint, share, start);
  strokeEdge(frame, draw, hurts ? 2 * part.radius : 0);
}

/** The ground that its arms have yet to cross, and the way that they will turn. */
function drawBeamsPath(frame: Frame, hazard: Hazard, part: Beam): void {
  const { air, scene } = frame;
  const left = part.turn * (1 - progressOf(hazard, part, scene.time));
  const wash = paint(COLOUR.danger, 0.2);
  const slices = Math.ceil(Math.abs(left) * 12);
  for (const angle of beamAngles(hazard, part, scene.time)) {
    const at = (share: number, radius: number): Vec => add(hazard, fromAngle(angle + left * share, radius));
    for (let slice = 0; slice < slices; slice++) {
      const [near, far] = [slice / slices, (slice + 1) / slices];
      air.quad(FLAT, [at(near, part.from), at(near, part.to), at(far, part.to), at(far, part.from)], wash);
    }
    ring(air, hazard, part.to, 0.12, HALO, Math.abs(left) / TAU, Math.min(angle, angle + left));
    line(air, at(1, part.from), at(1, part.to), 0.12, HALO);
    for (const radius of [0.4, 0.65, 0.9].map((share) => share * part.to)) {
      const ahead = clamp((1.6 + 0.25 * pulse(frame, 2.5)) / radius / Math.abs(left), 0, 1);
      const { x, y } = at(ahead, radius);
      air.stretch(CHEVRON, x, y, 0.5, 0.8, CHEVRON_TINT, angle + left * ahead + (Math.sign(left) * TAU) / 4);
    }
  }
}

function drawBeams(frame: Frame, hazard: Hazard, part: Beam): void {
  const { scene, air, sky } = frame;
  const hurts = isLive(frame, hazard, part);
  const thickness = 2 * part.radius * (1 + 0.1 * pulse(frame, 9));
  for (const angle of beamAngles(hazard, part, scene.time)) {
    const [from, to] = [part.from, part.to].map((out) => add(hazard, fromAngle(angle, out)));
    const draw = (width: number, tint: Tint): void => {
      line(sky, from, to, width, tint);
      for (const { x, y } of [from, to]) sky.put(DISC, x, y, width * 0.62, tint);
    };
    strokeEdge(frame, draw, hurts ? thickness : 0);
    if (!hurts) continue;
    const middle = lerpVec(from, to, 0.5);
    air.stretch(GLOW, middle.x, middle.y, part.to * 0.75, 3, light(COLOUR.danger, 0.8), angle);
  }
}
