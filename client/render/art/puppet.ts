import { TAU } from "@nexusfall/shared/math/angle";
import {
  type AtlasSprite,
  type Context2D,
  type Definition,
  defineSprite,
  type Extent,
  lazySprite,
  paintLater,
} from "../gpu/atlas.ts";
import { COLOUR, css, mix } from "../palette.ts";
import { ellipse, fill, linear, type Point, polygon, stroke, taper } from "./canvas.ts";

/** A place on a figure, in world units from between its feet. */
export type Joint = readonly [forward: number, right: number, up: number];

/** A ball (one joint), a limb (two) or a plate (more), swollen by `radius`. */
export interface Part {
  joints: readonly Joint[];
  radius: number;
  /** A limb's radius at its second joint, where it tapers. */
  tipRadius?: number;
  colour: number;
  /** Shines by itself: neither shaded nor outlined. */
  glows?: boolean;
}

export interface Pose {
  /** From -1 (left foot forward) to 1. */
  stride: number;
  /** -1 when winding up, 0 at rest, 1 as the strike lands. */
  swing: number;
}

export const STANDING = 0;
export const WALK_CYCLE = [1, 2, 3, 4, 3, 2];
export const WINDING_UP = 5;
export const STRIKING = 6;
const WALKING_POSES: Pose[] = [0, -1, -0.4, 0.4, 1].map((stride) => ({ stride, swing: 0 }));
export const FIGHTING_POSES: Pose[] = [
  ...WALKING_POSES,
  { stride: -0.5, swing: -1 },
  { stride: 1, swing: 1 },
];

/** Drawn from north round by east to south, turned a little to show the face. West is east mirrored. */
const HEADINGS = [-1.35, -0.55, 0.42, 0.9, 1.4];
/** How much the ground's depth is foreshortened on a figure. */
const TILT = 0.55;
const OUTLINE = 0.045;
const RIM_LIGHT = 0.03;
const SEAM = 0.018;

export function part(colour: number, radius: number, ...joints: Joint[]): Part {
  return { joints, radius, colour };
}

export function cone(colour: number, radius: number, base: Joint, tipRadius: number, tip: Joint): Part {
  return { joints: [base, tip], radius, tipRadius, colour };
}

export function glowing(colour: number, radius: number, ...joints: Joint[]): Part {
  return { joints, radius, colour, glows: true };
}

/** The parts for the left side (-1) and the right (1). */
export function bothSides(build: (side: number) => Part[]): Part[] {
  return [...build(-1), ...build(1)];
}

/** A figure described once in three dimensions, and drawn into the atlas in each pose from each side. */
export class Puppet {
  private readonly sprites: AtlasSprite[];

  constructor(
    build: (pose: Pose) => Part[],
    poses: readonly Pose[],
    footprint: number,
    rim: number,
    pixelsPerUnit?: number,
  ) {
    const define = (pose: Pose, heading: number): Definition => {
      const feet = footprint * 0.7;
      const shapes = build(pose).map((each) => project(each, heading, feet));
      shapes.sort((a, b) => a.nearness - b.nearness);
      const shadow = { ...part(0, footprint * 1.1), points: [[0, 0.2 * feet] as const], nearness: 0 };
      const draw = (context: Context2D): void => {
        fill(context, ellipse(0, feet, footprint * 1.1, footprint * 0.55), css(COLOUR.ink, 0.4));
        drawShapes(context, shapes, rim);
      };
      return [extentOf([shadow, ...shapes]), draw, pixelsPerUnit];
    };
    // Armies face along the lanes, so one drawing serves for a match's first moment.
    const east = HEADINGS[octantOf(0)];
    const standIn = defineSprite(...define(poses[STANDING], east));
    this.sprites = poses.flatMap((pose) =>
      HEADINGS.map((heading) =>
        pose === poses[STANDING] && heading === east ? standIn : lazySprite(() => define(pose, heading)),
      ),
    );
    for (const sprite of this.sprites) if (sprite !== standIn) paintLater(sprite, standIn);
  }

  sprite(pose: number, facing: number): AtlasSprite {
    const octant = octantOf(facing);
    return this.sprites[pose * HEADINGS.length + (octant > 4 ? 8 - octant : octant)];
  }
}

/** The x scale that a puppet's sprite needs, to face this way. */
export function mirrorFor(facing: number): number {
  return octantOf(facing) > 4 ? -1 : 1;
}

/** 0 is north, 2 is east. */
function octantOf(facing: number): number {
  // The bias keeps a facing that is sent as an exact sixteenth of a turn off the boundary.
  return Math.floor(facing * (8 / TAU) + 2.51) & 7;
}

interface Shape extends Part {
  points: readonly Point[];
  nearness: number;
}

function project(solid: Part, heading: number, feet: number): Shape {
  const cos = Math.cos(heading);
  const sin = Math.sin(heading);
  let nearness = 0;
  const points = solid.joints.map(([forward, right, up]): Point => {
    const south = forward * sin + right * cos;
    nearness += (south + up * TILT) / solid.joints.length;
    return [forward * cos - right * sin, feet + south * TILT - up];
  });
  return { ...solid, points, nearness };
}

function extentOf(shapes: readonly Shape[]): Extent {
  const edges = (axis: 0 | 1, side: number): number[] =>
    shapes.flatMap(({ points, radius, tipRadius = radius }) =>
      points.map((point, joint) => point[axis] + side * ((joint ? tipRadius : radius) + OUTLINE + RIM_LIGHT)),
    );
  return {
    left: Math.min(...edges(0, -1)),
    top: Math.min(...edges(1, -1)),
    right: Math.max(...edges(0, 1)),
    bottom: Math.max(...edges(1, 1)),
  };
}

function drawShapes(context: Context2D, shapes: readonly Shape[], rim: number): void {
  const solids = shapes.filter((shape) => !shape.glows);
  for (const shape of solids) swell(context, shape, OUTLINE, css(COLOUR.ink));
  context.translate(0, -RIM_LIGHT);
  for (const shape of solids) swell(context, shape, SEAM + 0.012, css(rim));
  context.translate(0, RIM_LIGHT);
  for (const shape of shapes) {
    if (shape.glows) {
      swell(context, shape, 0, css(shape.colour));
      continue;
    }
    const { top, bottom } = extentOf([shape]);
    const lit = mix(shape.colour, 0xffe8d0, 0.22);
    const shaded = mix(shape.colour, 0x141430, 0.45);
    swell(context, shape, SEAM, css(mix(shape.colour, COLOUR.ink, 0.8)));
    swell(
      context,
      shape,
      0,
      linear(context, [0, top], [0, bottom], [0.15, lit], [0.45, shape.colour], [0.95, shaded]),
    );
  }
}

function swell(
  context: Context2D,
  { points, radius, tipRadius }: Shape,
  extra: number,
  style: string | CanvasGradient,
): void {
  if (points.length === 1) {
    fill(context, ellipse(...points[0], radius + extra), style);
    return;
  }
  if (tipRadius !== undefined) {
    fill(context, taper(points[0], radius + extra, points[1], tipRadius + extra), style);
    return;
  }
  const path = polygon(points, points.length > 2);
  if (points.length > 2) fill(context, path, style);
  if (radius + extra > 0) stroke(context, path, style, 2 * (radius + extra));
}
