import type { Terrain } from "@nexusfall/shared/content/terrain";
import { clamp } from "@nexusfall/shared/math/scalar";
import type { WebGLRenderer } from "pixi.js";
import type { Scene } from "../net/scene.ts";
import { Camera } from "./camera.ts";
import type { Aiming } from "./layers/aim-preview.ts";
import { MAX_STEP, SceneComposer } from "./scene-composer.ts";

/** Sharper than this costs a phone's battery, or a 4K screen's frame rate, and shows no more. */
const MAX_RESOLUTION = 2;
const MAX_PIXELS = 2560 * 1600;

/** Draws scenes on a canvas that fills the element it is attached to. It has no ticker: call `draw` once a frame. */
export class GameRenderer {
  readonly camera = new Camera();
  /** Whether the screen may shake, and whether it or a large part of it may flash. */
  shake = true;
  flashes = true;
  private readonly reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  private readonly composer = new SceneComposer(this.camera);
  private readonly observer = new ResizeObserver(([{ target }]) => this.measure(target));
  private newSize: [width: number, height: number, resolution: number] | null = null;
  private measured: { host: Element; pixelRatio: number } | null = null;

  constructor(private readonly pixi: WebGLRenderer) {
    Object.assign(pixi.canvas.style, { position: "absolute", inset: "0", width: "100%", height: "100%" });
  }

  /** Does ahead of time what would make the first frame slow. It must finish before `attach`. */
  *warmUp(likelyTerrain?: Terrain): Generator<void, void> {
    yield* this.composer.warmUp(() => this.renderAhead());
    yield;
    if (likelyTerrain) yield* this.composer.lay(likelyTerrain);
  }

  /** After `warmUp`: what the first frames can do without. */
  *finishArt(): Generator<void, void> {
    if (yield* this.composer.finishArt()) this.renderAhead();
  }

  attach(host: HTMLElement): void {
    host.prepend(this.pixi.canvas);
    this.observer.observe(host);
    this.measure(host);
  }

  /** `labels` are the heroes' name tags, by id. `aiming` is the ability, if any, whose landing place is to be shown. */
  draw(scene: Scene, frameSeconds: number, labels: readonly string[], aiming: Aiming | null = null): void {
    // Resizing blanks a canvas, so it waits until the canvas is about to be drawn.
    if (this.newSize) this.pixi.resize(...this.newSize);
    this.newSize = null;
    // A window that moves to a sharper or coarser screen keeps its size, so the observer says nothing.
    if (this.measured && this.measured.pixelRatio !== devicePixelRatio) this.measure(this.measured.host);
    const seconds = clamp(frameSeconds, 0, MAX_STEP);
    const calm = this.reducedMotion.matches;
    this.camera.update(scene, seconds, calm);
    this.composer.compose(scene, seconds, labels, aiming, { calm, shake: this.shake, flashes: this.flashes });
    this.render();
  }

  destroy(): void {
    this.observer.disconnect();
    this.composer.destroy();
    this.pixi.destroy({ removeView: true });
  }

  private render(): void {
    if (!this.pixi.context.isLost) this.pixi.render(this.composer.root);
  }

  /** Has the GPU do now what it would put off until the canvas is shown. */
  private renderAhead(): void {
    this.render();
    const { gl, context } = this.pixi;
    // A driver may ignore a flush in the middle of a picture, but not one that a fence waits for.
    if (context.webGLVersion === 2) gl.deleteSync(gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0));
    gl.flush();
  }

  private measure(host: Element): void {
    const width = Math.max(host.clientWidth, 1);
    const height = Math.max(host.clientHeight, 1);
    const resolution = Math.min(devicePixelRatio, MAX_RESOLUTION, Math.sqrt(MAX_PIXELS / (width * height)));
    this.newSize = [width, height, resolution];
    this.measured = { host, pixelRatio: devicePixelRatio };
    this.camera.resize(width, height);
  }
}
