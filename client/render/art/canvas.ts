import { TAU } from "@nexusfall/shared/math/angle";
import { clamp } from "@nexusfall/shared/math/scalar";
import type { Context2D } from "../gpu/atlas.ts";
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

/** Two circles and all that lies between them. */
export function taper(from: Point, radius: number, to: Point, tipRadius: number): Path2D {
  const [across, down] = [to[0] - from[0], to[1] - from[1]];
  const heading = Math.atan2(down, across);
  const flare = Math.acos(clamp((radius - tipRadius) / Math.hypot(across, down), -1, 1));
  const path = new Path2D();
  path.arc(...from, radius, heading + flare, heading - flare + TAU);
  path.arc(...to, tipRadius, heading - flare, heading + flare);
  return path;
}

/** The outline of which `half` is the part on one side of the x axis. */
export function symmetric(half: readonly Point[]): Path2D {
  return polygon([...half, ...half.toReversed().map(([x, y]): Point => [x, -y])]);
}

export function fill(context: Context2D, path: Path2D, style: Style): void {
  context.fillStyle = style;
  context.fill(path);
}

export function stroke(context: Context2D, path: Path2D, style: Style, width: number): void {
  context.strokeStyle = style;
  context.lineWidth = width;
  context.stroke(path);
}

/** Fills a shape, with a line of `edge` outside it. */
export function outlined(context: Context2D, path: Path2D, style: Style, edge: Style, width: number): void {
  stroke(context, path, edge, 2 * width);
  fill(context, path, style);
}

export function linear(context: Context2D, from: Point, to: Point, ...stops: Stop[]): CanvasGradient {
  return withStops(context.createLinearGradient(...from, ...to), stops);
}

export function radial(context: Context2D, centre: Point, radius: number, ...stops: Stop[]): CanvasGradient {
  return withStops(context.createRadialGradient(...centre, 0, ...centre, radius), stops);
}

function withStops(gradient: CanvasGradient, stops: Stop[]): CanvasGradient {
  for (const [share, colour, alpha] of stops) gradient.addColorStop(share, css(colour, alpha));
  return gradient;
}
