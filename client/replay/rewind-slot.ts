import { signal } from "@preact/signals";
import type { MatchLink } from "../net/match-link.ts";
import type { Scene } from "../net/scene.ts";
import { childOf } from "../ui/abort.ts";
import type { Stage } from "../ui/match/stage.ts";
import type { Rewind, Rewinding } from "./rewind.ts";

/** Where a match keeps its `Rewinding`. It is all of replays that a player downloads: the rest comes once they watch. */
export class RewindSlot {
  readonly current = signal<Rewinding | null>(null);
  private id = "";
  private round: AbortController | undefined;

  constructor(
    private readonly link: MatchLink,
    private readonly stage: Stage,
  ) {}

  /** The replay, while its picture is the one on screen. */
  get past(): Rewind | null {
    const replay = this.current.peek()?.replay;
    return replay?.shown ? replay : null;
  }

  /** The spectator is looking back or sharing, so the results and the next round must wait. */
  get isInUse(): boolean {
    return this.past !== null || (this.current.peek()?.isBusy() ?? false);
  }

  /** Call once a frame, with the socket's scene. Gives the one to draw. */
  sceneFor(live: Scene, seconds: number): Scene {
    const isWatching = this.link.heroId === null;
    const id = isWatching ? this.link.state.recording : "";
    if (id !== this.id && !(isWatching && this.isInUse)) this.open(id);
    const current = this.current.peek();
    current?.update();
    return current?.replay.lookBack(live, seconds) ?? live;
  }

  private open(id: string): void {
    this.id = id;
    this.round?.abort();
    this.current.value = null;
    if (!id) return;
    this.round = childOf(this.stage.signal);
    const { signal } = this.round;
    import("./open-rewind.tsx")
      .then(({ openRewind }) => openRewind(id, this.link, this.stage, signal))
      .then((rewinding) => {
        if (!signal.aborted) this.current.value = rewinding;
      })
      // Without it, a spectator has the plain bar, and the match goes on.
      .catch(() => {});
  }
}
