import { add, angleOf, clampLength, length, subtract, type Vec } from "@nexusfall/shared/math/vec";
import { type HeroInput, NO_INPUT } from "@nexusfall/shared/motion/hero-step";
import { device } from "./device.ts";
import { gamepad, PAD_ABILITIES } from "./gamepad.ts";
import { Keyboard } from "./keyboard.ts";
import { activeMenu } from "./menu-navigation.ts";
import { LEFT_BUTTON, Mouse, RIGHT_BUTTON } from "./mouse.ts";
import { type Ability, TouchControls } from "./touch.ts";

/** Keyboard, mouse, gamepad and touch, all at once, as one `HeroInput`. */
export class HeroControls {
  readonly touch: TouchControls;
  private readonly keyboard: Keyboard;
  private readonly mouse: Mouse;
  private aim = 0;

  constructor(playfield: HTMLElement, signal: AbortSignal) {
    this.keyboard = new Keyboard(signal);
    this.mouse = new Mouse(playfield, signal);
    this.touch = new TouchControls(playfield, signal);
  }

  /** Call once a frame, with where the hero is drawn. While a menu is open the hero stands still. */
  read(heroOnScreen: Vec | null): HeroInput {
    const input = heroOnScreen && !activeMenu() ? this.combine(heroOnScreen) : { ...NO_INPUT, aim: this.aim };
    this.keyboard.endFrame();
    this.mouse.buttons.endFrame();
    this.touch.buttons.endFrame();
    return input;
  }

  private combine(heroOnScreen: Vec): HeroInput {
    const { keyboard, mouse, touch } = this;
    const move = clampLength([keyboard.direction, gamepad.left, touch.move.tilt].reduce(add), 1);
    const aimStick = add(gamepad.right, touch.aim.tilt);
    const stickFires = length(aimStick) > 0 || touch.aim.pointerId !== null || touch.buttons.isDown("fire");

    if (length(aimStick) > 0) this.aim = angleOf(aimStick);
    else if (device.value === "keyboard" && mouse.position)
      this.aim = angleOf(subtract(mouse.position, heroOnScreen));
    else if (!stickFires && length(move) > 0) this.aim = angleOf(move);

    return {
      moveX: move.x,
      moveY: move.y,
      aim: this.aim,
      fire: stickFires || mouse.buttons.isDown(LEFT_BUTTON) || gamepad.buttons.isDown("RT"),
      dash: this.wants("dash") || mouse.buttons.isDown(RIGHT_BUTTON),
      banner: this.wants("banner"),
      summon: this.wants("summon"),
    };
  }

  private wants(ability: Ability): boolean {
    return (
      this.keyboard.isDown(ability) ||
      this.touch.buttons.isDown(ability) ||
      PAD_ABILITIES[ability].some((button) => gamepad.buttons.isDown(button))
    );
  }
}
