import { type BossTuning, DEFAULT_TUNING } from "@nexusfall/shared/content/boss";
import type { Rect } from "@nexusfall/shared/math/shapes";
import { LAB_REPORT, type LabReport, type LabSpeed, type LabWatch } from "@nexusfall/shared/protocol/lab";
import type { LabLink } from "../net/lab-link.ts";
import type { Scene } from "../net/scene.ts";
import type { Camera } from "../render/camera.ts";
import type { GameRenderer } from "../render/renderer.ts";
import { drawBossGizmos } from "./boss-gizmos.ts";
import { INK } from "./colours.ts";
import { drawFlow, drawUnitGizmos } from "./crowd-gizmos.ts";
import { actionOf, frame } from "./framing.ts";
import { Pen } from "./pen.ts";
import { Reports } from "./reports.ts";
import { SlowMotion } from "./slow-motion.ts";
import { Tools } from "./tools.ts";
import type { Workbench } from "./workbench.ts";

const WATCH_INTERVAL_MS = 100;

/** The Lab as it runs: what is on screen, and what the visitor has chosen to see. */
export class Lab {
  scene: Scene;
  readonly camera: Camera;
  readonly tools: Tools;
  readonly reports = new Reports();
  readonly layers = { allUnits: false, flow: false, boss: true };
  chosenUnit: number | null = null;
  speed: LabSpeed = 1;
  /** The panels' own canvases, each with what draws it. One that has left the page is forgotten. */
  private readonly sketches = new Map<Pen, (pen: Pen) => void>();
  private readonly overlay: Pen;
  private readonly slowMotion = new SlowMotion();
  /** What the camera keeps in view, whatever the docks do, until the visitor takes over. */
  private framed: Rect | null = null;
  private opened = 0;
  private watched = "";
  private watchedAtMs = 0;

  constructor(
    readonly link: LabLink,
    readonly bench: Workbench,
    private readonly renderer: GameRenderer,
    overlay: HTMLCanvasElement,
  ) {
    this.scene = link.sceneAt(performance.now());
    this.camera = renderer.camera;
    this.overlay = new Pen(overlay);
    this.tools = new Tools(this, overlay);
    const takeOver = (): void => {
      this.framed = null;
    };
    for (const gesture of ["pointerdown", "wheel"])
      overlay.addEventListener(gesture, takeOver, { passive: true });
    link.onMessage(LAB_REPORT, (report: LabReport) => this.reports.add(report));
  }

  get tuning(): BossTuning {
    return { ...DEFAULT_TUNING, ...this.bench.scenario.boss?.tuning };
  }

  get isPlaying(): boolean {
    return !this.link.state.paused && !this.link.state.finished;
  }

  togglePlay(): void {
    if (this.link.state.finished) this.bench.send("restart");
    this.bench.send("pause", this.isPlaying);
  }

  setSpeed(speed: LabSpeed): void {
    this.speed = speed;
    this.bench.send("speed", speed);
  }

  fitView(): void {
    this.framed = actionOf(this.bench.scenario);
  }

  /** Has `draw` called on this canvas in every frame. */
  sketch(canvas: HTMLCanvasElement, draw: (pen: Pen) => void): HTMLCanvasElement {
    this.sketches.set(new Pen(canvas), draw);
    return canvas;
  }

  drawFrame(nowMs: number, seconds: number): void {
    const drawnTime = this.scene.time;
    const scene = this.link.sceneAt(nowMs);
    this.scene =
      this.isPlaying && this.speed < 1
        ? this.slowMotion.glide(scene, seconds * this.speed, this.bench.scenario.tickRate)
        : this.slowMotion.stop(scene);
    this.reports.catchUpWith(this.scene);
    this.aimCamera();
    // Animation keeps the world's time, so it pauses, steps and slows with it.
    this.renderer.draw(this.scene, this.scene.time - drawnTime, []);
    this.drawOverlay();
    for (const [pen, draw] of this.sketches) {
      if (pen.canvas.isConnected) draw(pen);
      else this.sketches.delete(pen);
    }
    this.sendWatch(nowMs);
  }

  private drawOverlay(): void {
    const { overlay, scene, layers } = this;
    const { current, flight } = this.reports;
    overlay.begin(this.camera.view);
    if (current?.round === scene.round) {
      if (layers.allUnits) overlay.rects([this.camera.view], { colour: INK.night, alpha: 0.6 });
      if (current.flow && layers.flow) drawFlow(overlay, current.flow);
      drawUnitGizmos(overlay, current.units, scene.units, this.chosenUnit);
      if (layers.boss) drawBossGizmos(overlay, scene, this.tuning, flight);
    }
    this.tools.draw(overlay);
  }

  private aimCamera(): void {
    if (this.opened !== this.bench.opened) {
      this.opened = this.bench.opened;
      this.chosenUnit = 0;
      this.fitView();
    }
    if (this.framed) frame(this.camera, this.framed);
  }

  private sendWatch(nowMs: number): void {
    const { allUnits, flow } = this.layers;
    const watch: LabWatch = { view: this.camera.view, unit: this.chosenUnit, allUnits, flow };
    const watched = JSON.stringify(watch);
    if (watched === this.watched || nowMs - this.watchedAtMs < WATCH_INTERVAL_MS) return;
    this.watched = watched;
    this.watchedAtMs = nowMs;
    this.bench.send("watch", watch);
  }
}
