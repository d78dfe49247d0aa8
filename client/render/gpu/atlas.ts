import { SlicedWork } from "./sliced-work.ts";

export type Context2D = CanvasRenderingContext2D;

/** In world units, about a drawing's own origin. */
export interface Extent {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A drawing in the atlas. Its corners' texture coordinates are packed as two 16-bit fractions each. */
export interface AtlasSprite extends Extent {
  topLeft: number;
  topRight: number;
  bottomRight: number;
  bottomLeft: number;
}

/** `x` and `y` are its top left corner. */
interface Patch {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** `draw` is given a context that works in world units. */
export type Definition = [extent: Extent, draw: (context: Context2D) => void, pixelsPerUnit?: number];

interface Drawing extends Patch {
  sprite: AtlasSprite;
  extent: Extent;
  draw: (context: Context2D) => void;
}

/** Its height follows from the drawings. Neither may pass 4,096, which is all that some phones allow. */
const ATLAS_WIDTH = 3072;
/** Clear pixels between drawings, so that neighbours do not bleed together when zoomed out. */
const GUTTER = 6;
/** A drawing may run this far past its edge, to stay solid right up to it. */
const BLEED = 2;

const drawings: Drawing[] = [];
const postponed = new Map<AtlasSprite, () => Definition>();
const standIns = new Map<AtlasSprite, AtlasSprite>();

/** It shows the atlas's corner, which is clear. */
export function blankSprite(extent: Extent): AtlasSprite {
  return { ...extent, topLeft: 0, topRight: 0, bottomRight: 0, bottomLeft: 0 };
}

/** Points a sprite at a patch of a canvas, in pixels. */
export function placeSprite(sprite: AtlasSprite, patch: Patch, canvas: HTMLCanvasElement): void {
  const { x, y, width, height } = patch;
  const corner = (x: number, y: number): number =>
    Math.round((x / canvas.width) * 0xffff) | (Math.round((y / canvas.height) * 0xffff) << 16);
  sprite.topLeft = corner(x, y);
  sprite.topRight = corner(x + width, y);
  sprite.bottomRight = corner(x + width, y + height);
  sprite.bottomLeft = corner(x, y + height);
}

/** Declares a drawing, at import time. */
export function defineSprite(...definition: Definition): AtlasSprite {
  const sprite = blankSprite(definition[0]);
  drawings.push(drawingOf(sprite, definition));
  return sprite;
}

/** A drawing that a match's first moment can do without. Until it is painted it shows nothing. */
export function lateSprite(...definition: Definition): AtlasSprite {
  return lazySprite(() => definition, definition[0]);
}

/** A late sprite that is not even worked out until it is painted. */
export function lazySprite(define: () => Definition, extent = around(0)): AtlasSprite {
  const sprite = blankSprite(extent);
  postponed.set(sprite, define);
  return sprite;
}

/** Has a late sprite show `standIn`, which should look much like it, until it is painted. */
export function paintLater(sprite: AtlasSprite, standIn: AtlasSprite): void {
  standIns.set(sprite, standIn);
}

function drawingOf(sprite: AtlasSprite, [extent, draw, pixelsPerUnit = 64]: Definition): Drawing {
  const width = Math.ceil((extent.right - extent.left) * pixelsPerUnit);
  const height = Math.ceil((extent.bottom - extent.top) * pixelsPerUnit);
  return { sprite, extent, x: 0, y: 0, width, height, draw };
}

export function around(halfWidth: number, halfHeight = halfWidth): Extent {
  return { left: -halfWidth, top: -halfHeight, right: halfWidth, bottom: halfHeight };
}

/** A canvas in main memory: unlike one on the GPU, it is still there to upload after the GPU is reset. */
export function createContext2D(width: number, height: number): Context2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return canvas.getContext("2d", { willReadFrequently: true }) as Context2D;
}

/** The declared drawings on one canvas, but for the late ones. Painted once for the life of the page. */
export const firstAtlas = new SlicedWork(paintFirst());

/** A taller canvas with all of them. Sprites point to it once it is done, so it must be uploaded in the same task. */
export const wholeAtlas = new SlicedWork(paintWhole());

function* paintFirst(): Generator<void, HTMLCanvasElement> {
  const context = createContext2D(ATLAS_WIDTH, shelve(drawings, GUTTER));
  yield* paint(drawings, context);
  place(drawings, context.canvas);
  for (const [sprite, standIn] of standIns) Object.assign(sprite, standIn);
  return context.canvas;
}

function* paintWhole(): Generator<void, HTMLCanvasElement> {
  const top = yield* firstAtlas;
  const rest: Drawing[] = [];
  for (const [sprite, define] of postponed) {
    rest.push(drawingOf(sprite, define()));
    yield;
  }
  const context = createContext2D(ATLAS_WIDTH, shelve(rest, top.height + GUTTER));
  context.drawImage(top, 0, 0);
  yield* paint(rest, context);
  place([...drawings, ...rest], context.canvas);
  // Frees its pixels.
  top.height = 0;
  return context.canvas;
}

function* paint(chosen: readonly Drawing[], context: Context2D): Generator<void, void> {
  context.lineJoin = "round";
  context.lineCap = "round";
  for (const { x, y, width, height, extent, draw } of chosen) {
    context.save();
    context.beginPath();
    context.rect(x - BLEED, y - BLEED, width + 2 * BLEED, height + 2 * BLEED);
    context.clip();
    context.translate(x, y);
    context.scale(width / (extent.right - extent.left), height / (extent.bottom - extent.top));
    context.translate(-extent.left, -extent.top);
    draw(context);
    context.restore();
    // A canvas saves up its drawing until it is read, and would then do it all at once.
    context.getImageData(x, y, 1, 1);
    yield;
  }
}

function place(chosen: readonly Drawing[], canvas: HTMLCanvasElement): void {
  for (const drawing of chosen) placeSprite(Object.assign(drawing.sprite, drawing.extent), drawing, canvas);
}

/** Lays drawings out in rows from `top` down, tallest first. Returns the height of a canvas that holds them. */
function shelve(chosen: readonly Drawing[], top: number): number {
  let x = ATLAS_WIDTH;
  let y = 0;
  let atlasHeight = top;
  for (const drawing of chosen.toSorted((a, b) => b.height - a.height)) {
    if (x + drawing.width + GUTTER > ATLAS_WIDTH) {
      x = GUTTER;
      y = atlasHeight;
      atlasHeight += drawing.height + GUTTER;
    }
    Object.assign(drawing, { x, y });
    x += drawing.width + GUTTER;
  }
  // A multiple of 64 halves exactly at every level of detail that is used.
  return Math.ceil(atlasHeight / 64) * 64;
}
