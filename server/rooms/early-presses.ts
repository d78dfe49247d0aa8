import { ABILITY_SLOTS } from "@nexusfall/shared/content/heroes/abilities";
import { TICK_RATE } from "@nexusfall/shared/content/match";
import { type HeroInput, NO_INPUT, SLOT_BUTTONS, SLOT_COOLDOWNS } from "@nexusfall/shared/motion/hero-step";
import type { Hero } from "../sim/entities.ts";

/** Notices a player who presses E or Q before it is ready. The hero's step ignores the press in any case. */
export class EarlyPresses {
  private last: HeroInput = NO_INPUT;
  private quietUntil = 0;

  /** Call before the commands are run. Gives a fault once a second at most, and none for a button that is held. */
  faultIn(commands: readonly HeroInput[], hero: Hero, tick: number): string | null {
    let fault: string | null = null;
    commands.forEach((command, waited) => {
      for (const slot of ABILITY_SLOTS) {
        const button = SLOT_BUTTONS[slot];
        if (!command[button] || this.last[button]) continue;
        const { effect, cost } = hero.abilities[slot];
        const seconds = hero[SLOT_COOLDOWNS[slot]] - waited / TICK_RATE;
        if (seconds > 1 / TICK_RATE) fault = `The ${effect} is ready in ${Math.ceil(seconds)} s.`;
        else if (hero.energy < cost) fault = `The ${effect} takes ${cost} energy.`;
      }
      this.last = command;
    });
    // A press may have been on its way when the hero fell, and lost its energy.
    if (!fault || hero.health <= 0 || tick < this.quietUntil) return null;
    this.quietUntil = tick + TICK_RATE;
    return fault;
  }
}
