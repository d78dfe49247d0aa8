import { onFocusLost } from "../../input/buttons.ts";
import { gamepad } from "../../input/gamepad.ts";
import { activeMenu } from "../../input/menu-navigation.ts";
import { everyFrame } from "../frames.ts";
import { openGameMenu } from "./game-menu.ts";
import type { Match } from "./match.ts";

/** Which of the optional panels are up, and the keys and buttons that call them. */
export class Overlays {
  stats = false;
  private scoreboardPinned = false;
  private scoreboardHeld = false;

  constructor(private readonly match: Match) {
    const { signal } = match;
    const release = (): void => {
      this.scoreboardHeld = false;
    };
    addEventListener("keydown", (event) => this.takeKey(event) && event.preventDefault(), { signal });
    addEventListener("keyup", (event) => event.code === "Tab" && release(), { signal });
    onFocusLost(signal, release);
    everyFrame(signal, () => {
      if (gamepad.buttons.wasPressed("Start")) this.toggleMenu();
      if (gamepad.buttons.wasPressed("Back")) this.toggleScoreboard();
    });
  }

  get scoreboard(): boolean {
    return this.scoreboardPinned || this.scoreboardHeld;
  }

  toggleScoreboard(): void {
    this.scoreboardPinned = !this.scoreboardPinned;
  }

  toggleStats(): void {
    this.stats = !this.stats;
  }

  toggleMenu(): void {
    const menu = activeMenu();
    if (menu instanceof HTMLDialogElement) menu.close();
    else openGameMenu(this.match, this);
  }

  /** Says whether the key was one of ours. Tab keeps its usual job wherever there are controls to reach. */
  private takeKey({ code, repeat, isComposing }: KeyboardEvent): boolean {
    if (code === "Tab" && this.match.hero && !activeMenu()) this.scoreboardHeld = true;
    else if (code === "KeyB" && !repeat && !activeMenu()) this.toggleScoreboard();
    else if (code === "Escape" && !repeat && !isComposing) this.toggleMenu();
    else if (code === "F3") this.toggleStats();
    else return false;
    return true;
  }
}
