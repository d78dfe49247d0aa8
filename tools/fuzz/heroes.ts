import { BOSS_NAMES } from "@nexusfall/shared/content/bosses/kinds";
import { LEVELS } from "@nexusfall/shared/content/hero";
import { CLASS_NAMES } from "@nexusfall/shared/content/heroes/classes";
import { ARENA_NAMES, MODE_NAMES, TICK_RATE } from "@nexusfall/shared/content/match";
import { clampToArena } from "@nexusfall/shared/content/terrain";
import { combinationAt } from "@nexusfall/shared/math/combinations";
import type { Random } from "@nexusfall/shared/math/random";
import { NO_INPUT } from "@nexusfall/shared/motion/hero-step";
import { sanitizeInput } from "../../server/rooms/input-budget.ts";
import { Round } from "../../server/rooms/round.ts";
import type { Hero, HeroCommand } from "../../server/sim/entities.ts";
import { watchForFaults } from "../../server/sim/testing/watch-for-faults.ts";
import type { Trial } from "./trial.ts";

const TICKS_A_ROUND = 40 * TICK_RATE;
const ODD_NUMBERS = [0, -0, 1, -1, Math.PI, 1e-40, 3e38, -3e38, Infinity, -Infinity, NaN];

/** Plays `count` ticks in which people press, pick, mark and change class at random. Half the heroes are bots. */
export function fuzzHeroes(trial: Trial, count: number): void {
  const { random } = trial;
  for (let left = count; left > 0; left -= TICKS_A_ROUND) {
    const seed = random.below(2 ** 31);
    const [mode, arena, boss] = combinationAt(seed, MODE_NAMES, ARENA_NAMES, BOSS_NAMES);
    const round = new Round({ mode, arena, boss, size: "skirmish", difficulty: "normal" }, seed);
    while (round.addHero());
    const check = watchForFaults(round.world, `${mode}, ${arena}, ${boss}, seed ${seed}`);
    const people = round.world.heroes
      .filter(({ id }) => id % 4 < 2)
      .map((hero) => new Masher(hero, round, random));
    for (let tick = 0; tick < Math.min(left, TICKS_A_ROUND); tick++) {
      trial.timeHere(() => round.step(new Map(people.map((person) => [person.hero.id, person.play()]))));
      check();
    }
  }
}

/** Someone with every upgrade to pick and energy to spare, who holds each input for a while. */
class Masher {
  private held: HeroCommand = { seenTime: 0, ...NO_INPUT };

  constructor(
    readonly hero: Hero,
    private readonly round: Round,
    private readonly random: Random,
  ) {
    hero.level = LEVELS.max;
  }

  /** None, one or several commands, as from a late player. */
  play(): HeroCommand[] {
    const { hero, round, random } = this;
    hero.energy = hero.stats.maxEnergy;
    if (this.onceIn(0.2)) round.pick(hero.id, random.below(LEVELS.choices));
    if (this.onceIn(5)) round.chooseClass(hero.id, random.below(CLASS_NAMES.length));
    if (this.onceIn(15)) round.welcome(hero.id);
    if (this.onceIn(5)) {
      const place = clampToArena(round.world.terrain, {
        x: random.between(-20, 120),
        y: random.between(-20, 80),
      });
      round.callBots(hero, place, new Set([hero.id]));
    }
    if (this.onceIn(1)) this.held = this.newCommand();
    return Array(random.pick([0, 1, 1, 1, 2])).fill(this.held);
  }

  private newCommand(): HeroCommand {
    const { hero, round, random } = this;
    const number = (low: number, high: number): number =>
      random.next() < 0.2 ? random.pick(ODD_NUMBERS) : random.between(low, high);
    const isDown = (): boolean => random.next() < 0.5;
    // Mostly towards the middle, where the fight is.
    const onwards = hero.x < round.world.terrain.width / 2 ? 0.6 : -0.6;
    const command = {
      moveX: number(onwards - 1, onwards + 1),
      moveY: number(-1, 1),
      aim: number(-7, 7),
      aimDistance: number(0, 20),
      seenTime: number(round.world.time - 1, round.world.time + 1),
      fire: isDown(),
      dash: isDown(),
      banner: isDown(),
      summon: isDown(),
    };
    sanitizeInput(command);
    return command;
  }

  private onceIn(seconds: number): boolean {
    return this.random.below(seconds * TICK_RATE) === 0;
  }
}
