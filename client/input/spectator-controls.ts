import { add, length, scale } from "@nexusfall/shared/math/vec";
import type { Scene } from "../net/scene.ts";
import type { Camera } from "../render/camera.ts";
import { steerByGestures } from "./camera-gestures.ts";
import { gamepad } from "./gamepad.ts";
import { Keyboard, keyName } from "./keyboard.ts";
import { activeMenu } from "./menu-navigation.ts";

/** In the order of their number keys. */
export const CAMERAS = ["director", "hero", "boss", "arena", "free"] as const;
export type CameraKind = (typeof CAMERAS)[number];

const SCREENS_A_SECOND = 1.1;
const DOUBLINGS_A_SECOND = 1.6;

/** The camera, by mouse, touch, keys and gamepad, for as long as the person has no hero. */
export class SpectatorControls {
  private readonly keyboard: Keyboard;

  constructor(
    playfield: HTMLElement,
    private readonly camera: Camera,
    private readonly scene: () => Scene,
    private readonly onNoBoss: () => void,
    signal: AbortSignal,
  ) {
    this.keyboard = new Keyboard(signal);
    steerByGestures(playfield, camera, signal, () => this.enabled);
    const chooseByNumber = (event: KeyboardEvent): void => {
      const kind = CAMERAS.find((_, index) => keyName(event) === `Digit${index + 1}`);
      if (kind && this.enabled && !event.repeat) this.choose(kind);
    };
    addEventListener("keydown", chooseByNumber, { signal });
  }

  private get enabled(): boolean {
    return !this.scene().self && !activeMenu();
  }

  canChoose(kind: CameraKind): boolean {
    return kind !== "boss" || (this.scene().boss?.health ?? 0) > 0;
  }

  /** Choosing `hero` again moves on to the next hero. */
  choose(kind: CameraKind): void {
    const { mode } = this.camera;
    const next = mode.kind === "hero" ? (mode.id + 1) % this.scene().heroes.length : 0;
    if (this.canChoose(kind)) this.camera.mode = kind === "hero" ? { kind, id: next } : { kind };
    else this.onNoBoss();
  }

  /** Call once a frame. */
  steer(seconds: number): void {
    if (!this.canChoose(this.camera.mode.kind)) this.choose("director");
    if (this.enabled) {
      this.roam(seconds);
      const step = Number(gamepad.buttons.wasPressed("RB")) - Number(gamepad.buttons.wasPressed("LB"));
      if (step !== 0) this.cycle(step);
      if (gamepad.buttons.wasPressed("X")) this.choose("hero");
    }
    this.keyboard.endFrame();
  }

  private cycle(step: number): void {
    const kinds = CAMERAS.filter((kind) => this.canChoose(kind));
    this.choose(kinds[(kinds.indexOf(this.camera.mode.kind) + step + kinds.length) % kinds.length]);
  }

  private roam(seconds: number): void {
    const pan = add(this.keyboard.direction, gamepad.left);
    const zoom = this.keyboard.axis("zoomOut", "zoomIn") - gamepad.right.y;
    if (length(pan) > 0) this.camera.panBy(scale(pan, -SCREENS_A_SECOND * innerHeight * seconds));
    if (zoom !== 0)
      this.camera.zoomAt(
        { x: innerWidth / 2, y: innerHeight / 2 },
        2 ** (zoom * DOUBLINGS_A_SECOND * seconds),
      );
  }
}
