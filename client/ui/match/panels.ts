import { signal } from "@preact/signals";
import { keysOf } from "../../input/bindings.ts";
import { onFocusLost } from "../../input/buttons.ts";
import { isComposing, isTyping } from "../../input/device.ts";
import { gamepad } from "../../input/gamepad.ts";
import { activeMenu } from "../../input/menu-navigation.ts";
import type { MatchLink } from "../../net/match-link.ts";

/** Time to see the last blow land before the results cover the field. */
const RESULT_DELAY_MS = 1800;
/** Longer than a dash's cooldown, which is the pace at which a player in a fight keeps tapping. */
const HANDS_OFF_MS = 1500;
const UPRIGHT_PHONE = "(orientation: portrait) and (pointer: coarse) and (max-width: 600px)";

/** Which screen and which optional panels are up, and the keys and buttons that call them. */
export class Panels {
  readonly screen = signal<"waitingRoom" | "battle" | "results">("battle");
  readonly menu = signal(false);
  readonly talk = signal(false);
  readonly stats = signal(false);
  readonly isUpright = signal(false);
  /** The results take no press until they have been seen, and the player has stopped fighting. */
  readonly resultsTakePresses = signal(false);
  private readonly scoreboardPinned = signal(false);
  private readonly scoreboardHeld = signal(false);
  private readonly uprightPhone = matchMedia(UPRIGHT_PHONE);
  private round = NaN;
  private overSinceMs = Infinity;
  private pressedAtMs = -Infinity;

  constructor(private readonly link: MatchLink) {}

  get scoreboard(): boolean {
    return this.scoreboardPinned.value || this.scoreboardHeld.value;
  }

  get isFieldInView(): boolean {
    return this.screen.value === "battle" && !this.menu.value && !this.talk.value && !this.isUpright.value;
  }

  listen(signal: AbortSignal): void {
    const release = (): void => {
      this.scoreboardHeld.value = false;
    };
    const notePress = (event: Event): void => {
      if (!(event instanceof KeyboardEvent && event.key === "Enter")) this.pressedAtMs = performance.now();
    };
    addEventListener("keydown", (event) => this.takeKey(event) && event.preventDefault(), { signal });
    addEventListener("keyup", (event) => event.code === "Tab" && release(), { signal });
    onFocusLost(signal, release);
    for (const type of ["keydown", "pointerdown"]) addEventListener(type, notePress, { signal });
    this.update(performance.now());
  }

  /** Call once a frame. The results wait for a spectator who is using the replay bar. */
  update(nowMs: number, isBarInUse = false): void {
    const { phase, round } = this.link.state;
    if (round !== this.round) this.startRound(round);
    if (phase === "over") this.overSinceMs = Math.min(this.overSinceMs, nowMs);
    const showsResults = !isBarInUse && nowMs > this.overSinceMs + RESULT_DELAY_MS;
    this.screen.value = showsResults ? "results" : phase === "waiting" ? "waitingRoom" : "battle";
    const handsOffSinceMs = Math.max(this.pressedAtMs, this.overSinceMs + RESULT_DELAY_MS);
    this.resultsTakePresses.value =
      showsResults && (this.resultsTakePresses.value || nowMs > handsOffSinceMs + HANDS_OFF_MS);
    this.isUpright.value = this.uprightPhone.matches;
    if (gamepad.buttons.wasPressed("Start")) this.toggleMenu();
    if (gamepad.buttons.wasPressed("Back")) this.toggleScoreboard();
    // The other screens list the players themselves.
    if (this.screen.value !== "battle") this.scoreboardPinned.value = false;
  }

  toggleScoreboard(): void {
    this.scoreboardPinned.value = !this.scoreboardPinned.value;
  }

  toggleStats(): void {
    this.stats.value = !this.stats.value;
  }

  /** With a dialog open over the menu, it closes that. */
  toggleMenu(): void {
    const menu = activeMenu();
    if (menu instanceof HTMLDialogElement) menu.close();
    else this.menu.value = true;
  }

  private startRound(round: number): void {
    this.round = round;
    this.overSinceMs = Infinity;
    this.scoreboardPinned.value = false;
  }

  /** Says whether the key was one of ours. Tab keeps its usual job wherever there are controls to reach. */
  private takeKey(event: KeyboardEvent): boolean {
    const { code, repeat } = event;
    const isPlaying = !activeMenu() && !isTyping(event);
    if (code === "Tab" && this.link.heroId !== null && isPlaying) this.scoreboardHeld.value = true;
    else if (keysOf("scoreboard").includes(code) && !repeat && isPlaying) this.toggleScoreboard();
    else if (code === "Escape" && !repeat && !isComposing(event)) this.toggleMenu();
    else if (code === "F3") this.toggleStats();
    else return false;
    return true;
  }
}
