import { TEAMS } from "@nexusfall/shared/content/teams";
import { TAU } from "@nexusfall/shared/math/angle";
import type { Rect } from "@nexusfall/shared/math/shapes";
import type { Vec } from "@nexusfall/shared/math/vec";
import type { Scene } from "../net/scene.ts";
import { COLOUR, css, TEAM_GLOW, TEAM_MARK } from "./palette.ts";

const REDRAW_MS = 120;
const GROUND = { moss: 0x18242a, lane: 0x242e3c, rock: 0x566278 };

/** The whole arena in a small 2D canvas, stretched to the size that the page's style gives it. */
export class Minimap {
  private readonly context: CanvasRenderingContext2D;
  private arena = { width: 1, height: 1 };
  private drawnAt = -Infinity;
  /** World units in one CSS pixel: marks keep their size on screen whatever the arena's. */
  private pixel = 1;

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.context = canvas.getContext("2d") as CanvasRenderingContext2D;
  }

  /** Call it every frame: it redraws only a few times a second. */
  draw(scene: Scene, view: Rect): void {
    if (performance.now() - this.drawnAt < REDRAW_MS) return;
    this.drawnAt = performance.now();
    this.arena = scene.terrain;
    if (!this.fitCanvas()) return;

    const { terrain, boss, self } = scene;
    this.context.fillStyle = css(GROUND.moss);
    this.context.fillRect(0, 0, terrain.width, terrain.height);
    this.fillRects(terrain.lanes, GROUND.lane);
    this.fillRects(terrain.walls, GROUND.rock);
    this.drawArmies(scene);
    this.context.lineWidth = this.pixel;
    this.context.strokeStyle = css(COLOUR.white, 0.6);
    this.context.strokeRect(view.x - view.width / 2, view.y - view.height / 2, view.width, view.height);

    this.context.strokeStyle = css(COLOUR.ink);
    this.context.lineWidth = 2.5 * this.pixel;
    for (const nexus of scene.nexuses) {
      this.mark(nexus, 4, 6, nexus.health > 0 ? TEAM_GLOW[nexus.team] : GROUND.rock);
    }
    for (const hero of scene.heroes) if (hero.health > 0) this.mark(hero, 12, 2.5, TEAM_MARK[hero.team]);
    if (boss && boss.health > 0) this.mark(boss, 3, 6, COLOUR.danger);
    if (self) this.mark(self, 12, 3.5, COLOUR.self);
  }

  toWorld(cssPointInCanvas: Vec): Vec {
    return {
      x: (cssPointInCanvas.x / this.canvas.clientWidth) * this.arena.width,
      y: (cssPointInCanvas.y / this.canvas.clientHeight) * this.arena.height,
    };
  }

  /** False while the canvas is hidden. */
  private fitCanvas(): boolean {
    const { canvas, arena } = this;
    const { clientWidth, clientHeight } = canvas;
    if (clientWidth === 0) return false;
    const width = Math.round(clientWidth * devicePixelRatio);
    const height = Math.round(clientHeight * devicePixelRatio);
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    this.pixel = arena.width / clientWidth;
    this.context.setTransform(width / arena.width, 0, 0, height / arena.height, 0, 0);
    return true;
  }

  private fillRects(rects: readonly Rect[], colour: number): void {
    this.context.fillStyle = css(colour);
    for (const { x, y, width, height } of rects)
      this.context.fillRect(x - width / 2, y - height / 2, width, height);
  }

  /** One dot for each pixel that holds a unit, however many it holds. */
  private drawArmies({ units }: Scene): void {
    const dot = 1.5 * this.pixel;
    const columns = Math.ceil(this.arena.width / dot);
    const taken = new Uint8Array(columns * Math.ceil(this.arena.height / dot));
    for (const team of TEAMS) {
      this.context.fillStyle = css(TEAM_MARK[team]);
      for (let id = 0; id < units.slots; id++) {
        if (!units.alive[id] || units.team[id] !== team) continue;
        const column = Math.floor(units.x[id] / dot);
        const row = Math.floor(units.y[id] / dot);
        if (taken[row * columns + column]) continue;
        taken[row * columns + column] = 1;
        this.context.fillRect(column * dot, row * dot, dot, dot);
      }
    }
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
