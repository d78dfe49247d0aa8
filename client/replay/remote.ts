import { PHRASES } from "@nexusfall/shared/protocol/talk";
import { signal } from "@preact/signals";
import { keysOf } from "../input/bindings.ts";
import { gamepad } from "../input/gamepad.ts";
import { activeMenu } from "../input/menu-navigation.ts";
import { seatsOf } from "../ui/match/seats.ts";
import type { Stage } from "../ui/match/stage.ts";
import { isolate } from "../ui/text/format.ts";
import { text } from "../ui/text/text.ts";
import { Clip } from "./clip.ts";
import type { Replay } from "./replay.ts";

export const SKIP_SECONDS = 5;
/** A button of the pad that is held repeats, as a key does. */
const REPEAT = { afterMs: 400, everyMs: 120 };

const REST_AFTER_MS = 4000;

type PadButton = Parameters<typeof gamepad.buttons.isDown>[0];

interface Command {
  keys: string[];
  pad?: PadButton;
  repeats?: boolean;
  run(remote: Remote): void;
}

/** The visitor may have bound one of our keys to something that a spectator uses. */
function isCameraKey(code: string): boolean {
  return (["up", "left", "down", "right", "scoreboard"] as const).some((action) =>
    keysOf(action).includes(code),
  );
}

/** While it is paused, the pad's left and right step, as it has no buttons to spare. */
function skipOrStep({ replay, isPad }: Remote, way: number): void {
  if (isPad && replay.isPaused) replay.step(way);
  else replay.skip(way * SKIP_SECONDS);
}

// biome-ignore format: a table
export const COMMANDS = {
  pause:          { keys: ["Space", "KeyK"], pad: "A",     run: ({ replay }) => replay.togglePause() },
  backwards:      { keys: ["KeyR"],          pad: "Y",     run: ({ replay }) => replay.toggleBackwards() },
  skipBack:       { keys: ["KeyJ"],          pad: "Left",  run: (remote) => skipOrStep(remote, -1), repeats: true },
  skipOn:         { keys: ["KeyL"],          pad: "Right", run: (remote) => skipOrStep(remote, 1),  repeats: true },
  stepBack:       { keys: ["Comma"],                       run: ({ replay }) => replay.step(-1),    repeats: true },
  stepOn:         { keys: ["Period"],                      run: ({ replay }) => replay.step(1),     repeats: true },
  slower:         { keys: ["KeyU"],          pad: "Down",  run: ({ replay }) => replay.changeSpeed(-1) },
  faster:         { keys: ["KeyO"],          pad: "Up",    run: ({ replay }) => replay.changeSpeed(1) },
  previousMoment: { keys: ["KeyP"],          pad: "LT",    run: ({ replay }) => replay.jumpToMoment(-1) },
  nextMoment:     { keys: ["KeyN"],          pad: "RT",    run: ({ replay }) => replay.jumpToMoment(1) },
  start:          { keys: ["Home"],                        run: ({ replay }) => replay.seek(0) },
  live:           { keys: ["End"],           pad: "B",     run: ({ replay }) => replay.hasPresent ? replay.goLive() : replay.seek(Infinity) },
  share:          { keys: ["KeyC"],          pad: "RS",    run: (remote) => remote.toggleSharing() },
} satisfies Record<string, Command>;
export type CommandName = keyof typeof COMMANDS;

/** A replay's controls, by keyboard and gamepad, and what its bar has open. */
export class Remote {
  readonly dialog = signal<"share" | "help" | null>(null);
  readonly clip = signal<Clip | null>(null);
  /** The command that is running came from the pad. */
  isPad = false;
  private repeatAtMs = 0;
  private wasInMenu = true;
  private touchedAtMs = performance.now();

  constructor(
    readonly replay: Replay,
    readonly stage: Stage,
    signal: AbortSignal,
  ) {
    addEventListener("keydown", (event) => this.takeKey(event) && event.preventDefault(), { signal });
    const touch = (): void => {
      this.touchedAtMs = performance.now();
    };
    // Not as a finger lands, or the bar would unfold beneath it.
    for (const type of ["click", "pointerup", "keydown"]) addEventListener(type, touch, { signal });
    addEventListener(
      "pointermove",
      (event) => (event.pointerType === "mouse" || !this.isResting) && touch(),
      { signal },
    );
    signal.addEventListener("abort", () => this.clip.value?.stop());
  }

  /** It has played on untouched for a while. A small screen then folds the bar away. */
  get isResting(): boolean {
    return this.replay.isPlaying && performance.now() > this.touchedAtMs + REST_AFTER_MS;
  }

  /** A dialog is up or a clip is being made, and would be lost if the next round took over. */
  get isBusy(): boolean {
    // A clean view has no bar to show a dialog, or to close it.
    return (this.dialog.value !== null && activeMenu() !== null) || this.clip.value?.file.value === null;
  }

  /** While a clip is being made, it ends that. */
  toggleSharing(): void {
    if (this.clip.value?.isRecording) this.clip.value.stop();
    else this.dialog.value = "share";
  }

  recordClip(isBackwards: boolean): void {
    const { replay, stage } = this;
    this.dialog.value = null;
    if (isBackwards) replay.toggleBackwards();
    else if (!replay.isPlaying) replay.togglePause();
    this.clip.value = new Clip(stage, replay, () => {
      this.dialog.value = "share";
    });
  }

  /** Call once a frame. */
  update(): void {
    const isInMenu = activeMenu() !== null;
    // The button that has just closed a menu is not for this.
    if (!isInMenu && !this.wasInMenu) this.readPad(performance.now());
    this.wasInMenu = isInMenu;
    this.clip.value?.update();
    this.tellPhrases();
  }

  private tellPhrases(): void {
    const { replay, stage } = this;
    for (const { hero, phrase: name } of replay.shown?.phrases ?? []) {
      const [seat, phrase] = [seatsOf(replay)[hero], PHRASES.find((known) => known === name)];
      if (seat && phrase)
        stage.news.tell(seat.hero.team, () => `${isolate(seat.name)}: ${text.phrases[phrase]}`);
    }
  }

  private readPad(nowMs: number): void {
    const { buttons } = gamepad;
    for (const { pad, repeats, run } of Object.values<Command>(COMMANDS)) {
      if (!pad) continue;
      const isNew = buttons.wasPressed(pad);
      if (!isNew && !(repeats && buttons.isDown(pad) && nowMs >= this.repeatAtMs)) continue;
      this.repeatAtMs = nowMs + (isNew ? REPEAT.afterMs : REPEAT.everyMs);
      this.touchedAtMs = nowMs;
      this.isPad = true;
      run(this);
    }
  }

  private takeKey({ code, repeat, ctrlKey, metaKey, altKey, target }: KeyboardEvent): boolean {
    const isForControl =
      code === "Space" && (target instanceof HTMLButtonElement || target instanceof HTMLSelectElement);
    if (ctrlKey || metaKey || altKey || isForControl || activeMenu() || isCameraKey(code)) return false;
    const command = Object.values<Command>(COMMANDS).find(({ keys }) => keys.includes(code));
    this.isPad = false;
    if (command && (command.repeats || !repeat)) command.run(this);
    return command !== undefined;
  }
}
