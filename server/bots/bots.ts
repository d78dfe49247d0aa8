import { Random } from "@nexusfall/shared/math/random";
import type { MatchWorld } from "../sim/create-match.ts";
import type { Hero, HeroCommand } from "../sim/entities.ts";
import type { UpgradePick } from "../sim/tick-input.ts";
import { Bot, type BotStyle } from "./bot.ts";
import { Navigator } from "./navigator.ts";

/** A bot for every hero of a match. Each plays whenever no person does. */
export class Bots {
  private readonly bots: Bot[] = [];
  private readonly navigator: Navigator;
  private readonly seeds: Random;

  constructor(
    private readonly world: MatchWorld,
    seed: number,
    private readonly styleOf: (hero: Hero) => BotStyle = () => ({}),
  ) {
    this.navigator = new Navigator(world.terrain, world.match.front, world.tickRate);
    this.seeds = new Random(seed);
  }

  /** The next tick's commands, by hero id, for every hero but the players'. */
  commands(players: ReadonlySet<number>): Map<number, HeroCommand[]> {
    const { world } = this;
    const commands = new Map<number, HeroCommand[]>();
    for (const hero of world.heroes) {
      this.bots[hero.id] ??= new Bot(
        hero,
        world.match.front,
        this.navigator,
        this.seeds.below(2 ** 32),
        this.styleOf(hero),
      );
      if (!players.has(hero.id) && hero.health > 0)
        commands.set(hero.id, [this.bots[hero.id].command(world)]);
    }
    this.navigator.advance(world.time);
    return commands;
  }

  /** Call after `commands`: the upgrades that the bots would take in the next tick. */
  picks(): UpgradePick[] {
    const picks: UpgradePick[] = [];
    this.bots.forEach((bot, hero) => {
      const choice = bot.pick(this.world);
      if (choice !== null) picks.push({ hero, choice });
    });
    return picks;
  }
}
