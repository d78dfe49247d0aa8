import { UNIT_KINDS } from "@nexusfall/shared/content/units";
import { radians, TAU } from "@nexusfall/shared/math/angle";
import { add, distance, fromAngle, type Vec } from "@nexusfall/shared/math/vec";
import type { FlowGizmo, UnitGizmo } from "@nexusfall/shared/protocol/lab";
import type { UnitsView } from "../net/scene.ts";
import { INK } from "./colours.ts";
import type { Painter } from "./painter.ts";

type Segment = [Vec, Vec];

/** The chosen unit's probes have their true length. In a crowd they are short, to stay apart. */
const REACH = { chosen: 1.5, crowd: 0.5 };
/** In a crowd, lines to a far nexus would cover everything else. */
const FARTHEST_CROWD_TARGET = 8;
/** Below this zoom, eight numbers round a unit would run together. */
const MIN_PIXELS_FOR_WEIGHTS = 18;

export function drawFlow(painter: Painter, { origin, spacing, columns, degrees }: FlowGizmo): void {
  const arrows = degrees.flatMap((heading, index): Segment[] => {
    if (heading === null) return [];
    const cell = add(origin, { x: (index % columns) * spacing, y: Math.floor(index / columns) * spacing });
    return [spoke(cell, radians(heading), -0.3 * spacing, 0.3 * spacing)];
  });
  painter.arrows(arrows, 0.2 * spacing, { colour: INK.flow, width: 1, alpha: 0.6 });
}

export function drawUnitGizmos(
  painter: Painter,
  gizmos: UnitGizmo[],
  units: UnitsView,
  chosenId: number | null,
): void {
  const living = gizmos.filter(([id]) => units.alive[id]);
  const chosen = living.find(([id]) => id === chosenId);
  drawDecisions(
    painter,
    living.filter((gizmo) => gizmo !== chosen),
    units,
    REACH.crowd,
    1.25,
  );
  if (!chosen) return;
  const [id, , weights, taken] = chosen;
  const centre = { x: units.x[id], y: units.y[id] };
  const radius = UNIT_KINDS[units.kind[id]].radius;
  painter.circles([centre], (REACH.chosen + 1) * painter.pixelsPerUnit, { colour: INK.night, alpha: 0.4 });
  painter.circles([centre], (radius + 0.08) * painter.pixelsPerUnit, { colour: INK.chosen, width: 2 });
  drawDecisions(painter, [chosen], units, REACH.chosen, 2.5);
  if (painter.pixelsPerUnit < MIN_PIXELS_FOR_WEIGHTS) return;
  weights.forEach((weight, probe) => {
    const place = add(centre, fromAngle(probeAngle(probe), REACH.chosen + 18 / painter.pixelsPerUnit));
    painter.label(weight < 0 ? "−1" : (weight / 100).toFixed(2), place, probeColour(weight, probe === taken));
  });
}

function probeColour(weight: number, taken: boolean): string {
  return taken ? INK.chosen : weight < 0 ? INK.blocked : INK.free;
}

/** A free probe is as long as it is heavy. */
function drawDecisions(
  painter: Painter,
  gizmos: UnitGizmo[],
  units: UnitsView,
  reach: number,
  width: number,
): void {
  const alone = gizmos.length === 1;
  const [targets, free, blocked, desired, taken]: Segment[][] = [[], [], [], [], []];
  for (const [id, , weights, chosen, desiredDegrees, target] of gizmos) {
    const centre = { x: units.x[id], y: units.y[id] };
    const start = reach / 4;
    const goal = target && { x: target[0] / 10, y: target[1] / 10 };
    if (goal && (alone || distance(centre, goal) < FARTHEST_CROWD_TARGET)) targets.push([centre, goal]);
    if (desiredDegrees !== null) desired.push(spoke(centre, radians(desiredDegrees), start, 1.1 * reach));
    weights.forEach((weight, probe) => {
      const share = weight < 0 || probe === chosen ? 1 : 0.4 + (0.6 * weight) / 100;
      const list = probe === chosen ? taken : weight < 0 ? blocked : free;
      list.push(spoke(centre, probeAngle(probe), start, share * reach));
    });
  }
  painter.lines(targets, { colour: INK.target, width: 1, dashed: true, alpha: alone ? 0.9 : 0.3 });
  painter.lines(free, { colour: INK.free, width, alpha: alone ? 0.9 : 0.4 });
  painter.lines(blocked, { colour: INK.blocked, width });
  painter.arrows(desired, reach / 7, { colour: INK.desired, width: width / 2 });
  painter.arrows(taken, reach / 4, { colour: INK.chosen, width: 1.5 * width });
  for (const [id, fallback] of gizmos) {
    if (fallback > 0) painter.label(String(fallback), { x: units.x[id], y: units.y[id] }, INK.text);
  }
}

function probeAngle(probe: number): number {
  return (probe * TAU) / 8;
}

function spoke(centre: Vec, angle: number, from: number, to: number): Segment {
  return [add(centre, fromAngle(angle, from)), add(centre, fromAngle(angle, to))];
}
