import { MOVING } from "@nexusfall/shared/content/units";
import { bulletsOf, shapeOf } from "@nexusfall/shared/motion/hazards";
import { CanvasSource, Container, Rectangle, Sprite, Texture, WebGLRenderer } from "pixi.js";
import type { Scene } from "../../client/net/scene.ts";
import { BULLET } from "../../client/render/art/missiles.ts";
import { mirrorFor, STANDING, WALK_CYCLE } from "../../client/render/art/puppet.ts";
import { UNIT_PUPPETS } from "../../client/render/art/unit-figures.ts";
import { type AtlasSprite, wholeAtlas } from "../../client/render/gpu/atlas.ts";
import { takeRenderer } from "../../client/render/startup.ts";
import { StagedBattle } from "../../client/render/testing/staged-battle.ts";
import { median, quantile } from "../report/statistics.ts";

// This file runs in the page. render.bench.ts opens it and prints what it measures.

export interface Timing {
  medianMs: number;
  p95Ms: number;
  drawCalls: number;
}

interface Contender {
  canvas: HTMLCanvasElement;
  draw: (scene: Scene) => void;
}

const FRAME_SECONDS = 1 / 60;
const NAMES = ["Ash", "Bram", "Cinder", "Dusk", "Elm", "Flint", "Gale", "Holt"];

async function game(): Promise<Contender> {
  const renderer = await takeRenderer().finished;
  renderer.attach(document.body);
  renderer.camera.mode = { kind: "arena" };
  const canvas = document.querySelector("canvas") as HTMLCanvasElement;
  return { canvas, draw: (scene) => renderer.draw(scene, FRAME_SECONDS, NAMES) };
}

/** The usual way, at its leanest: pooled Sprites from one atlas for units and bullets, and nothing else at all. */
async function sprites(sortableChildren: boolean): Promise<Contender> {
  const pixi = new WebGLRenderer();
  await pixi.init({ width: innerWidth, height: innerHeight, skipExtensionImports: true });
  const textureOf = atlasTextures();
  const crowd = new Container({ sortableChildren });
  const bullets = new Container();
  const root = new Container({ children: [crowd, bullets] });
  const pooled = (pool: Sprite[], index: number, parent: Container): Sprite =>
    (pool[index] ??= parent.addChild(new Sprite({ anchor: 0.5, scale: 1 / 64 })));
  const unitPool: Sprite[] = [];
  const bulletPool: Sprite[] = [];

  const draw = ({ units, hazards, time, terrain }: Scene): void => {
    root.scale.set(innerWidth / terrain.width);
    for (let id = 0; id < units.slots; id++) {
      const sprite = pooled(unitPool, id, crowd);
      const step = WALK_CYCLE[Math.floor(time * 12 + id) % WALK_CYCLE.length];
      const puppet = UNIT_PUPPETS[units.kind[id]][units.team[id]];
      sprite.texture = textureOf(
        puppet.sprite(units.state[id] === MOVING ? step : STANDING, units.facing[id]),
      );
      sprite.scale.x = mirrorFor(units.facing[id]) / 64;
      sprite.position.set(units.x[id], units.y[id]);
      if (sortableChildren) sprite.zIndex = units.y[id];
    }
    let used = 0;
    for (const hazard of hazards) {
      for (const centre of bulletsOf(hazard).flatMap((part) => shapeOf(part).centres(hazard, part, time))) {
        const sprite = pooled(bulletPool, used++, bullets);
        sprite.texture = textureOf(BULLET);
        sprite.position.copyFrom(centre);
      }
    }
    pixi.render(root);
  };
  return { canvas: pixi.canvas, draw };
}

function atlasTextures(): (sprite: AtlasSprite) => Texture {
  const source = new CanvasSource({ resource: wholeAtlas.finish() });
  const textures = new Map<AtlasSprite, Texture>();
  const unpack = (corner: number): number[] => [
    ((corner & 0xffff) / 0xffff) * source.width,
    ((corner >>> 16) / 0xffff) * source.height,
  ];
  return (sprite) => {
    let texture = textures.get(sprite);
    if (!texture) {
      const [left, top] = unpack(sprite.topLeft);
      const [right, bottom] = unpack(sprite.bottomRight);
      texture = new Texture({ source, frame: new Rectangle(left, top, right - left, bottom - top) });
      textures.set(sprite, texture);
    }
    return texture;
  };
}

/** Times one contender's frames, and counts what it asks of WebGL. */
class Stopwatch {
  private readonly gl: WebGL2RenderingContext;
  private readonly times: number[] = [];
  private calls = 0;
  private mostCalls = 0;

  constructor(private readonly contender: Contender) {
    this.gl = contender.canvas.getContext("webgl2") as WebGL2RenderingContext;
    for (const name of [
      "drawArrays",
      "drawElements",
      "drawArraysInstanced",
      "drawElementsInstanced",
    ] as const) {
      this.gl[name] = new Proxy(this.gl[name], {
        apply: (draw, gl, parameters) => {
          this.calls++;
          return Reflect.apply(draw, gl, parameters);
        },
      }) as never;
    }
  }

  time(scene: Scene): void {
    this.calls = 0;
    const start = performance.now();
    this.contender.draw(scene);
    this.times.push(performance.now() - start);
    this.mostCalls = Math.max(this.mostCalls, this.calls);
    // Reading a pixel waits for the picture, so that no contender is timed while another's is being painted.
    this.gl.readPixels(0, 0, 1, 1, this.gl.RGBA, this.gl.UNSIGNED_BYTE, new Uint8Array(4));
  }

  result(warmUp: number): Timing {
    const times = this.times.slice(warmUp);
    return { medianMs: median(times), p95Ms: quantile(times, 0.95), drawCalls: this.mostCalls };
  }
}

/** The game, then Sprites in depth order, then Sprites in no order: each draws the same frames, in turn. */
async function race(units: number, bullets: number, warmUp: number, frames: number): Promise<Timing[]> {
  const battle = new StagedBattle("war", units, bullets);
  const watches = [await game(), await sprites(true), await sprites(false)].map(
    (each) => new Stopwatch(each),
  );
  for (let frame = 0; frame < warmUp + frames; frame++) {
    await new Promise(requestAnimationFrame);
    battle.step(FRAME_SECONDS);
    // They take turns to go first, which is when the caches are coldest.
    for (let turn = 0; turn < watches.length; turn++)
      watches[(frame + turn) % watches.length].time(battle.scene);
  }
  return watches.map((watch) => watch.result(warmUp));
}

Object.assign(window, { race });
