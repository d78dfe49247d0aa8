import { signal } from "@preact/signals";
import { keysOf } from "../input/bindings.ts";
import { gamepad } from "../input/gamepad.ts";
import { activeMenu } from "../input/menu-navigation.ts";
import { SpectatorControls } from "../input/spectator-controls.ts";
import type { Scene } from "../net/scene.ts";
import type { Camera } from "../render/camera.ts";
import type { Minimap } from "../render/minimap.ts";
import type { GameRenderer } from "../render/renderer.ts";
import { childOf } from "../ui/abort.ts";
import { COMFORTS, comforts } from "../ui/comforts.ts";
import { everyFrame } from "../ui/frames.ts";
import { News } from "../ui/match/news.ts";
import { seatsOf } from "../ui/match/seats.ts";
import { ShareLinks } from "../ui/match/share-links.ts";
import type { Speaker } from "../ui/match/speaker.ts";
import { keepScreenAwake } from "../ui/match/wake-lock.ts";
import { text } from "../ui/text/text.ts";
import { Remote } from "./remote.ts";
import type { Replay } from "./replay.ts";
import type { Stage } from "./stage.ts";

declare global {
  interface Window {
    /** The replay on screen, for the browser's console and for tests. */
    nexusfallReplay?: Viewer;
  }
}

interface Parts {
  renderer: GameRenderer;
  playfield: HTMLElement;
  speaker: Speaker;
  signal: AbortSignal;
  /** A scene could not be drawn. */
  onError(error: unknown): void;
}

/** A replay in a page of its own. It runs the frame loop, and holds all that the HUD reads. */
export class Viewer implements Stage {
  readonly playfield: HTMLElement;
  readonly camera: Camera;
  readonly spectating: SpectatorControls;
  readonly speaker: Speaker;
  readonly shareLinks: ShareLinks;
  readonly signal: AbortSignal;
  readonly news = new News();
  readonly remote;
  readonly showsScoreboard = signal(false);
  readonly showsSettings = signal(false);
  /** There while the HUD shows one. */
  minimap: Minimap | null = null;
  private round!: AbortController;

  /** `scene` is the replay's first. */
  constructor(
    private readonly parts: Parts,
    replay: Replay,
    public scene: Scene,
  ) {
    const { renderer, playfield, speaker, signal: page } = parts;
    this.playfield = playfield;
    this.camera = renderer.camera;
    this.speaker = speaker;
    this.signal = page;
    this.shareLinks = new ShareLinks("", page);
    const sayNoBoss = (): void => this.news.notify(() => text.noBoss);
    this.spectating = new SpectatorControls(playfield, this.camera, () => this.scene, sayNoBoss, page);
    this.remote = signal(this.remoteFor(replay));
    window.nexusfallReplay = this;
    page.addEventListener("abort", () => delete window.nexusfallReplay);
    addEventListener("keydown", (event) => this.takeKey(event), { signal: page });
    keepScreenAwake(page);
    everyFrame(page, (_, seconds) => {
      try {
        this.frame(seconds);
      } catch (error) {
        parts.onError(error);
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
    const { renderer } = this.parts;
    const scene = shown.advance(seconds) ?? this.scene;
    // On a slow device, drawing the old picture again would hold up the new one.
    if (shown.isJumping) {
      this.remote.value.update();
      return;
    }
    const seats = seatsOf(shown);
    this.scene = scene;
    for (const name of COMFORTS) renderer[name] = comforts[name].value;
    this.spectating.steer(seconds);
    renderer.draw(
      scene,
      seconds,
      seats.map(({ name }) => name),
    );
    this.speaker.sound.play(scene, camera.view);
    this.minimap?.draw(scene, camera.view);
    this.news.report(scene, shown.state, seats, true, seconds);
    this.remote.value.update();
    if (gamepad.buttons.wasPressed("Back")) this.toggleScoreboard();
    if (gamepad.buttons.wasPressed("Start") && !activeMenu()) this.remote.value.dialog.value = "help";
  }
}
