import { wallsAt } from "@nexusfall/shared/content/terrain";
import { TAU } from "@nexusfall/shared/math/angle";
import type { Rect } from "@nexusfall/shared/math/shapes";
import type { Vec } from "@nexusfall/shared/math/vec";
import { zonesOf } from "@nexusfall/shared/motion/hazards";
import type { BossView } from "../net/boss-view.ts";
import type { Scene } from "../net/scene.ts";
import { OPEN_GOLD } from "./bosses/opening-marks.ts";
import { createContext2D } from "./gpu/atlas.ts";
import { COLOUR, css, TEAM_GLOW, TEAM_MARK } from "./palette.ts";

const REDRAW_MS = 120;
/** In CSS pixels. */
const DOT = 1.5;
/** A dot is solid at this many units a square unit, and one with any unit is at least `minOpacity`. */
const CROWDING = { solidAt: 1.6, minOpacity: 0.3 };
const PING = 0x7fe08a;
const GROUND = { moss: 0x18242a, lane: 0x242e3c, water: 0x1d4a6e, rock: 0x566278 };

/** The whole arena in a small 2D canvas, as tall as the page's style makes it. */
export class Minimap {
  private readonly context: CanvasRenderingContext2D;
  private readonly dots = createContext2D(1, 1);
  private size = { width: 0, height: 0 };
  private arena = { width: 1, height: 1 };
  private drawnAt = -Infinity;
  /** World units in one CSS pixel: marks keep their size on screen whatever the arena's. */
  private pixel = 1;

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.context = canvas.getContext("2d") as CanvasRenderingContext2D;
    // Asking for the size in a frame would make the browser lay the page out there and then.
    new ResizeObserver(([{ contentRect }]) => {
      this.size = contentRect;
      this.drawnAt = -Infinity;
    }).observe(canvas);
  }

  /** Call it every frame: it redraws only a few times a second. */
  draw(scene: Scene, view: Rect, pings: readonly { place: Vec }[] = []): void {
    if (performance.now() - this.drawnAt < REDRAW_MS) return;
    this.drawnAt = performance.now();
    this.arena = scene.terrain;
    if (!this.fitCanvas()) return;

    const { terrain, boss, self } = scene;
    this.context.fillStyle = css(GROUND.moss);
    this.context.fillRect(0, 0, terrain.width, terrain.height);
    this.fillRects(terrain.lanes, GROUND.lane);
    this.fillRects(terrain.waters ?? [], GROUND.water);
    this.fillRects(wallsAt(terrain, scene.time), GROUND.rock);
    this.drawArmies(scene);
    this.drawWarnings(scene);
    this.context.lineWidth = this.pixel;
    this.context.strokeStyle = css(COLOUR.white, 0.6);
    this.context.strokeRect(view.x - view.width / 2, view.y - view.height / 2, view.width, view.height);

    this.context.strokeStyle = css(COLOUR.ink);
    this.context.lineWidth = 2.5 * this.pixel;
    for (const outpost of scene.outposts) this.mark(outpost, 5, 4, TEAM_GLOW[outpost.team] ?? COLOUR.dust);
    for (const nexus of scene.nexuses) {
      this.mark(nexus, 4, 6, nexus.health > 0 ? TEAM_GLOW[nexus.team] : GROUND.rock);
    }
    for (const hero of scene.heroes) if (hero.health > 0) this.mark(hero, 12, 2.5, TEAM_MARK[hero.team]);
    if (boss && boss.health > 0) this.drawBoss(boss);
    if (self) this.mark(self, 12, 3.5, COLOUR.self);
    for (const { place } of pings) this.drawPing(place);
  }

  /** The place that a point of the window shows, if that is on the map. */
  placeAt({ x, y }: Vec): Vec | null {
    const { left, right, top, bottom } = this.canvas.getBoundingClientRect();
    return x >= left && x < right && y >= top && y < bottom
      ? this.toWorld({ x: x - left, y: y - top })
      : null;
  }

  toWorld(cssPointInCanvas: Vec): Vec {
    return {
      x: (cssPointInCanvas.x / this.size.width) * this.arena.width,
      y: (cssPointInCanvas.y / this.size.height) * this.arena.height,
    };
  }

  /** False while the canvas is hidden. */
  private fitCanvas(): boolean {
    const { canvas, arena, size } = this;
    canvas.style.aspectRatio = `${arena.width} / ${arena.height}`;
    if (size.width === 0) return false;
    const width = Math.round(size.width * devicePixelRatio);
    const height = Math.round(size.height * devicePixelRatio);
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    this.pixel = arena.width / size.width;
    this.context.setTransform(width / arena.width, 0, 0, height / arena.height, 0, 0);
    return true;
  }

  private fillRects(rects: readonly Rect[], colour: number): void {
    this.context.fillStyle = css(colour);
    for (const { x, y, width, height } of rects)
      this.context.fillRect(x - width / 2, y - height / 2, width, height);
  }

  /** A dot is the stronger the more units it holds, so that a front stands out from the columns behind it. */
  private drawArmies({ units }: Scene): void {
    const dot = DOT * this.pixel;
    const image = new ImageData(Math.ceil(this.arena.width / dot), Math.ceil(this.arena.height / dot));
    const { data, width, height } = image;
    const opacity = 255 / (CROWDING.solidAt * dot * dot);
    for (let id = 0; id < units.slots; id++) {
      if (!units.alive[id]) continue;
      const at = 4 * (Math.floor(units.y[id] / dot) * width + Math.floor(units.x[id] / dot));
      const colour = TEAM_MARK[units.team[id]];
      data[at] = colour >> 16;
      data[at + 1] = (colour >> 8) & 255;
      data[at + 2] = colour & 255;
      data[at + 3] = Math.max(data[at + 3] + opacity, 255 * CROWDING.minOpacity);
    }
    const { canvas } = this.dots;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    this.dots.putImageData(image, 0, 0);
    this.context.imageSmoothingEnabled = false;
    this.context.drawImage(canvas, 0, 0, width * dot, height * dot);
  }

  private drawWarnings({ hazards }: Scene): void {
    for (const { from, to, radius } of hazards.flatMap(zonesOf))
      this.trace([from, to], 2 * radius, css(COLOUR.danger, 0.55));
  }

  private drawBoss(boss: BossView): void {
    const colour = boss.phase === "stunned" ? OPEN_GOLD : COLOUR.danger;
    this.context.save();
    this.trace([boss, ...boss.parts], 3 * this.pixel, css(colour));
    this.context.restore();
    this.mark(boss, 3, 6, colour);
  }

  /** A place that an ally has marked. */
  private drawPing(place: Vec): void {
    this.context.save();
    this.mark(place, 4, 3, PING);
    this.context.beginPath();
    this.context.arc(place.x, place.y, 7 * this.pixel, 0, TAU);
    Object.assign(this.context, { lineWidth: 1.5 * this.pixel, strokeStyle: css(PING) }).stroke();
    this.context.restore();
  }

  private trace(points: readonly Vec[], width: number, style: string): void {
    this.context.beginPath();
    for (const { x, y } of points) this.context.lineTo(x, y);
    Object.assign(this.context, { lineWidth: width, lineCap: "round", strokeStyle: style }).stroke();
  }

  private mark({ x, y }: Vec, corners: number, radiusPixels: number, colour: number): void {
    const radius = radiusPixels * this.pixel;
    this.context.beginPath();
    for (let corner = 0; corner < corners; corner++) {
      const angle = (corner / corners) * TAU;
      this.context.lineTo(x + Math.sin(angle) * radius, y + Math.cos(angle) * radius);
    }
    this.context.closePath();
    this.context.stroke();
    this.context.fillStyle = css(colour);
    this.context.fill();
  }
}
