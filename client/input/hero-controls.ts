import type { AbilitySlot } from "@nexusfall/shared/content/heroes/abilities";
import { add, angleOf, clampLength, length, subtract, type Vec } from "@nexusfall/shared/math/vec";
import { type HeroInput, NO_INPUT } from "@nexusfall/shared/motion/hero-step";
import { device } from "./device.ts";
import { gamepad, PAD_ABILITIES, PAD_CHOICES } from "./gamepad.ts";
import { KEY_CHOICES, Keyboard } from "./keyboard.ts";
import { activeMenu } from "./menu-navigation.ts";
import { LEFT_BUTTON, Mouse, RIGHT_BUTTON } from "./mouse.ts";
import { type AbilityButton, TouchControls } from "./touch.ts";

/** How far off an ability lands with a stick at rest or at full tilt, and with a thumb's longest drag. */
const AIM_DISTANCE = { stick: 9, drag: 15 };
/** The aim outlasts its stick by this long, so that the thumb can go on to an ability's button. */
const AIM_KEPT_MS = 1200;

/** All that a player asks for in one frame. */
export interface Intent {
  input: HeroInput;
  /** The place in the offer of the upgrade that was just chosen. */
  choice: number | null;
  overview: boolean;
  /** The ability that a thumb is aiming. */
  aiming: { slot: AbilitySlot; aimDistance: number } | null;
}

/** Keyboard, mouse, gamepad and touch, all at once. */
export class HeroControls {
  readonly touch: TouchControls;
  private readonly keyboard: Keyboard;
  private readonly mouse: Mouse;
  private aim = 0;
  private aimDistance = 0;
  private aimedAtMs = -Infinity;

  constructor(playfield: HTMLElement, signal: AbortSignal) {
    this.keyboard = new Keyboard(signal);
    this.mouse = new Mouse(playfield, signal);
    this.touch = new TouchControls(playfield, signal);
  }

  /**
   * Call once a frame, with where the hero is drawn. While a menu is open the hero stands still. `toTarget` is the
   * way to what automatic aim would shoot, which it does unless the player is aiming.
   */
  read(heroOnScreen: Vec | null, pixelsPerUnit: number, toTarget: Vec | null): Intent {
    const intent =
      heroOnScreen && !activeMenu()
        ? this.combine(heroOnScreen, pixelsPerUnit, toTarget)
        : { input: { ...NO_INPUT, aim: this.aim }, choice: null, overview: false, aiming: null };
    this.keyboard.endFrame();
    this.mouse.buttons.endFrame();
    this.touch.endFrame();
    return intent;
  }

  private combine(heroOnScreen: Vec, pixelsPerUnit: number, toTarget: Vec | null): Intent {
    const { keyboard, mouse, touch } = this;
    const move = clampLength([keyboard.direction, gamepad.left, touch.move.tilt].reduce(add), 1);
    const aimStick = add(gamepad.right, touch.aim.tilt);
    const stickFires = length(aimStick) > 0 || touch.aim.pointerId !== null || touch.buttons.isDown("fire");

    if (touch.cast?.pull) this.aimBy(touch.cast.pull, length(touch.cast.pull) * AIM_DISTANCE.drag);
    else if (length(aimStick) > 0) this.aimBy(aimStick, AIM_DISTANCE.stick);
    else if (toTarget && !mouse.buttons.isDown(LEFT_BUTTON)) this.aimBy(toTarget, length(toTarget));
    else if (device.value === "keyboard" && mouse.position) {
      const pointer = subtract(mouse.position, heroOnScreen);
      this.aimBy(pointer, length(pointer) / pixelsPerUnit);
    } else {
      const isFree = !stickFires && !touch.cast && performance.now() - this.aimedAtMs > AIM_KEPT_MS;
      if (isFree && length(move) > 0) this.aim = angleOf(move);
      this.aimDistance = AIM_DISTANCE.stick;
    }

    const { aim, aimDistance } = this;
    const choice = KEY_CHOICES.findIndex(
      (key, place) => keyboard.wasPressed(key) || gamepad.buttons.wasPressed(PAD_CHOICES[place]),
    );
    return {
      input: {
        moveX: move.x,
        moveY: move.y,
        aim,
        aimDistance,
        fire:
          stickFires ||
          toTarget !== null ||
          mouse.buttons.isDown(LEFT_BUTTON) ||
          gamepad.buttons.isDown("RT"),
        dash: this.wants("dash") || mouse.buttons.isDown(RIGHT_BUTTON),
        banner: this.wants("skill"),
        summon: this.wants("ultimate"),
      },
      choice: choice < 0 ? null : choice,
      overview: this.wants("overview"),
      aiming: touch.cast && { slot: touch.cast.slot, aimDistance },
    };
  }

  private aimBy(way: Vec, distance: number): void {
    this.aim = angleOf(way);
    this.aimDistance = distance;
    this.aimedAtMs = performance.now();
  }

  private wants(button: AbilityButton | "overview"): boolean {
    return (
      this.keyboard.isDown(button) ||
      this.touch.buttons.isDown(button) ||
      PAD_ABILITIES[button].some((name) => gamepad.buttons.isDown(name))
    );
  }
}
