import { TAU } from "@nexusfall/shared/math/angle";
import type { Rect } from "@nexusfall/shared/math/shapes";
import { add, angleOf, fromAngle, subtract, type Vec } from "@nexusfall/shared/math/vec";
import { INK } from "./colours.ts";

interface Ink {
  colour: string;
  /** In CSS pixels. Without it the shape is filled. */
  width?: number;
  dashed?: boolean;
  alpha?: number;
}

const ARROW_HEAD_SPREAD = 0.5;

/** Draws on a 2D canvas in the units of a view, with line widths and lettering in CSS pixels. */
export class Pen {
  /** Pixels for each of the view's units. */
  private zoom: Vec = { x: 1, y: 1 };
  private corner: Vec = { x: 0, y: 0 };
  private readonly context: CanvasRenderingContext2D;

  constructor(readonly canvas: HTMLCanvasElement) {
    this.context = canvas.getContext("2d") as CanvasRenderingContext2D;
  }

  get pixelsPerUnit(): number {
    return this.zoom.x;
  }

  /** Clears the canvas, and stretches `view` over it. A negative height puts y upwards, for a plot. */
  begin(view: Rect): void {
    const { canvas, context } = this;
    const { clientWidth, clientHeight } = canvas;
    const [width, height] = [clientWidth, clientHeight].map((side) => Math.round(side * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    context.clearRect(0, 0, clientWidth, clientHeight);
    context.lineCap = "round";
    context.lineJoin = "round";
    context.font = "600 11px system-ui, sans-serif";
    context.textBaseline = "middle";
    this.zoom = { x: clientWidth / view.width, y: clientHeight / view.height };
    this.corner = { x: view.x - view.width / 2, y: view.y - view.height / 2 };
  }

  /** Many lines of one ink, as one path. */
  lines(lines: readonly (readonly Vec[])[], ink: Ink): void {
    this.context.beginPath();
    for (const line of lines) {
      line.forEach((point, index) => {
        const { x, y } = this.toPixels(point);
        if (index === 0) this.context.moveTo(x, y);
        else this.context.lineTo(x, y);
      });
    }
    this.finish(ink);
  }

  /** `head` is in the view's units. */
  arrows(arrows: readonly (readonly [Vec, Vec])[], head: number, ink: Ink): void {
    const barbs = arrows.map(([from, to]) => {
      const back = angleOf(subtract(from, to));
      return [
        add(to, fromAngle(back - ARROW_HEAD_SPREAD, head)),
        to,
        add(to, fromAngle(back + ARROW_HEAD_SPREAD, head)),
      ];
    });
    this.lines([...arrows, ...barbs], ink);
  }

  circles(centres: readonly Vec[], radiusPixels: number, ink: Ink): void {
    this.context.beginPath();
    for (const centre of centres) {
      const { x, y } = this.toPixels(centre);
      this.context.moveTo(x + radiusPixels, y);
      this.context.arc(x, y, radiusPixels, 0, TAU);
    }
    this.finish(ink);
  }

  rects(rects: readonly Rect[], ink: Ink): void {
    this.context.beginPath();
    for (const rect of rects) {
      const { x, y } = this.toPixels({ x: rect.x - rect.width / 2, y: rect.y - rect.height / 2 });
      this.context.rect(x, y, rect.width * this.zoom.x, rect.height * this.zoom.y);
    }
    this.finish(ink);
  }

  /** Outlined, to be read over anything. */
  label(text: string, at: Vec, colour: string, align: CanvasTextAlign = "center"): void {
    const { context } = this;
    const { x, y } = this.toPixels(at);
    Object.assign(context, {
      textAlign: align,
      globalAlpha: 1,
      lineWidth: 3,
      strokeStyle: INK.night,
      fillStyle: colour,
    });
    context.setLineDash([]);
    context.strokeText(text, x, y);
    context.fillText(text, x, y);
  }

  private toPixels({ x, y }: Vec): Vec {
    return { x: (x - this.corner.x) * this.zoom.x, y: (y - this.corner.y) * this.zoom.y };
  }

  private finish({ colour, width, dashed, alpha = 1 }: Ink): void {
    const { context } = this;
    Object.assign(context, {
      globalAlpha: alpha,
      fillStyle: colour,
      strokeStyle: colour,
      lineWidth: width ?? 1,
    });
    context.setLineDash(dashed ? [4, 5] : []);
    if (width) context.stroke();
    else context.fill();
  }
}
