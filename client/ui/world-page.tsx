import type { WorldState } from "@nexusfall/shared/protocol/world-state";
import type { JSX } from "preact";
import type { EndReason } from "../net/ending.ts";
import type { WorldLink } from "../net/world-link.ts";
import type { GameRenderer } from "../render/renderer.ts";
import { NoWebGlError, takeRenderer } from "../render/startup.ts";
import { childOf, releaseWith } from "./abort.ts";
import { mount } from "./mount.ts";
import { loadOtherVersion } from "./other-version.ts";
import { polled } from "./polled.ts";
import { type Ending, EndScreen, WaitScreen } from "./status-screens.tsx";
import { text } from "./text/text.ts";

interface RoomLink extends Pick<WorldLink<WorldState>, "close" | "onEnd" | "trouble"> {
  ready: Promise<unknown>;
  /** Gives up a seat, in a room that has them. */
  leave?(): void;
}

export interface WorldParts<Link> {
  link: Link;
  renderer: GameRenderer;
  /** Aborts when the visitor leaves or the link ends. The link and the renderer are let go with it. */
  signal: AbortSignal;
}

interface Extras {
  /** What is said while the link is being made. */
  doing?: () => string;
  /** Says whether it has put another page in the place of one that has ended so. */
  takeOver?: (ending: Ending) => boolean;
}

/** The start and the end of a page that draws a room's world in `host`. */
export async function showWorldPage<Link extends RoomLink>(
  root: HTMLElement,
  pageSignal: AbortSignal,
  host: HTMLElement,
  connect: (signal: AbortSignal) => Link | Promise<Link>,
  begin: (parts: WorldParts<Link>) => void | Promise<void>,
  { doing = () => text.connecting, takeOver }: Extras = {},
): Promise<void> {
  const running = childOf(pageSignal);
  const { signal } = running;
  const joining = childOf(signal);
  const end = (ending: Ending): void => {
    running.abort();
    if (!takeOver?.(ending)) mount(<EndScreen ending={ending} />, root, pageSignal);
  };

  let link: Link | undefined;
  root.append(host);
  releaseWith(signal, () => host.remove());
  mount(
    <JoinScreen doing={doing} trouble={() => link?.trouble} onBack={() => link?.leave?.()} />,
    root,
    joining.signal,
  );
  try {
    const startup = takeRenderer();
    releaseWith(
      signal,
      () =>
        void startup.ready.then(
          (renderer) => renderer.destroy(),
          () => {},
        ),
    );
    // A browser that cannot draw takes no seat. The rest of the renderer starts while the link does.
    await startup.webGl;
    signal.throwIfAborted();
    link = await connect(signal);
    releaseWith(signal, () => link?.close());
    link.onEnd(({ reason, process }) => {
      end(reason);
      if (reason === "newVersion") loadOtherVersion(process);
    });
    const [renderer] = await Promise.all([startup.ready, link.ready]);
    signal.throwIfAborted();
    renderer.attach(host);
    await begin({ link, renderer, signal });
    joining.abort();
  } catch (error) {
    if (!signal.aborted) end(endingOf(error));
  }
}

function JoinScreen(props: {
  doing: () => string;
  trouble: () => EndReason | null | undefined;
  onBack: () => void;
}): JSX.Element {
  const trouble = polled(props.trouble);
  return (
    <WaitScreen
      doing={polled(props.doing)}
      trouble={trouble ? text.endings[trouble] : null}
      onBack={props.onBack}
    />
  );
}

function endingOf(error: unknown): Ending {
  if (error instanceof NoWebGlError) return "noWebGl";
  reportError(error);
  return "loadFailed";
}
