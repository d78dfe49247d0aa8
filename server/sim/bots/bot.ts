import { angleOf, distance, subtract } from "@nexusfall/shared/math/vec";
import { NO_INPUT } from "@nexusfall/shared/motion/hero-step";
import type { Hero } from "../entities.ts";
import type { Front } from "../modes/front.ts";
import type { World } from "../world.ts";

export class Bot {
  constructor(
    private readonly hero: Hero,
    private readonly rank: number,
    _world: World,
  ) {}

  play(world: World, front: Front): void {
    const { hero } = this;
    if (hero.pilot !== "bot") return;
    const post = front.lanes[this.rank % front.lanes.length];
    const move = distance(hero, post) > 9 ? world.crowd.directionTo(hero, post) : { x: 0, y: 0 };
    const aim = angleOf(subtract(world.boss ?? post, hero));
    hero.commands.push({ ...NO_INPUT, moveX: move.x, moveY: move.y, aim, fire: true, seenTime: world.time });
  }
}
