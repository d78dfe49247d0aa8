import "../ui/match/hud.css";
import type { JSX } from "preact";
import { ConnectionError, type EndReason } from "../net/ending.ts";
import type { Scene } from "../net/scene.ts";
import { childOf } from "../ui/abort.ts";
import { createPlayfield } from "../ui/match/stage.ts";
import { mount } from "../ui/mount.ts";
import { goTo } from "../ui/routes.ts";
import { text } from "../ui/text/text.ts";
import { Button, DefaultButton } from "../ui/widgets/button.tsx";
import { showWorldPage } from "../ui/world-page.tsx";
import { type Replay, type Trouble, troubleOf } from "./replay.ts";
import { wait } from "./retry.ts";
import { Viewer } from "./viewer.ts";
import { ViewerHud } from "./viewer-hud.tsx";
import { words } from "./words.ts";

const LOOK_AGAIN_MS = 10;

/** What a page that is opening a replay can say of how that goes. */
export interface Opening {
  signal: AbortSignal;
  /** Why it is taking long, or null once it no longer is. */
  report(trouble: EndReason | null): void;
  /** There is nothing to show, for a reason that a match's page has words for. */
  end(reason: EndReason): void;
}

interface ViewerPage {
  open(opening: Opening): Promise<Replay>;
  /** Once it is on screen. */
  begin(viewer: Viewer, opening: Opening): void;
  doing(): string;
  isFollower?: boolean;
  /** No interface, for streaming. */
  isClean?: boolean;
}

/** A replay that could not show its first scene. */
class Unplayable extends Error {
  constructor(readonly trouble: Trouble) {
    super(trouble);
  }
}

export async function firstSceneOf(replay: Replay, signal: AbortSignal): Promise<Scene> {
  for (;;) {
    const scene = replay.advance(0);
    if (scene) return scene;
    if (replay.trouble) throw new Unplayable(replay.trouble);
    if (replay.source.index.segments.length === 0 && !replay.source.isRunning) throw new Unplayable("gone");
    await wait(LOOK_AGAIN_MS, signal);
  }
}

/** The start and the end of a page that shows a replay. The renderer starts while the first segment comes. */
export function showViewer(root: HTMLElement, pageSignal: AbortSignal, page: ViewerPage): void {
  const running = childOf(pageSignal);
  const playfield = createPlayfield(page.isClean ?? false);
  const fail = (error: unknown): void => {
    if (running.signal.aborted) return;
    running.abort();
    mount(
      <TroubleScreen trouble={error instanceof Unplayable ? error.trouble : troubleOf(error)} />,
      root,
      pageSignal,
    );
  };

  function connect(signal: AbortSignal) {
    let onEnd = (_: ConnectionError): void => {};
    const opening: Opening = {
      signal,
      report: (trouble) => {
        link.trouble = trouble;
      },
      end: (reason) => onEnd(new ConnectionError(reason)),
    };
    const ready = page.open(opening).then(async (replay) => {
      signal.addEventListener("abort", () => replay.close());
      return { replay, scene: await firstSceneOf(replay, signal) };
    });
    ready.catch((error) => signal.aborted || fail(error));
    const link = {
      opening,
      ready: ready.catch(() => new Promise<never>(() => {})),
      trouble: null as EndReason | null,
      close: () => {},
      onEnd: (listener: typeof onEnd) => {
        onEnd = listener;
      },
    };
    return link;
  }

  void showWorldPage(
    root,
    running.signal,
    playfield,
    connect,
    async ({ link, renderer, signal }) => {
      const { replay, scene } = await link.ready;
      const viewer = new Viewer({ renderer, playfield, signal }, replay, scene, fail);
      if (!page.isClean)
        mount(<ViewerHud viewer={viewer} isFollower={page.isFollower ?? false} />, root, signal);
      page.begin(viewer, link.opening);
    },
    { doing: page.doing },
  );
}

function TroubleScreen({ trouble }: { trouble: Trouble }): JSX.Element {
  return (
    <div class="status-screen centred" data-menu>
      <img src="icon.svg" alt="" />
      <h2>{words().cannotPlay}</h2>
      <p role="alert">{words().troubles[trouble]}</p>
      <div class="row">
        <DefaultButton onClick={() => goTo("/replay")}>{words().replays}</DefaultButton>
        <Button onClick={() => goTo("/")}>{text.frontPage}</Button>
      </div>
    </div>
  );
}
