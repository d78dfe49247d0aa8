import { distance } from "@nexusfall/shared/math/vec";
import type { HeroView, Scene } from "../../net/scene.ts";

/** Long enough to see what happened. */
const SECONDS_ON_OWN_BODY = 1.5;

/** Whom a player's camera follows: their own hero, and while that lies fallen, the nearest ally. */
export class FallenCamera {
  private secondsDown = 0;
  private allyId: number | null = null;

  heroToWatch({ heroes }: Scene, self: HeroView, seconds: number): number {
    this.secondsDown = self.health > 0 ? 0 : this.secondsDown + seconds;
    if (this.secondsDown < SECONDS_ON_OWN_BODY || self.isRevived) this.allyId = null;
    else if (this.allyId === null || !heroes[this.allyId]?.health) {
      const allies = heroes.filter(({ team, health }) => team === self.team && health > 0);
      this.allyId = allies.sort((a, b) => distance(a, self) - distance(b, self)).at(0)?.id ?? null;
    }
    return this.allyId ?? self.id;
  }
}
