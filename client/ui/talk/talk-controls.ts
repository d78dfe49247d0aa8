import { TAU } from "@nexusfall/shared/math/angle";
import { add, angleOf, distance, fromAngle, length, type Vec } from "@nexusfall/shared/math/vec";
import type { HeroInput } from "@nexusfall/shared/motion/hero-step";
import { PHRASES, type Phrase } from "@nexusfall/shared/protocol/talk";
import { signal } from "@preact/signals";
import { keysOf } from "../../input/bindings.ts";
import { device, isComposing, isTyping } from "../../input/device.ts";
import { gamepad, PAD_TALK } from "../../input/gamepad.ts";
import { Keyboard } from "../../input/keyboard.ts";
import { activeMenu } from "../../input/menu-navigation.ts";
import { MIDDLE_BUTTON, Mouse } from "../../input/mouse.ts";
import type { Talk } from "./talk.ts";

/** A stick points at a phrase from this tilt. */
const POINTING_TILT = 0.6;
/** The wheel's key says a phrase as it lifts only if it was held this long, and the mouse moved this many pixels. */
const FLICK = { ms: 180, pixels: 20 };

/** The phrase that lies this way from the wheel's centre. */
function phraseTowards(way: Vec): Phrase {
  const turns = angleOf(way) / TAU + 1.25;
  return PHRASES[Math.round(turns * PHRASES.length) % PHRASES.length];
}

/** Marking, the wheel of phrases and the chat line in a battle, by keyboard, mouse and gamepad. */
export class TalkControls {
  /** What is up over the field: the wheel, the line to type in, or the request to tap a place. */
  readonly showing = signal<"wheel" | "chat" | "marking" | null>(null);
  readonly pointedPhrase = signal<Phrase | null>(null);
  /** Where the mouse was when the wheel opened, if its key opened it. */
  openedAt: Vec | null = null;
  private openedAtMs = 0;
  private isKeyHeld = false;
  private isStickFree = false;
  private wasActive = false;
  private readonly keyboard: Keyboard;
  private readonly mouse: Mouse;

  constructor(
    private readonly talk: Talk,
    playfield: HTMLElement,
    /** The place in the arena that a point of the screen shows, on the ground or on the minimap. */
    readonly placeAt: (point: Vec) => Vec,
    private readonly isPrivate: boolean,
    signal: AbortSignal,
  ) {
    this.keyboard = new Keyboard(signal);
    this.mouse = new Mouse(playfield, signal);
    // Not in the next frame, by when the first letters of a line would have been taken for moves.
    const onKey = (event: KeyboardEvent): void => {
      if (!this.wasActive || activeMenu() || !this.takeKey(event)) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    addEventListener("keydown", onKey, { signal, capture: true });
  }

  toggleWheel(at: Vec | null = null): void {
    this.showing.value = this.showing.value === "wheel" ? null : "wheel";
    this.pointedPhrase.value = null;
    this.openedAt = at;
    this.openedAtMs = performance.now();
    this.isStickFree = false;
  }

  close(): void {
    this.showing.value = null;
  }

  say(phrase: Phrase): void {
    this.talk.say({ phrase });
    this.close();
  }

  /** The mouse has moved, with the wheel in this box. */
  point(mouse: Vec, { x, y, width, height }: DOMRect): void {
    const way = { x: (2 * (mouse.x - x)) / width - 1, y: (2 * (mouse.y - y)) / height - 1 };
    const isFlick = this.isKeyHeld && this.openedAt && distance(mouse, this.openedAt) > FLICK.pixels;
    this.pointedPhrase.value = isFlick && length(way) > 0.25 ? phraseTowards(way) : null;
  }

  /** Call once a frame. `hero` is null unless the player is in a battle with nothing in front of it. */
  read(hero: Vec | null, input: HeroInput): void {
    const isActive = hero !== null && !activeMenu();
    // The button that has just closed a menu is not for this.
    if (isActive && this.wasActive) this.obey(hero, input);
    if (!isActive) this.close();
    this.wasActive = isActive;
    this.keyboard.endFrame();
    this.mouse.buttons.endFrame();
  }

  private obey(hero: Vec, { aim, aimDistance }: HeroInput): void {
    const { keyboard, mouse, showing, pointedPhrase } = this;
    const pointer = device.value === "keyboard" ? mouse.position : null;
    if (
      keyboard.wasPressed("mark") ||
      mouse.buttons.wasPressed(MIDDLE_BUTTON) ||
      gamepad.buttons.wasPressed(PAD_TALK.mark)
    )
      this.talk.mark(pointer ? this.placeAt(pointer) : add(hero, fromAngle(aim, aimDistance)));
    if (keyboard.wasPressed("phrases") || gamepad.buttons.wasPressed(PAD_TALK.phrases))
      this.toggleWheel(pointer);

    const wasHeld = this.isKeyHeld;
    this.isKeyHeld = keyboard.isDown("phrases");
    if (showing.value !== "wheel") return;
    const isStickAtRest = length(gamepad.right) === 0;
    // A stick that was aiming when the wheel opened must come to rest before it chooses.
    this.isStickFree ||= isStickAtRest;
    if (this.isStickFree && length(gamepad.right) > POINTING_TILT)
      pointedPhrase.value = phraseTowards(gamepad.right);
    const isLetGo =
      device.value === "gamepad"
        ? isStickAtRest
        : wasHeld && !this.isKeyHeld && performance.now() - this.openedAtMs > FLICK.ms;
    if (isLetGo && pointedPhrase.value) this.say(pointedPhrase.value);
  }

  /** Says whether the key was one of ours. */
  private takeKey(event: KeyboardEvent): boolean {
    const { showing } = this;
    if (isComposing(event) || event.repeat || event.ctrlKey || event.altKey || event.metaKey) return false;
    const numbered = PHRASES[Number(/^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1]) - 1];
    const opensChat =
      keysOf("chat").includes(event.code) && !isTyping(event) && !(event.target instanceof HTMLButtonElement);
    if (event.code === "Escape" && showing.value) this.close();
    else if (numbered && showing.value === "wheel") this.say(numbered);
    else if (!opensChat) return false;
    else if (this.isPrivate) showing.value = "chat";
    else this.talk.refuse("notPrivate");
    return true;
  }
}
