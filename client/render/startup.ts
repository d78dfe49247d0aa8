// Despite its name, this is what lets PixiJS run under a content security policy that forbids eval.
import "pixi.js/unsafe-eval";
import type { Terrain } from "@nexusfall/shared/content/terrain";
import { WebGLRenderer } from "pixi.js";
import { groundTile } from "./art/ground-textures.ts";
import { nextTask, SlicedWork } from "./gpu/sliced-work.ts";
import { GameRenderer } from "./renderer.ts";

export class NoWebGlError extends Error {}

/** A renderer on its way. Without WebGL, all its promises reject with a `NoWebGlError`. */
interface Startup {
  /** Resolves as soon as the browser is known to be able to draw. */
  webGl: Promise<unknown>;
  /** It can draw, though figures may not move their limbs yet. */
  ready: Promise<GameRenderer>;
  finished: Promise<GameRenderer>;
}

let spare: Startup | undefined;

/** Starts the next renderer ahead of need, in steps short enough to leave the page smooth. */
export function prepareRenderer(likelyTerrain: Terrain): void {
  spare ??= start(likelyTerrain);
}

/** The prepared renderer, or else a new one. The caller destroys it. */
export function takeRenderer(): Startup {
  const startup = spare ?? start();
  spare = undefined;
  return startup;
}

function start(likelyTerrain?: Terrain): Startup {
  const webGl = startWebGl();
  const ready = webGl.then(async (pixi) => {
    await nextTask();
    await groundTile.doInSlices();
    const renderer = new GameRenderer(pixi);
    await new SlicedWork(renderer.warmUp(likelyTerrain)).doInSlices();
    return renderer;
  });
  const finished = ready.then(async (renderer) => {
    // A match that was waiting for the renderer gets its first picture out before this begins.
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    await nextTask();
    await new SlicedWork(renderer.finishArt()).doInSlices();
    return renderer;
  });
  // A failure is for whoever takes the renderer to report, and perhaps nobody will.
  finished.catch(() => {});
  return { webGl, ready, finished };
}

async function startWebGl(): Promise<WebGLRenderer> {
  await nextTask();
  const pixi = new WebGLRenderer();
  // The ground covers every pixel, so there is nothing to clear.
  await pixi
    .init({ width: 1, height: 1, clearBeforeRender: false, skipExtensionImports: true })
    .catch((cause) => {
      throw new NoWebGlError("This browser could not start WebGL.", { cause });
    });
  return pixi;
}
