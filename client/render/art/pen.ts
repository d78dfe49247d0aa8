import { TAU } from "@nexusfall/shared/math/angle";
import type { Pen } from "../gpu/atlas.ts";
import { css } from "../palette.ts";

export type Point = readonly [x: number, y: number];
export type Style = string | CanvasGradient;
type Stop = readonly [share: number, colour: number, alpha?: number];

export function polygon(points: readonly Point[], closed = true): Path2D {
  const path = new Path2D();
  for (const [x, y] of points) path.lineTo(x, y);
  if (closed) path.closePath();
  return path;
}

export function ellipse(x: number, y: number, radiusX: number, radiusY = radiusX): Path2D {
  const path = new Path2D();
  path.ellipse(x, y, radiusX, radiusY, 0, 0, TAU);
  return path;
}

/** The outline of which `half` is the part on one side of the x axis. */
export function symmetric(half: readonly Point[]): Path2D {
  return polygon([...half, ...half.toReversed().map(([x, y]): Point => [x, -y])]);
}

export function fill(pen: Pen, path: Path2D, style: Style): void {
  pen.fillStyle = style;
  pen.fill(path);
}

export function stroke(pen: Pen, path: Path2D, style: Style, width: number): void {
  pen.strokeStyle = style;
  pen.lineWidth = width;
  pen.stroke(path);
}

/** Fills a shape, with a line of `edge` outside it. */
export function outlined(pen: Pen, path: Path2D, style: Style, edge: Style, width: number): void {
  stroke(pen, path, edge, 2 * width);
  fill(pen, path, style);
}

export function linear(pen: Pen, from: Point, to: Point, ...stops: Stop[]): CanvasGradient {
  return withStops(pen.createLinearGradient(...from, ...to), stops);
}

export function radial(pen: Pen, centre: Point, radius: number, ...stops: Stop[]): CanvasGradient {
  return withStops(pen.createRadialGradient(...centre, 0, ...centre, radius), stops);
}

function withStops(gradient: CanvasGradient, stops: Stop[]): CanvasGradient {
  for (const [share, colour, alpha] of stops) gradient.addColorStop(share, css(colour, alpha));
  return gradient;
}
