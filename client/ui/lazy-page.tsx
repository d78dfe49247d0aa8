import { type ReadonlySignal, signal } from "@preact/signals";
import type { JSX } from "preact";
import { childOf } from "./abort.ts";
import { mount } from "./mount.ts";
import { loadOtherVersion } from "./other-version.ts";
import { reachServer } from "./reach-server.ts";
import { EndScreen, ReloadButton, WaitScreen } from "./status-screens.tsx";
import { text } from "./text/text.ts";

const PATIENCE_MS = 4000;

/** Fills `root`, and lets go of everything when `signal` aborts. */
export type Page = (root: HTMLElement, signal: AbortSignal) => void;

type Progress = "downloading" | "slow" | "offline" | "failed";

/** Shows a page whose code may still be on its way. */
export async function showLazyPage(
  page: Promise<Page>,
  root: HTMLElement,
  visit: AbortSignal,
): Promise<void> {
  const progress = signal<Progress>("downloading");
  const waiting = childOf(visit);
  mount(<DownloadScreen progress={progress} />, root, waiting.signal);
  const patience = setTimeout(() => {
    progress.value = "slow";
  }, PATIENCE_MS);
  const show = await page.catch(() => null);
  clearTimeout(patience);
  if (show) {
    waiting.abort();
    if (!visit.aborted) show(root, visit);
    return;
  }

  // An update has removed the file, or the link was down. Only a reload helps: browsers remember a failed import.
  const isReachable = await reachServer(visit, () => {
    progress.value = "offline";
  });
  if (isReachable && !loadOtherVersion()) progress.value = "failed";
}

function DownloadScreen({
  progress: { value: progress },
}: {
  progress: ReadonlySignal<Progress>;
}): JSX.Element {
  if (progress === "failed") return <EndScreen ending="loadFailed" />;
  const trouble = { downloading: null, slow: text.slowDownload, offline: text.endings.serverGone }[progress];
  return (
    <WaitScreen doing={text.downloading} trouble={trouble}>
      {progress === "slow" && <ReloadButton />}
    </WaitScreen>
  );
}
