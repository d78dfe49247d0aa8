import "./lab.css";
import { BUILD_ID } from "@nexusfall/shared/protocol/build-id";
import { LabState } from "@nexusfall/shared/protocol/lab";
import { LAB_ROOM } from "@nexusfall/shared/protocol/matchmaking";
import { steerByGestures } from "../input/camera-gestures.ts";
import { client, explained } from "../net/matchmaking.ts";
import { WorldLink } from "../net/world-link.ts";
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
  void showWorldPage(root, visit.signal, stage, connect, async ({ link, renderer, signal, end }) => {
    link.room.onLeave(() => signal.aborted || end(link.endReason ?? "serverGone"));
    const bench = new Workbench(link.room);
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

async function connect(): Promise<WorldLink<LabState>> {
  const room = await explained(client.create(LAB_ROOM, { build: BUILD_ID }, LabState));
  const link = new WorldLink(room);
  // A Lab keeps no place for a visitor who drops. The scenario is in the tab, and a reload brings it back.
  room.reconnection.enabled = false;
  return link.ready;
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
