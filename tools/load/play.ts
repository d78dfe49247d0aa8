import { TICK_RATE } from "@nexusfall/shared/content/match";
import { TAU } from "@nexusfall/shared/math/angle";
import type { Random } from "@nexusfall/shared/math/random";
import { distance, normalize, subtract, type Vec } from "@nexusfall/shared/math/vec";
import type { HeroState } from "@nexusfall/shared/protocol/hero-state";
import type { InputFrame } from "@nexusfall/shared/protocol/input";
import type { MatchState } from "@nexusfall/shared/protocol/match-state";

const PRESS_SECONDS = 3;

/** Costs the server what a busy person does: always moving and firing near the front, and using every power. */
export class Play {
  private waypoint: Vec | null = null;
  private pressedAt = 0;

  constructor(private readonly random: Random) {}

  decide(input: InputFrame, state: MatchState, hero: HeroState): void {
    const { random } = this;
    const onceIn = (seconds: number): boolean => random.below(seconds * TICK_RATE) === 0;
    if (!this.waypoint || distance(hero, this.waypoint) < 1 || onceIn(5)) {
      this.waypoint = { x: state.width * random.between(0.3, 0.7), y: state.height * random.next() };
    }
    const way = normalize(subtract(this.waypoint, hero));
    input.moveX = way.x;
    input.moveY = way.y;
    input.aim = state.boss ? Math.atan2(state.boss.y - hero.y, state.boss.x - hero.x) : state.time % TAU;
    input.fire = true;
    input.dash = onceIn(4);
    // The server refuses a press that is not ready, so none is made until the last has been answered.
    const mayPress = Math.abs(state.time - this.pressedAt) > PRESS_SECONDS;
    input.banner = mayPress && hero.skillCooldown === 0 && onceIn(6);
    input.summon = mayPress && hero.energy >= 100 && hero.ultimateCooldown === 0 && onceIn(3);
    if (input.banner || input.summon) this.pressedAt = state.time;
    input.seenTime = state.time;
  }
}
