import { BOSS_PHASES } from "@nexusfall/shared/content/boss";
import { chargeCurve } from "@nexusfall/shared/math/charge-curve";
import { length, type Vec } from "@nexusfall/shared/math/vec";
import { INK, PHASE_COLOURS } from "./colours.ts";
import { LABEL_PIXELS, type Painter } from "./painter.ts";
import { FLIGHT_SECONDS, type FlightPoint } from "./reports.ts";

const CURVE = Array.from({ length: 101 }, (_, i) => ({ x: i / 100, y: chargeCurve(i / 100) }));

/** The left one holds the labels, clear of every line. */
const MARGINS = { left: 36, right: 7, top: 8, bottom: 8 };
const LABEL_GAP_PIXELS = 8;

export interface Series {
  read: (point: FlightPoint) => number | null;
  /** Levels that get a line and a label. */
  marks: number[];
  /** The plot is at least this tall. */
  top: number;
}

export const SPEED: Series = {
  read: ({ velocity }) => velocity && length(velocity),
  marks: [12, 56],
  top: 60,
};
export const ACCELERATION: Series = { read: ({ acceleration }) => acceleration, marks: [90, 600], top: 600 };

/** The curve, with a dot for each tick of the latest charge where the server really put the boss. */
export function plotChargeCurve(painter: Painter, flight: FlightPoint[]): void {
  const end = flight.findLastIndex(({ charge }) => charge) + 1;
  const start = flight.slice(0, end).findLastIndex(({ charge }) => !charge) + 1;
  const ticks = flight.slice(start, end).map(({ charge }) => charge as Vec);
  const heights = [...CURVE, ...ticks].map(({ y }) => y);
  beginPlot(painter, Math.min(...heights), Math.max(...heights));
  drawLevels(painter, [0, 1], (level) => level);
  painter.lines([CURVE], { colour: INK.text, width: 1.5, alpha: 0.7 });
  painter.circles(ticks, 2.5, { colour: PHASE_COLOURS.charge });
  if (end === flight.length) painter.circles(ticks.slice(-1), 5, { colour: INK.chosen });
}

/** On a square-root scale, on which a lunge and an orbit can both be read. */
export function plotSeries(painter: Painter, flight: FlightPoint[], { read, marks, top }: Series): void {
  const now = flight.at(-1)?.time ?? 0;
  const points = flight.flatMap((point) => {
    const value = read(point);
    const x = (point.time - now) / FLIGHT_SECONDS + 1;
    return value === null || x < 0 ? [] : [{ x, y: Math.sqrt(value), phase: point.phase }];
  });
  const height = Math.max(Math.sqrt(top), ...points.map(({ y }) => y));
  beginPlot(painter, 0, height);
  drawLevels(painter, [0, ...marks], Math.sqrt);
  for (const phase of BOSS_PHASES) {
    const steps = points.flatMap((point, index) =>
      index > 0 && point.phase === phase ? [[points[index - 1], point]] : [],
    );
    painter.lines(steps, { colour: PHASE_COLOURS[phase], width: 1.75 });
  }
}

function beginPlot(painter: Painter, low: number, high: number): void {
  painter.begin({ x: 0.5, y: (low + high) / 2, width: 1, height: low - high }, MARGINS);
}

/** From the lowest up. A level whose label would touch the one below is left out. */
function drawLevels(painter: Painter, levels: number[], heightOf: (level: number) => number): void {
  let lastRow = Infinity;
  for (const level of levels) {
    const y = heightOf(level);
    const row = painter.toPixels({ x: 0, y }).y;
    if (lastRow - row < LABEL_PIXELS) continue;
    lastRow = row;
    const line = [0, 1].map((x) => ({ x, y }));
    painter.lines([line], { colour: INK.muted, width: 1, dashed: level !== 0, alpha: 0.4 });
    painter.label(String(level), { x: -LABEL_GAP_PIXELS / painter.pixelsPerUnit, y }, INK.muted, "right");
  }
}
