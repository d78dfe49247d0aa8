import "./lab.css";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { steerByGestures } from "../input/camera-gestures.ts";
import { openLab } from "../net/lab-link.ts";
import { onFileDropped } from "../ui/files.ts";
import { everyFrame } from "../ui/frames.ts";
import { mount } from "../ui/mount.ts";
import { LanguageButton } from "../ui/widgets/language-choice.tsx";
import { showWorldPage } from "../ui/world-page.tsx";
import { Lab } from "./lab.ts";
import { BossPanel } from "./panels/boss-panel.tsx";
import { GizmoPanel } from "./panels/gizmo-panel.tsx";
import { Notices } from "./panels/notices.tsx";
import { PlaybackBar } from "./panels/playback-bar.tsx";
import { ScenarioPanel } from "./panels/scenario-panel.tsx";
import { ToolPanel } from "./panels/tool-panel.tsx";
import { TrialsPanel } from "./panels/trials-panel.tsx";
import { listenForShortcuts } from "./shortcuts.ts";

export function showLab(root: HTMLElement, pageSignal: AbortSignal): void {
  // The renderer starts on these before there is a Lab to build panels for.
  const world = Object.assign(document.createElement("div"), { className: "lab-world" });
  const overlay = Object.assign(document.createElement("canvas"), { className: "lab-overlay" });
  world.append(overlay);
  overlay.addEventListener("contextmenu", (event) => event.preventDefault());

  void showWorldPage(root, pageSignal, world, openLab, async ({ link, renderer, signal }) => {
    const lab = new Lab(link, renderer, overlay);
    await lab.editor.ready;
    signal.throwIfAborted();
    everyFrame(signal, (nowMs, seconds) => lab.drawFrame(nowMs, seconds));
    mount(<LabPage lab={lab} world={world} />, root, signal);
    steerByGestures(world, lab.camera, signal, () => !lab.tools.isDrawing);
    listenForShortcuts(lab, signal);
    onFileDropped((file) => lab.editor.openFile(file), signal);
  });
}

function LabPage({ lab, world }: { lab: Lab; world: HTMLElement }): JSX.Element {
  const { units, boss } = lab.editor.scenario;
  return (
    <main class="lab">
      <PlaybackBar lab={lab} />
      <Viewport world={world} />
      <aside class="lab-setup">
        <ScenarioPanel editor={lab.editor} />
        <ToolPanel tools={lab.tools} />
        <GizmoPanel lab={lab} />
        <LanguageButton />
      </aside>
      {units.length > 0 && <TrialsPanel lab={lab} />}
      {boss && <BossPanel lab={lab} />}
      <Notices lab={lab} />
    </main>
  );
}

function Viewport({ world }: { world: HTMLElement }): JSX.Element {
  const viewport = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => viewport.current?.append(world), [world]);
  return <div class="lab-viewport" ref={viewport} />;
}
