import { MARK_ANSWER } from "@nexusfall/shared/content/bots";
import { Random } from "@nexusfall/shared/math/random";
import { distance, type Vec } from "@nexusfall/shared/math/vec";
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

  /** The nearest of the marker's bots that are fit to go. Those that it sent before are free again. */
  answerMark(marker: Hero, place: Vec, players: ReadonlySet<number>): number[] {
    const { heroes, time } = this.world;
    for (const bot of this.bots) if (bot.mark?.by === marker.id) bot.mark = null;
    const sent = heroes
      .filter(({ id, team }) => team === marker.team && !players.has(id) && this.bots[id]?.isFit)
      .sort((a, b) => distance(a, place) - distance(b, place))
      .slice(0, MARK_ANSWER.bots);
    for (const hero of sent) {
      const until = time + distance(hero, place) / hero.stats.speed + MARK_ANSWER.seconds;
      this.bots[hero.id].mark = { by: marker.id, place, until };
    }
    return sent.map(({ id }) => id);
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
