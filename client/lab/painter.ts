import { TAU } from "@nexusfall/shared/math/angle";
import type { Rect } from "@nexusfall/shared/math/shapes";
import { add, angleOf, fromAngle, subtract, type Vec } from "@nexusfall/shared/math/vec";
import { INK } from "./colours.ts";

interface Style {
  colour: string;
  /** In CSS pixels. Without it the shape is filled. */
  width?: number;
  dashed?: boolean;
  alpha?: number;
}

/** In CSS pixels. */
type Margins = Record<"left" | "right" | "top" | "bottom", number>;

const NO_MARGINS: Margins = { left: 0, right: 0, top: 0, bottom: 0 };
export const LABEL_PIXELS = 11;
const ARROW_HEAD_SPREAD = 0.5;

/** Draws on a 2D canvas in the units of a view, with line widths and lettering in CSS pixels. */
export class Painter {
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

  /** Clears the canvas, and stretches `view` over it, inside `margins`. A negative height puts y upwards. */
  begin(view: Rect, { left, right, top, bottom }: Margins = NO_MARGINS): void {
    const { canvas, context } = this;
    const { clientWidth, clientHeight } = canvas;
    const [width, height] = [clientWidth, clientHeight].map((side) => Math.round(side * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    context.clearRect(0, 0, clientWidth, clientHeight);
    context.lineCap = "round";
    context.lineJoin = "round";
    context.font = `600 ${LABEL_PIXELS}px system-ui, sans-serif`;
    context.textBaseline = "middle";
    this.zoom = {
      x: (clientWidth - left - right) / view.width,
      y: (clientHeight - top - bottom) / view.height,
    };
    this.corner = {
      x: view.x - view.width / 2 - left / this.zoom.x,
      y: view.y - view.height / 2 - top / this.zoom.y,
    };
  }

  /** Many lines of one style, as one path. */
  lines(lines: readonly (readonly Vec[])[], style: Style): void {
    this.context.beginPath();
    for (const line of lines) {
      line.forEach((point, index) => {
        const { x, y } = this.toPixels(point);
        if (index === 0) this.context.moveTo(x, y);
        else this.context.lineTo(x, y);
      });
    }
    this.finish(style);
  }

  /** `head` is in the view's units. */
  arrows(arrows: readonly (readonly [Vec, Vec])[], head: number, style: Style): void {
    const barbs = arrows.map(([from, to]) => {
      const back = angleOf(subtract(from, to));
      return [
        add(to, fromAngle(back - ARROW_HEAD_SPREAD, head)),
        to,
        add(to, fromAngle(back + ARROW_HEAD_SPREAD, head)),
      ];
    });
    this.lines([...arrows, ...barbs], style);
  }

  circles(centres: readonly Vec[], radiusPixels: number, style: Style): void {
    this.context.beginPath();
    for (const centre of centres) {
      const { x, y } = this.toPixels(centre);
      this.context.moveTo(x + radiusPixels, y);
      this.context.arc(x, y, radiusPixels, 0, TAU);
    }
    this.finish(style);
  }

  rects(rects: readonly Rect[], style: Style): void {
    this.context.beginPath();
    for (const rect of rects) {
      const { x, y } = this.toPixels({ x: rect.x - rect.width / 2, y: rect.y - rect.height / 2 });
      this.context.rect(x, y, rect.width * this.zoom.x, rect.height * this.zoom.y);
    }
    this.finish(style);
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

  toPixels({ x, y }: Vec): Vec {
    return { x: (x - this.corner.x) * this.zoom.x, y: (y - this.corner.y) * this.zoom.y };
  }

  private finish({ colour, width, dashed, alpha = 1 }: Style): void {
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
