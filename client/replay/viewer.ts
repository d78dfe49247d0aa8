import { signal } from "@preact/signals";
import { keysOf } from "../input/bindings.ts";
import { gamepad } from "../input/gamepad.ts";
import { activeMenu } from "../input/menu-navigation.ts";
import type { Scene } from "../net/scene.ts";
import { childOf } from "../ui/abort.ts";
import { everyFrame } from "../ui/frames.ts";
import { seatsOf } from "../ui/match/seats.ts";
import { Stage, type StageParts } from "../ui/match/stage.ts";
import { Remote } from "./remote.ts";
import type { Replay } from "./replay.ts";

declare global {
  interface Window {
    /** The replay on screen, for the browser's console and for tests. */
    nexusfallReplay?: Viewer;
  }
}

/** A replay in a page of its own. It runs the frame loop, and holds all that the HUD reads. */
export class Viewer extends Stage {
  readonly remote;
  readonly showsScoreboard = signal(false);
  readonly showsSettings = signal(false);
  private round!: AbortController;

  /** `scene` is the replay's first. `onError` is told of a scene that could not be drawn. */
  constructor(parts: StageParts, replay: Replay, scene: Scene, onError: (error: unknown) => void) {
    super(parts, scene);
    const { signal: page } = parts;
    this.remote = signal(this.remoteFor(replay));
    window.nexusfallReplay = this;
    page.addEventListener("abort", () => delete window.nexusfallReplay);
    addEventListener("keydown", (event) => this.takeKey(event), { signal: page });
    everyFrame(page, (_, seconds) => {
      try {
        this.frame(seconds);
      } catch (error) {
        onError(error);
      }
    });
  }

  get shown(): Replay {
    return this.remote.value.replay;
  }

  /** Goes on to another round, which has shown its first scene. */
  show(replay: Replay): void {
    this.round.abort();
    this.remote.value = this.remoteFor(replay);
  }

  toggleScoreboard(): void {
    this.showsScoreboard.value = !this.showsScoreboard.value;
  }

  private remoteFor(replay: Replay): Remote {
    this.round = childOf(this.signal);
    this.round.signal.addEventListener("abort", () => replay.close());
    return new Remote(replay, this, this.round.signal);
  }

  private takeKey({ code, repeat }: KeyboardEvent): void {
    if (keysOf("scoreboard").includes(code) && !repeat && !activeMenu()) this.toggleScoreboard();
  }

  private frame(seconds: number): void {
    const { shown, camera } = this;
    const scene = shown.advance(seconds) ?? this.scene;
    // On a slow device, drawing the old picture again would hold up the new one.
    if (shown.isJumping) {
      this.remote.value.update();
      return;
    }
    const seats = seatsOf(shown);
    this.scene = scene;
    this.present(seats, seconds);
    this.minimap?.draw(scene, camera.view);
    this.news.report(scene, shown.state, seats, true, seconds);
    this.remote.value.update();
    if (gamepad.buttons.wasPressed("Back")) this.toggleScoreboard();
    if (gamepad.buttons.wasPressed("Start") && !activeMenu()) this.remote.value.dialog.value = "help";
  }
}
