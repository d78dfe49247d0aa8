// Despite its name, this is what lets PixiJS run under a content security policy that forbids eval.
import "pixi.js/unsafe-eval";
import { clamp } from "@nexusfall/shared/math/scalar";
import { WebGLRenderer } from "pixi.js";
import type { Scene } from "../net/scene.ts";
import { Camera } from "./camera.ts";
import { SceneComposer } from "./scene-composer.ts";

export class NoWebGlError extends Error {}

/** Sharper than this costs a phone's battery, or a 4K screen's frame rate, and shows no more. */
const MAX_RESOLUTION = 2;
const MAX_PIXELS = 2560 * 1600;
/** After a longer frame, animation resumes rather than leaps. */
const MAX_STEP = 0.25;

/** Draws scenes on a canvas that fills `host`. It has no ticker: call `draw` once a frame. */
export class GameRenderer {
  readonly camera = new Camera();
  private readonly composer = new SceneComposer(this.camera);
  private readonly observer = new ResizeObserver(() => this.measure());
  private newSize: [width: number, height: number, resolution: number] | null = null;

  private constructor(
    private readonly pixi: WebGLRenderer,
    private readonly host: HTMLElement,
  ) {
    Object.assign(pixi.canvas.style, { position: "absolute", inset: "0", width: "100%", height: "100%" });
    host.prepend(pixi.canvas);
    this.observer.observe(host);
    this.measure();
  }

  static async create(host: HTMLElement): Promise<GameRenderer> {
    const pixi = new WebGLRenderer();
    // The ground covers every pixel, so there is nothing to clear.
    await pixi.init({ clearBeforeRender: false, skipExtensionImports: true }).catch((cause) => {
      throw new NoWebGlError("This browser could not start WebGL.", { cause });
    });
    return new GameRenderer(pixi, host);
  }

  /** `labels` are the heroes' name tags, by id. */
  draw(scene: Scene, frameSeconds: number, labels: readonly string[]): void {
    const { pixi } = this;
    // Resizing blanks a canvas, so it waits until the canvas is about to be drawn.
    if (this.newSize) pixi.resize(...this.newSize);
    this.newSize = null;
    const seconds = clamp(frameSeconds, 0, MAX_STEP);
    this.camera.update(scene, seconds);
    this.composer.compose(scene, seconds, labels);
    if (!pixi.context.isLost) pixi.render(this.composer.root);
  }

  destroy(): void {
    this.observer.disconnect();
    this.composer.destroy();
    this.pixi.destroy({ removeView: true });
  }

  private measure(): void {
    const width = Math.max(this.host.clientWidth, 1);
    const height = Math.max(this.host.clientHeight, 1);
    const resolution = Math.min(devicePixelRatio, MAX_RESOLUTION, Math.sqrt(MAX_PIXELS / (width * height)));
    this.newSize = [width, height, resolution];
    this.camera.resize(width, height);
  }
}
