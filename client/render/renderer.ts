import "pixi.js/unsafe-eval";
import { Container, WebGLRenderer } from "pixi.js";
import type { Scene } from "../net/scene.ts";
import { Camera } from "./camera.ts";
import { COLOUR } from "./palette.ts";

export class NoWebGlError extends Error {}

export class GameRenderer {
  readonly camera = new Camera();
  readonly overlay = new Container();

  private constructor(private readonly pixi: WebGLRenderer) {}

  static async create(host: HTMLElement): Promise<GameRenderer> {
    const pixi = new WebGLRenderer();
    await pixi.init({ background: COLOUR.night, skipExtensionImports: true }).catch(() => {
      throw new NoWebGlError();
    });
    host.append(pixi.canvas);
    return new GameRenderer(pixi);
  }

  draw(scene: Scene, frameSeconds: number, _labels: readonly string[]): void {
    this.camera.update(scene, frameSeconds);
    this.pixi.render(this.overlay);
  }

  destroy(): void {
    this.pixi.destroy({ removeView: true });
  }
}
