import { TICK_RATE } from "@nexusfall/shared/content/match";
import { TAU } from "@nexusfall/shared/math/angle";
import type { Random } from "@nexusfall/shared/math/random";
import { distance, normalize, subtract, type Vec } from "@nexusfall/shared/math/vec";
import type { InputFrame } from "@nexusfall/shared/protocol/input";
import type { MatchState } from "@nexusfall/shared/protocol/match-state";

/** Costs the server what a busy person does: always moving and firing near the front, and using every power. */
export class Play {
  private waypoint: Vec | null = null;

  constructor(private readonly random: Random) {}

  decide(input: InputFrame, state: MatchState, hero: Vec): void {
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
    input.banner = onceIn(20);
    input.summon = onceIn(10);
    input.seenTime = state.time;
  }
}
