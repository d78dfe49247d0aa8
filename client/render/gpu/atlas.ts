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

interface Drawing {
  sprite: AtlasSprite;
  width: number;
  height: number;
  draw: (context: Context2D) => void;
}

const ATLAS_WIDTH = 2048;
/** Clear pixels between drawings, so that neighbours do not bleed together when zoomed out. */
const GUTTER = 6;
/** A drawing may run this far past its edge, to stay solid right up to it. */
const BLEED = 2;

const drawings: Drawing[] = [];

/** It shows the atlas's corner, which is clear. */
export function blankSprite(extent: Extent): AtlasSprite {
  return { ...extent, topLeft: 0, topRight: 0, bottomRight: 0, bottomLeft: 0 };
}

/** Declares a drawing, at import time. `draw` is given a context that works in world units. */
export function defineSprite(
  extent: Extent,
  draw: (context: Context2D) => void,
  pixelsPerUnit = 64,
): AtlasSprite {
  const made = blankSprite(extent);
  const width = Math.ceil((extent.right - extent.left) * pixelsPerUnit);
  const height = Math.ceil((extent.bottom - extent.top) * pixelsPerUnit);
  drawings.push({ sprite: made, width, height, draw });
  return made;
}

export function around(halfWidth: number, halfHeight = halfWidth): Extent {
  return { left: -halfWidth, top: -halfHeight, right: halfWidth, bottom: halfHeight };
}

/** A canvas in main memory: unlike one on the GPU, it is still there to upload after the GPU is reset. */
export function createContext2D(width: number, height: number): Context2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return canvas.getContext("2d", { willReadFrequently: true }) as Context2D;
}

/** Every declared drawing on one canvas, painted once for the life of the page. */
export const atlasCanvas = new SlicedWork(paintAtlas());

function* paintAtlas(): Generator<void, HTMLCanvasElement> {
  const { places, atlasHeight } = shelve();
  const context = createContext2D(ATLAS_WIDTH, atlasHeight);
  const corner = (x: number, y: number): number =>
    Math.round((x / ATLAS_WIDTH) * 0xffff) | (Math.round((y / atlasHeight) * 0xffff) << 16);
  context.lineJoin = "round";
  context.lineCap = "round";
  for (const { x, y, width, height, sprite, draw } of places) {
    sprite.topLeft = corner(x, y);
    sprite.topRight = corner(x + width, y);
    sprite.bottomRight = corner(x + width, y + height);
    sprite.bottomLeft = corner(x, y + height);
    context.save();
    context.beginPath();
    context.rect(x - BLEED, y - BLEED, width + 2 * BLEED, height + 2 * BLEED);
    context.clip();
    context.translate(x, y);
    context.scale(width / (sprite.right - sprite.left), height / (sprite.bottom - sprite.top));
    context.translate(-sprite.left, -sprite.top);
    draw(context);
    context.restore();
    // A canvas saves up its drawing until it is read, and would then do it all at once.
    context.getImageData(x, y, 1, 1);
    yield;
  }
  return context.canvas;
}

/** Lays the drawings out in rows, tallest first. */
function shelve(): { places: (Drawing & { x: number; y: number })[]; atlasHeight: number } {
  let x = ATLAS_WIDTH;
  let y = 0;
  let atlasHeight = GUTTER;
  const places = drawings
    .toSorted((a, b) => b.height - a.height)
    .map((drawing) => {
      if (x + drawing.width + GUTTER > ATLAS_WIDTH) {
        x = GUTTER;
        y = atlasHeight;
        atlasHeight += drawing.height + GUTTER;
      }
      const place = { ...drawing, x, y };
      x += drawing.width + GUTTER;
      return place;
    });
  // A multiple of 64 halves exactly at every level of detail that is used.
  return { places, atlasHeight: Math.ceil(atlasHeight / 64) * 64 };
}
