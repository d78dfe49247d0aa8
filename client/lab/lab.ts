import {
  LAB_REPORT,
  LAB_VERDICT,
  type LabReport,
  type LabVerdict,
  type LabWatch,
} from "@nexusfall/shared/protocol/lab";
import { signal } from "@preact/signals";
import type { LabLink } from "../net/lab-link.ts";
import type { Scene } from "../net/scene.ts";
import type { Camera } from "../render/camera.ts";
import type { GameRenderer } from "../render/renderer.ts";
import { loadWork, saveWork } from "./autosave.ts";
import { drawBossGizmos } from "./boss-gizmos.ts";
import { INK } from "./colours.ts";
import type { SendCommand } from "./commands.ts";
import { drawFlow, drawUnitGizmos } from "./crowd-gizmos.ts";
import { Framing } from "./framing.ts";
import { Painter } from "./painter.ts";
import { PointerTools } from "./pointer-tools.ts";
import { Reports } from "./reports.ts";
import { RunControls } from "./run-controls.ts";
import { ScenarioEditor } from "./scenario-editor.ts";
import { SlowMotion } from "./slow-motion.ts";
import { outlineAbsentWalls } from "./wall-outlines.ts";

const WATCH_INTERVAL_MS = 100;

/** The Lab as it runs. It draws the world, and holds all that the panels read. */
export class Lab {
  scene: Scene;
  reports = new Reports();
  readonly camera: Camera;
  readonly editor: ScenarioEditor;
  readonly run: RunControls;
  readonly tools: PointerTools;
  readonly layers = signal({ allUnits: false, flow: false, boss: true });
  /** The room that has been set up with the scenario. */
  private roomId: string;
  /** A new room is sent nothing before it is set up, or it would answer one edit twice. */
  private readonly send: SendCommand = (name, payload) => {
    if (this.link.roomId === this.roomId) this.link.send(name, payload);
  };
  private readonly overlay: Painter;
  private readonly framing: Framing;
  private readonly slowMotion = new SlowMotion();
  private framedOpenCount = 0;
  private sentWatch = "";
  private sentWatchAtMs = 0;

  constructor(
    readonly link: LabLink,
    private readonly renderer: GameRenderer,
    overlay: HTMLCanvasElement,
  ) {
    this.roomId = link.roomId;
    this.scene = link.sceneAt(performance.now());
    this.camera = renderer.camera;
    this.editor = new ScenarioEditor(this.send, loadWork(), saveWork);
    this.run = new RunControls(link, this.send);
    this.tools = new PointerTools(overlay, this.camera, this.editor, () => this.scene.units);
    this.overlay = new Painter(overlay);
    this.framing = new Framing(this.camera);
    for (const gesture of ["pointerdown", "wheel"])
      overlay.addEventListener(gesture, () => this.framing.handOver(), { passive: true });
    link.onMessage(LAB_VERDICT, (verdict: LabVerdict) => this.editor.takeVerdict(verdict));
    link.onMessage(LAB_REPORT, (report: LabReport) => this.reports.add(report));
    link.onRejoin(() => this.setUpNewRoom());
  }

  get isReconnecting(): boolean {
    return this.link.status === "reconnecting" || this.link.roomId !== this.roomId;
  }

  fitView(): void {
    this.framing.fit(this.editor.draft);
  }

  drawFrame(nowMs: number, seconds: number): void {
    const drawnTime = this.scene.time;
    const scene = this.link.sceneAt(nowMs);
    const speed = this.run.speed.value;
    this.scene =
      this.run.isPlaying && speed < 1
        ? this.slowMotion.glide(scene, seconds * speed, this.editor.scenario.tickRate)
        : this.slowMotion.stop(scene);
    this.reports.catchUpWith(this.scene);
    this.aimCamera();
    // Animation keeps the world's time, so it pauses, steps and slows with it.
    this.renderer.draw(this.scene, this.scene.time - drawnTime, []);
    this.drawOverlay();
    this.sendWatch(nowMs);
  }

  private setUpNewRoom(): void {
    this.roomId = this.link.roomId;
    this.reports = new Reports();
    this.sentWatch = "";
    this.run.resend();
    this.editor.resend();
  }

  private drawOverlay(): void {
    const { overlay, scene } = this;
    const layers = this.layers.value;
    const { current, flight } = this.reports;
    overlay.begin(this.camera.view);
    outlineAbsentWalls(overlay, scene);
    if (current?.round === scene.round) {
      if (layers.allUnits) overlay.rects([this.camera.view], { colour: INK.night, alpha: 0.6 });
      if (current.flow && layers.flow) drawFlow(overlay, current.flow);
      drawUnitGizmos(overlay, current.units, scene.units, this.tools.inspectedUnit);
      if (layers.boss) drawBossGizmos(overlay, scene, this.editor.tuning, flight);
    }
    this.tools.draw(overlay);
  }

  private aimCamera(): void {
    const { openCount } = this.editor.draft;
    if (openCount !== this.framedOpenCount) {
      this.framedOpenCount = openCount;
      this.tools.inspectedUnit = 0;
      this.fitView();
    }
    this.framing.update();
  }

  /** Tells the room what its reports must cover. */
  private sendWatch(nowMs: number): void {
    const { allUnits, flow } = this.layers.value;
    const watch: LabWatch = { view: this.camera.view, unit: this.tools.inspectedUnit, allUnits, flow };
    const asText = JSON.stringify(watch);
    if (asText === this.sentWatch || nowMs - this.sentWatchAtMs < WATCH_INTERVAL_MS) return;
    this.sentWatch = asText;
    this.sentWatchAtMs = nowMs;
    this.send("watch", watch);
  }
}
