import type { WorldState } from "@nexusfall/shared/protocol/world-state";
import type { WorldLink } from "../net/world-link.ts";
import { GameRenderer, NoWebGlError } from "../render/renderer.ts";
import { type Ending, endingCurtain, loadingCurtain } from "./curtain.ts";
import { loadOtherVersion } from "./other-version.ts";

export interface WorldParts<Link> {
  link: Link;
  renderer: GameRenderer;
  /** Aborts when the visitor leaves or `end` is called. The link and the renderer are let go with it. */
  signal: AbortSignal;
  /** Replaces the page with the reason. */
  end: (ending: Ending) => void;
}

/** Runs `release` when `signal` aborts. If it already has, runs it at once and throws. */
function releaseWith(signal: AbortSignal, release: () => void): void {
  if (signal.aborted) release();
  signal.throwIfAborted();
  signal.addEventListener("abort", release);
}

function endingOf(error: unknown): Ending {
  if (error instanceof NoWebGlError) return "noWebGl";
  reportError(error);
  return "loadFailed";
}

/** The start and the end of a page that draws a room's world on `stage`. */
export async function showWorldPage<
  Link extends Pick<WorldLink<WorldState>, "close" | "onEnd" | "trouble"> & { ready: Promise<unknown> },
>(
  root: HTMLElement,
  pageSignal: AbortSignal,
  stage: HTMLElement,
  connect: (signal: AbortSignal) => Link | Promise<Link>,
  begin: (parts: WorldParts<Link>) => void | Promise<void>,
): Promise<void> {
  const running = new AbortController();
  const { signal } = running;
  pageSignal.addEventListener("abort", () => running.abort());
  const end = (ending: Ending): void => {
    running.abort();
    root.replaceChildren(endingCurtain(ending));
  };

  let joining: Link | undefined;
  const curtain = loadingCurtain(() => joining?.trouble ?? null);
  root.append(stage, curtain);
  try {
    // The renderer comes first, so that a browser that cannot draw takes no seat.
    const renderer = await GameRenderer.create(stage);
    releaseWith(signal, () => renderer.destroy());
    const link = await connect(signal);
    releaseWith(signal, () => link.close());
    joining = link;
    link.onEnd(({ reason, process }) => {
      if (reason === "newVersion" && loadOtherVersion(process)) running.abort();
      else end(reason);
    });
    await link.ready;
    await begin({ link, renderer, signal, end });
    curtain.remove();
  } catch (error) {
    if (!signal.aborted) end(endingOf(error));
  }
}
