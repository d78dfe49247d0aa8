import { LAB_REPORT, type LabSpeed, type LabState, type LabWatch } from "@nexusfall/shared/protocol/lab";
import { type BossTuning, DEFAULT_TUNING } from "@nexusfall/shared/rules/boss";
import type { Scene } from "../net/scene.ts";
import type { WorldLink } from "../net/world-link.ts";
import type { Camera } from "../render/camera.ts";
import type { GameRenderer } from "../render/renderer.ts";
import { drawBossGizmos } from "./boss-gizmos.ts";
import { drawFlow, drawUnitGizmos } from "./crowd-gizmos.ts";
import { frame } from "./framing.ts";
import { Pen } from "./pen.ts";
import { Reports } from "./reports.ts";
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
  private framed = 0;
  private watched = "";
  private watchedAtMs = 0;

  constructor(
    readonly link: WorldLink<LabState>,
    readonly bench: Workbench,
    private readonly renderer: GameRenderer,
    overlay: HTMLCanvasElement,
  ) {
    this.scene = link.sceneAt(performance.now());
    this.camera = renderer.camera;
    this.overlay = new Pen(overlay);
    this.tools = new Tools(this, overlay);
    link.room.onMessage(LAB_REPORT, (report) => this.reports.add(report));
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
    frame(this.camera, this.bench.scenario);
  }

  /** Has `draw` called on this canvas in every frame. */
  sketch(canvas: HTMLCanvasElement, draw: (pen: Pen) => void): HTMLCanvasElement {
    this.sketches.set(new Pen(canvas), draw);
    return canvas;
  }

  drawFrame(nowMs: number, seconds: number): void {
    this.scene = this.link.sceneAt(nowMs);
    this.reports.catchUpWith(this.scene);
    this.renderer.draw(this.scene, this.isPlaying ? seconds * this.speed : 0, []);
    this.drawOverlay();
    for (const [pen, draw] of this.sketches) {
      if (pen.canvas.isConnected) draw(pen);
      else this.sketches.delete(pen);
    }
    this.frameNewScenario();
    this.sendWatch(nowMs);
  }

  private drawOverlay(): void {
    const { overlay, scene, layers } = this;
    const { current, flight } = this.reports;
    overlay.begin(this.camera.view);
    if (current?.round === scene.round) {
      if (current.flow && layers.flow) drawFlow(overlay, current.flow);
      drawUnitGizmos(overlay, current.units, scene.units, this.chosenUnit);
      if (layers.boss) drawBossGizmos(overlay, scene, this.tuning, flight);
    }
    this.tools.draw(overlay);
  }

  /** Only once its world is on screen, since the camera keeps within the arena that it last saw. */
  private frameNewScenario(): void {
    const { opened, openedInRound } = this.bench;
    if (opened === this.framed || this.scene.round === openedInRound) return;
    this.framed = opened;
    this.chosenUnit = null;
    this.fitView();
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
