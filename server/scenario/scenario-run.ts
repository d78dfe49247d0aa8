import type { Scenario } from "@nexusfall/shared/protocol/scenario";
import { PathFollower } from "../bots/path-follower.ts";
import type { World } from "../sim/world.ts";
import { buildWorld } from "./build.ts";

/** A scenario under way: its world, with each hero kept on its path. */
export class ScenarioRun {
  readonly world: World;
  private readonly followers: PathFollower[];

  constructor(scenario: Scenario) {
    this.world = buildWorld(scenario);
    this.followers = this.world.heroes.map((hero) => new PathFollower(hero, scenario.heroes[hero.id].path));
  }

  step(): void {
    const { world } = this;
    world.step({ commands: new Map(this.followers.map((follower, id) => [id, [follower.command(world)]])) });
  }
}
