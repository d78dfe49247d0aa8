import { distance, type Vec } from "@nexusfall/shared/math/vec";
import type { ScenarioOf } from "@nexusfall/shared/protocol/scenario";
import type { UnitsView } from "../net/scene.ts";
import { INK } from "./colours.ts";
import { type Brush, EDITS, type EditName, outlinesOf } from "./edits.ts";
import type { Lab } from "./lab.ts";
import type { Pen } from "./pen.ts";

type ToolName = "inspect" | EditName;
export const TOOL_NAMES = ["inspect", ...Object.keys(EDITS)] as ToolName[];

/** A press that wanders further than this is a pan, and a click this near a unit chooses it. */
const CLICK_PIXELS = 5;
const PICK_PIXELS = 24;

/** What the pointer does on the stage: choose a unit, or draw an edit. */
export class Tools {
  name: ToolName = "inspect";
  readonly brush: Brush = { team: "blue", kind: "soldier", hold: false };
  private stroke: Vec[] | null = null;
  private pressedAt: Vec | null = null;

  constructor(
    private readonly lab: Lab,
    surface: HTMLElement,
  ) {
    surface.addEventListener("pointerdown", (event) => {
      if (event.button !== 0 || !event.isPrimary) return;
      surface.setPointerCapture(event.pointerId);
      this.pressedAt = pointIn(event);
      this.stroke = this.name === "inspect" ? null : [lab.camera.toWorld(this.pressedAt)];
    });
    surface.addEventListener("pointermove", (event) => this.stroke?.push(lab.camera.toWorld(pointIn(event))));
    surface.addEventListener("pointerup", (event) => this.release(pointIn(event)));
    surface.addEventListener("lostpointercapture", () => {
      this.stroke = null;
      this.pressedAt = null;
    });
  }

  get isDrawing(): boolean {
    return this.stroke !== null;
  }

  /** Where everything starts, as it would be after the stroke under way. */
  draw(pen: Pen): void {
    if (this.name === "inspect") return;
    const scenario = this.edited(this.lab.bench.scenario);
    const ink = { colour: INK.chosen, width: 1.5, dashed: true, alpha: this.stroke ? 1 : 0.55 };
    pen.rects(outlinesOf(scenario), ink);
    pen.lines(
      scenario.heroes.map((hero) => [hero, ...hero.path]),
      ink,
    );
  }

  private edited(scenario: ScenarioOf): ScenarioOf {
    return this.name !== "inspect" && this.stroke
      ? EDITS[this.name](scenario, this.stroke, this.brush)
      : scenario;
  }

  private release(point: Vec): void {
    const { bench, camera, scene } = this.lab;
    if (this.stroke) bench.edit((scenario) => this.edited(scenario));
    else if (this.pressedAt && distance(point, this.pressedAt) < CLICK_PIXELS) {
      const reach = Math.max(1, PICK_PIXELS / camera.pixelsPerUnit);
      this.lab.chosenUnit = nearestUnit(scene.units, camera.toWorld(point), reach);
    }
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
