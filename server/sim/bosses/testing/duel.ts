import type { BossPhase } from "@nexusfall/shared/content/boss";
import { TAU } from "@nexusfall/shared/math/angle";
import { Random } from "@nexusfall/shared/math/random";
import {
  add,
  angleOf,
  distance,
  fromAngle,
  length,
  scale,
  subtract,
  type Vec,
} from "@nexusfall/shared/math/vec";
import { type HeroInput, NO_INPUT } from "@nexusfall/shared/motion/hero-step";
import { buildWorld } from "../../../scenario/build.ts";
import { parseScenario } from "../../../scenario/parse.ts";
import { type TraceLine, traceLine } from "../../../scenario/trace.ts";
import type { Hero, HeroCommand } from "../../entities.ts";
import type { World } from "../../world.ts";
import type { Boss } from "../entities.ts";

export const TICK_RATES = [20, 30, 60, 120];
/** One, unless `BOSS_TEST_ROUNDS` asks for more. */
export const TEST_SEEDS = Array.from(
  { length: Number(process.env.BOSS_TEST_ROUNDS ?? 1) },
  (_, seed) => seed + 1,
);

export type Duel = World & { boss: Boss };
export type Script = (world: Duel, hero: Hero) => Partial<HeroInput>;
export type BossLine = TraceLine & { boss: NonNullable<TraceLine["boss"]> };

/** A scenario's world, with its heroes handed to scripts. By default one hero, with room to run. */
export function duel(scenario: object = {}): Duel {
  const defaults = {
    arena: { width: 1000, height: 1000 },
    heroes: [{ team: "blue", x: 500, y: 500, invulnerable: true }],
    boss: { x: 522, y: 481 },
  };
  return buildWorld(parseScenario(JSON.stringify({ ...defaults, ...scenario }))) as Duel;
}

export function run(angle: number): Partial<HeroInput> {
  const { x, y } = fromAngle(angle);
  return { moveX: x, moveY: y };
}

/** Turns sharply, half the time right round, after anything from a twitch to a second. */
function jinking(seed: number): Script {
  const random = new Random(seed);
  let heading = 0;
  let turnTime = 0;
  return ({ time }) => {
    if (time >= turnTime) {
      heading += random.next() < 0.5 ? Math.PI : random.between(0, TAU);
      turnTime += random.between(0.1, 1);
    }
    return run(heading);
  };
}

/** Ways for a hero to move, each made afresh from a seed. */
export const HEROES = {
  still: () => () => ({}),
  fleeing: () => (world, hero) => run(angleOf(subtract(hero, world.boss))),
  jinking,
  dashing: (seed) => {
    const jink = jinking(seed);
    return (world, hero) => ({ ...jink(world, hero), dash: true });
  },
} satisfies Record<string, (seed: number) => Script>;

/** One tick with every hero on the script, on a screen `lag` seconds behind. */
export function stepDuel(world: Duel, script: Script, lag = 0): void {
  const seenTime = world.time + world.tickSeconds - lag;
  const commandOf = (hero: Hero): HeroCommand => ({ ...NO_INPUT, ...script(world, hero), seenTime });
  world.step({ commands: new Map(world.heroes.map((hero) => [hero.id, [commandOf(hero)]])) });
}

/** Steps it for some seconds, and returns the trace. */
export function play(world: Duel, seconds: number, script: Script = HEROES.still(), lag = 0): BossLine[] {
  const trace = [traceLine(world)];
  for (let ticks = Math.round(seconds * world.tickRate); ticks > 0; ticks--) {
    stepDuel(world, script, lag);
    trace.push(traceLine(world));
  }
  return trace as BossLine[];
}

/** Plays until something holds. It throws if that takes over a minute. */
export function playUntil(world: Duel, isDone: () => unknown, script?: Script): BossLine[] {
  const trace = [traceLine(world) as BossLine];
  while (!isDone()) {
    if (trace.length > 60 * world.tickRate) throw new Error(`Still waiting for ${isDone}.`);
    trace.push(play(world, world.tickSeconds, script)[1]);
  }
  return trace;
}

/** The ticks that one phase moved the boss in, and the line before them, where it began. */
export interface Span {
  phase: BossPhase;
  start: BossLine;
  end: BossLine;
  lines: BossLine[];
  seconds: number;
}

/** Each whole run of one phase. The last, which the trace cuts short, is left out. */
export function spans(trace: BossLine[], phase?: BossPhase): Span[] {
  const found: Span[] = [];
  let first = 1;
  for (let i = 1; i < trace.length - 1; i++) {
    if (trace[i + 1].boss.phase === trace[i].boss.phase) continue;
    const [start, end] = [trace[first - 1], trace[i]];
    found.push({
      phase: end.boss.phase,
      start,
      end,
      lines: trace.slice(first, i + 1),
      seconds: end.time - start.time,
    });
    first = i + 1;
  }
  return found.filter((span) => !phase || span.phase === phase);
}

/** The second difference of the boss's positions about line `i`: the greatest of any of its parts. */
export function accelerationAt(trace: BossLine[], i: number): number {
  const [before, now, after] = trace.slice(i - 1, i + 2).map(({ boss }) => [boss, ...boss.parts]);
  const bends = now.map((part, index) => length(subtract(add(before[index], after[index]), scale(part, 2))));
  return Math.max(...bends) / (trace[i].time - trace[i - 1].time) ** 2;
}

/** A change of phase, into or out of a charge too, counts as elsewhere. */
export function peakAccelerations(trace: BossLine[]): { charge: number; elsewhere: number } {
  const peaks = { charge: 0, elsewhere: 0 };
  for (let i = 1; i < trace.length - 1; i++) {
    const where =
      trace[i].boss.phase === "charge" && trace[i + 1].boss.phase === "charge" ? "charge" : "elsewhere";
    peaks[where] = Math.max(peaks[where], accelerationAt(trace, i));
  }
  return peaks;
}

export function offsetOf({ boss, heroes }: BossLine): Vec {
  return subtract(boss, heroes[boss.target ?? 0]);
}

export function degreesOffLevel(line: BossLine): number {
  const { x, y } = offsetOf(line);
  return (Math.atan2(Math.abs(y), Math.abs(x)) * 180) / Math.PI;
}

export function travel({ start, end }: Span): number {
  return distance(start.boss, end.boss);
}
