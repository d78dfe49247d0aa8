import { ConnectionError } from "../net/ending.ts";
import { GameRenderer, NoWebGlError } from "../render/renderer.ts";
import { type Ending, endingCurtain, loadingCurtain } from "./curtain.ts";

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
  if (error instanceof ConnectionError) return error.reason;
  if (error instanceof NoWebGlError) return "noWebGl";
  reportError(error);
  return "loadFailed";
}

/** The start and the end of a page that draws a room's world on `stage`. */
export async function showWorldPage<
  Link extends { leave(): void; onEnd(listener: (reason: Ending) => void): void },
>(
  root: HTMLElement,
  pageSignal: AbortSignal,
  stage: HTMLElement,
  connect: () => Promise<Link>,
  begin: (parts: WorldParts<Link>) => void | Promise<void>,
): Promise<void> {
  const running = new AbortController();
  const { signal } = running;
  pageSignal.addEventListener("abort", () => running.abort());
  const end = (ending: Ending): void => {
    running.abort();
    root.replaceChildren(endingCurtain(ending));
  };

  const curtain = loadingCurtain();
  root.append(stage, curtain);
  try {
    // The renderer comes first, so that a browser that cannot draw takes no seat.
    const renderer = await GameRenderer.create(stage);
    releaseWith(signal, () => renderer.destroy());
    const link = await connect();
    releaseWith(signal, () => link.leave());
    link.onEnd((reason) => signal.aborted || end(reason));
    await begin({ link, renderer, signal, end });
    curtain.remove();
  } catch (error) {
    if (!signal.aborted) end(endingOf(error));
  }
}
