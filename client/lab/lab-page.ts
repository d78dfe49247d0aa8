import "./lab.css";
import { steerByGestures } from "../input/camera-gestures.ts";
import { openLab } from "../net/lab-link.ts";
import { el } from "../ui/dom.ts";
import { everyFrame } from "../ui/frames.ts";
import { when } from "../ui/live.ts";
import { languageChoice, translated } from "../ui/widgets.ts";
import { showWorldPage } from "../ui/world-page.ts";
import { Lab } from "./lab.ts";
import { bossPanel } from "./panels/boss-panel.ts";
import { problemNotice, scenarioPanel } from "./panels/scenario-panel.ts";
import { gizmoPanel, toolPanel } from "./panels/tool-panel.ts";
import { listenForShortcuts, transport } from "./panels/transport.ts";
import { trialsPanel } from "./panels/trials-panel.ts";
import { Workbench } from "./workbench.ts";

/** Fills `root` with the Lab. Returns what closes it. */
export function showLab(root: HTMLElement): () => void {
  const visit = new AbortController();
  const overlay = el("canvas.lab-overlay");
  const stage = el("div.lab-stage", overlay);
  void showWorldPage(root, visit.signal, stage, openLab, async ({ link, renderer, signal }) => {
    const bench = new Workbench(link);
    await bench.ready;
    const lab = new Lab(link, bench, renderer, overlay);
    root.append(
      el(
        "main.lab",
        stage,
        translated(() => panels(lab)),
      ),
    );
    overlay.addEventListener("contextmenu", (event) => event.preventDefault());
    steerByGestures(stage, lab.camera, signal, () => !lab.tools.isDrawing);
    listenForShortcuts(lab, signal);
    openDroppedFiles(bench, signal);
    everyFrame(signal, (nowMs, seconds) => lab.drawFrame(nowMs, seconds));
  });
  return () => visit.abort();
}

function panels(lab: Lab): HTMLElement[] {
  const { bench } = lab;
  return [
    transport(lab),
    el("aside.lab-setup", scenarioPanel(bench), toolPanel(lab.tools), gizmoPanel(lab), languageChoice()),
    when(
      () => bench.scenario.units.length > 0,
      () => trialsPanel(lab),
    ),
    when(
      () => bench.scenario.boss !== null,
      () => bossPanel(lab),
    ),
    problemNotice(bench),
  ];
}

function openDroppedFiles(bench: Workbench, signal: AbortSignal): void {
  const drop = (event: DragEvent): void => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (file) void bench.openFile(file);
  };
  addEventListener("dragover", (event) => event.preventDefault(), { signal });
  addEventListener("drop", drop, { signal });
}
