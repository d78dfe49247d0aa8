import { signal } from "@preact/signals";
import type { Sound } from "../../audio/sound.ts";
import { SpectatorControls } from "../../input/spectator-controls.ts";
import type { Scene } from "../../net/scene.ts";
import type { Camera } from "../../render/camera.ts";
import type { Aiming } from "../../render/layers/aim-preview.ts";
import type { Minimap } from "../../render/minimap.ts";
import type { GameRenderer } from "../../render/renderer.ts";
import { COMFORTS, comforts } from "../comforts.ts";
import { text } from "../text/text.ts";
import { LONG_NOTICE_SECONDS, News } from "./news.ts";
import { pageSound } from "./page-sound.ts";
import type { MatchView, Seat } from "./seats.ts";
import { ShareLinks } from "./share-links.ts";
import { keepScreenAwake } from "./wake-lock.ts";

/** Opening the audio device blocks the page, so the picture comes first. */
const SILENT_FRAMES = 3;

export interface StageParts {
  renderer: GameRenderer;
  playfield: HTMLElement;
  signal: AbortSignal;
}

/** The element that holds the canvas, and takes the mouse and the thumbs. */
export function createPlayfield(isClean: boolean): HTMLElement {
  const playfield = Object.assign(document.createElement("div"), { className: "playfield" });
  playfield.setAttribute("aria-hidden", "true");
  playfield.toggleAttribute("data-clean", isClean);
  return playfield;
}

/** A battle on screen, live or recorded: its picture, sound, camera and news. */
export abstract class Stage {
  readonly playfield: HTMLElement;
  readonly camera: Camera;
  readonly signal: AbortSignal;
  readonly spectating: SpectatorControls;
  readonly sound: Sound;
  readonly shareLinks: ShareLinks;
  readonly news = new News();
  /** What moves with the picture reads this. */
  readonly framesDrawn = signal(0);
  /** There while the HUD shows one. */
  minimap: Minimap | null = null;
  /** The match as the picture has it. */
  abstract readonly shown: MatchView;
  private readonly renderer: GameRenderer;

  constructor(
    { renderer, playfield, signal }: StageParts,
    public scene: Scene,
    roomId = "",
  ) {
    this.renderer = renderer;
    this.playfield = playfield;
    this.camera = renderer.camera;
    this.signal = signal;
    const sayNoBoss = (): void => this.news.notify(() => text.noBoss);
    this.spectating = new SpectatorControls(playfield, this.camera, () => this.scene, sayNoBoss, signal);
    this.sound = pageSound(signal);
    this.shareLinks = new ShareLinks(roomId, signal);
    keepScreenAwake(signal);
    // The replay bar, the music and the QR code come later. Only a reload helps: browsers remember a failed import.
    const sayLoadFailed = (): void => this.news.notify(() => text.endings.loadFailed, LONG_NOTICE_SECONDS);
    addEventListener("vite:preloadError", sayLoadFailed, { signal });
  }

  /** Draws and sounds `scene`. Call once a frame. */
  protected present(seats: Seat[], seconds: number, aiming: Aiming | null = null): void {
    const { renderer, scene, sound } = this;
    for (const name of COMFORTS) renderer[name] = comforts[name].value;
    this.spectating.steer(seconds);
    const names = seats.map(({ name }) => name);
    renderer.draw(scene, seconds, names, aiming);
    // The click that led here may count as a gesture, and streaming software needs none.
    if (this.framesDrawn.value++ === SILENT_FRAMES) sound.resume();
    sound.play(scene, this.camera.view);
  }
}
