import { arenaTerrain } from "@nexusfall/shared/content/arenas";
import { DRAGON, DRAGON_BARRAGES } from "@nexusfall/shared/content/bosses/dragon";
import { MISSILES } from "@nexusfall/shared/content/heroes/missiles";
import { UNIT_KINDS } from "@nexusfall/shared/content/units";
import type { Vec } from "@nexusfall/shared/math/vec";
import { Sound } from "../../audio/sound.ts";
import { Synth } from "../../audio/synth.ts";
import { VOICES } from "../../audio/voices.ts";
import type { Scene } from "../../net/scene.ts";
import { createContext2D, wholeAtlas } from "../gpu/atlas.ts";
import type { Aiming } from "../layers/aim-preview.ts";
import type { GameRenderer } from "../renderer.ts";
import { takeRenderer } from "../startup.ts";
import * as staging from "./staged-battle.ts";

// This file runs in the page that `openStudio` opens, and gives browser tests `window.studio`.

/** What the renderer drew. */
class Photo {
  constructor(
    readonly image: ImageData,
    private readonly renderer: GameRenderer,
  ) {}

  /** Every pixel's lightness, from 0 to 255, as in a greyscale screenshot. */
  get greys(): number[] {
    const { data } = this.image;
    return Array.from({ length: data.length / 4 }, (_, pixel) => {
      return 0.2126 * data[pixel * 4] + 0.7152 * data[pixel * 4 + 1] + 0.0722 * data[pixel * 4 + 2];
    });
  }

  indexOf(worldPoint: Vec): number {
    const { x, y } = this.renderer.camera.toScreen(worldPoint);
    return Math.floor(y) * this.image.width + Math.floor(x);
  }

  count(matches: (red: number, green: number, blue: number, x: number) => boolean): number {
    const { data, width } = this.image;
    let count = 0;
    for (let at = 0; at < data.length; at += 4)
      count += +matches(data[at], data[at + 1], data[at + 2], (at / 4) % width);
    return count;
  }

  /** How many pixels are not the same in `other`. */
  differences(other: Photo): number {
    const theirs = new Uint32Array(other.image.data.buffer);
    return new Uint32Array(this.image.data.buffer).filter((pixel, index) => pixel !== theirs[index]).length;
  }
}

const renderers: GameRenderer[] = [];

/** Destroys the `count` oldest renderers. */
function dismiss(count = Infinity): void {
  for (const renderer of renderers.splice(0, count)) renderer.destroy();
}

/** A renderer that fills the page and looks at the first hero, once its startup has reached `stage`. */
async function openRenderer(stage: "ready" | "finished" = "finished") {
  const startup = takeRenderer();
  const renderer = await startup[stage];
  renderer.attach(document.body);
  renderers.push(renderer);
  renderer.camera.mode = { kind: "hero", id: 0 };
  const canvas = document.querySelector("canvas") as HTMLCanvasElement;
  const gl = canvas.getContext("webgl2") as WebGL2RenderingContext;
  /** With no `seconds`, nothing moves: the same scene gives the same picture. */
  const photo = (scene: Scene, seconds = 0, labels = ["Ash"], aiming: Aiming | null = null): Photo => {
    renderer.draw(scene, seconds, labels, aiming);
    const context = createContext2D(canvas.width, canvas.height);
    context.drawImage(canvas, 0, 0);
    return new Photo(context.getImageData(0, 0, canvas.width, canvas.height), renderer);
  };
  return { renderer, canvas, gl, photo, finished: startup.finished };
}

let round = 0;

/** Open ground, with the player's hero in the middle of it at (48, 27). Each call is a new round. */
function field(): Scene {
  const scene = staging.emptyScene({ ...arenaTerrain("causeway", "battle"), walls: [], nexuses: [] });
  scene.round = ++round;
  scene.self = staging.addHero(scene, 48, 27);
  return scene;
}

/** Packs the ground round the hero with units of one kind. */
function fillWithUnits(scene: Scene, team: number, kind: number): Scene {
  const gap = 2.2 * UNIT_KINDS[kind].radius;
  for (let x = 38; x < 58; x += gap)
    for (let y = 21; y < 33; y += gap) staging.addUnit(scene, team, kind, x, y);
  return scene;
}

const studio = {
  ...staging,
  openRenderer,
  dismiss,
  field,
  fillWithUnits,
  arenaTerrain,
  DRAGON,
  DRAGON_BARRAGES,
  MISSILES,
  wholeAtlas,
  Sound,
  Synth,
  VOICES,
};

declare global {
  interface Window {
    studio: typeof studio;
  }
}
window.studio = studio;
