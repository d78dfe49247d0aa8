import { BOSS_PHASES } from "@nexusfall/shared/content/boss";
import { chargeCurve } from "@nexusfall/shared/math/charge-curve";
import { length, type Vec } from "@nexusfall/shared/math/vec";
import { INK, PHASE_COLOURS } from "./colours.ts";
import type { Pen } from "./pen.ts";
import { FLIGHT_SECONDS, type FlightPoint } from "./reports.ts";

const CURVE = Array.from({ length: 101 }, (_, i) => ({ x: i / 100, y: chargeCurve(i / 100) }));

interface Series {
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
export function plotChargeCurve(pen: Pen, flight: FlightPoint[]): void {
  pen.begin({ x: 0.47, y: 0.45, width: 1.14, height: -1.4 });
  for (const level of [0, 1]) drawLevel(pen, level, String(level));
  pen.lines([CURVE], { colour: INK.text, width: 1.5, alpha: 0.7 });
  const end = flight.findLastIndex(({ charge }) => charge) + 1;
  const start = flight.slice(0, end).findLastIndex(({ charge }) => !charge) + 1;
  const ticks = flight.slice(start, end).map(({ charge }) => charge as Vec);
  pen.circles(ticks, 2.5, { colour: PHASE_COLOURS.charge });
  if (end === flight.length) pen.circles(ticks.slice(-1), 5, { colour: INK.chosen });
}

/** On a square-root scale, on which a lunge and an orbit can both be read. */
export function plotSeries(pen: Pen, flight: FlightPoint[], { read, marks, top }: Series): void {
  const now = flight.at(-1)?.time ?? 0;
  const points = flight.flatMap((point) => {
    const value = read(point);
    const x = (point.time - now) / FLIGHT_SECONDS + 1;
    return value === null || x < 0 ? [] : [{ x, y: Math.sqrt(value), phase: point.phase }];
  });
  const height = Math.max(Math.sqrt(top), ...points.map(({ y }) => y));
  pen.begin({ x: 0.45, y: height / 2, width: 1.14, height: -1.25 * height });
  for (const mark of [0, ...marks]) drawLevel(pen, Math.sqrt(mark), String(mark));
  for (const phase of BOSS_PHASES) {
    const steps = points.flatMap((point, index) =>
      index > 0 && point.phase === phase ? [[points[index - 1], point]] : [],
    );
    pen.lines(steps, { colour: PHASE_COLOURS[phase], width: 1.75 });
  }
}

function drawLevel(pen: Pen, y: number, label: string): void {
  pen.lines(
    [
      [
        { x: 0, y },
        { x: 1, y },
      ],
    ],
    { colour: INK.muted, width: 1, dashed: y !== 0, alpha: 0.4 },
  );
  pen.label(label, { x: -0.02, y }, INK.muted, "right");
}
