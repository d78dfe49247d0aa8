import { distance, type Vec } from "@nexusfall/shared/math/vec";
import type { Scenario } from "@nexusfall/shared/protocol/scenario";
import { signal } from "@preact/signals";
import type { UnitsView } from "../net/scene.ts";
import type { Camera } from "../render/camera.ts";
import { INK } from "./colours.ts";
import { type Brush, EDITS, type EditName } from "./edits.ts";
import { CLICK_REACH, eraseUnit } from "./eraser.ts";
import { outlinesOf } from "./outlines.ts";
import type { Painter } from "./painter.ts";
import type { ScenarioEditor } from "./scenario-editor.ts";

type ToolName = "inspect" | EditName;
export const TOOL_NAMES = ["inspect", ...Object.keys(EDITS)] as ToolName[];

/** A press that wanders further than this is a drag. */
const CLICK_PIXELS = 5;
/** A click this near a unit inspects it. */
const INSPECT_PIXELS = 24;

interface Press {
  pointerId: number;
  /** In CSS pixels. */
  start: Vec;
  /** In world units. It has one point for as long as the press is a click. */
  stroke: Vec[];
}

/** What the pointer does on the world: choose a unit, or draw an edit. */
export class PointerTools {
  readonly tool = signal<ToolName>("inspect");
  readonly brush = signal<Brush>({ team: "blue", kind: "soldier", hold: false, prop: "keg" });
  inspectedUnit: number | null = null;
  private press: Press | null = null;

  constructor(
    surface: HTMLElement,
    private readonly camera: Camera,
    private readonly editor: ScenarioEditor,
    private readonly units: () => UnitsView,
  ) {
    surface.addEventListener("pointerdown", (event) => {
      // A second finger makes a pinch, and what the first had begun is dropped.
      this.press = null;
      if (event.button !== 0 || !event.isPrimary) return;
      surface.setPointerCapture(event.pointerId);
      const start = pointIn(event);
      this.press = { pointerId: event.pointerId, start, stroke: [camera.toWorld(start)] };
    });
    surface.addEventListener("pointermove", (event) => this.extend(event));
    surface.addEventListener("pointerup", (event) => {
      this.extend(event);
      if (this.press?.pointerId === event.pointerId) this.finish(this.press.stroke);
    });
    surface.addEventListener("lostpointercapture", () => {
      this.press = null;
    });
  }

  get isDrawing(): boolean {
    return this.press !== null && this.tool.value !== "inspect";
  }

  /** Outlines where everything starts, as it would be after the stroke under way. */
  draw(painter: Painter): void {
    const tool = this.tool.value;
    if (tool === "inspect") return;
    const scenario = this.press ? this.edited(tool, this.press.stroke) : this.editor.scenario;
    const style = { colour: INK.chosen, width: 1.5, dashed: true, alpha: this.press ? 1 : 0.55 };
    painter.rects(outlinesOf(scenario), style);
    painter.lines(
      scenario.heroes.map((hero) => [hero, ...hero.path]),
      style,
    );
  }

  private extend(event: PointerEvent): void {
    if (this.press?.pointerId !== event.pointerId) return;
    const { start, stroke } = this.press;
    const point = pointIn(event);
    if (stroke.length > 1 || distance(point, start) >= CLICK_PIXELS) stroke.push(this.camera.toWorld(point));
  }

  private finish(stroke: Vec[]): void {
    const tool = this.tool.value;
    if (tool !== "inspect") this.editor.edit(this.edited(tool, stroke));
    else if (stroke.length === 1) {
      const reach = Math.max(1, INSPECT_PIXELS / this.camera.pixelsPerUnit);
      this.inspectedUnit = nearestUnit(this.units(), stroke[0], reach);
    }
  }

  private edited(tool: EditName, stroke: Vec[]): Scenario {
    const { scenario } = this.editor;
    const clicked = tool === "erase" && stroke.length === 1 ? this.unitNowAt(stroke[0]) : null;
    return clicked === null ? EDITS[tool](scenario, stroke, this.brush.value) : eraseUnit(scenario, clicked);
  }

  /** It may have marched from where it starts. Until an edit has reached the screen, the ids there are stale. */
  private unitNowAt(point: Vec): number | null {
    const units = this.units();
    const count = this.editor.scenario.units.reduce((sum, { rows, columns }) => sum + rows * columns, 0);
    return units.slots === count ? nearestUnit(units, point, CLICK_REACH) : null;
  }
}

function pointIn({ offsetX, offsetY }: PointerEvent): Vec {
  return { x: offsetX, y: offsetY };
}

function nearestUnit({ slots, alive, x, y }: UnitsView, point: Vec, reach: number): number | null {
  let nearest: number | null = null;
  let least = reach;
  for (let id = 0; id < slots; id++) {
    const gap = distance({ x: x[id], y: y[id] }, point);
    if (!alive[id] || gap >= least) continue;
    nearest = id;
    least = gap;
  }
  return nearest;
}
