import type { HeroState } from "@nexusfall/shared/protocol/hero-state";
import type { Hero } from "../sim/entities.ts";
import type { Person } from "./roster.ts";

const FIGURES = ["kills", "deaths", "bossDamage", "nexusDamage"] as const;
type Score = Record<(typeof FIGURES)[number], number>;

/** A hero's shots are still in the air for this long after it changes hands, and count for whoever fired them. */
const HANDOVER_SECONDS = 0.5;

/** A person, or the bot of the hero with this id. */
type Scorer = Person | number;

interface Account {
  /** How much of the hero's own score has been handed out. */
  credited: Score;
  scorer: Scorer;
  /** When `scorer` last steered the hero. */
  steeredAt: number;
  recordedAt: number;
  /** The score in the hero's row, and its total when it was last written there. */
  shown?: Score;
  shownTotal?: number;
}

function noScore(): Score {
  return { kills: 0, deaths: 0, bossDamage: 0, nexusDamage: 0 };
}

/** Figures only grow, so this changes whenever one does. */
function totalOf({ kills, deaths, bossDamage, nexusDamage }: Score): number {
  return kills + deaths + bossDamage + nexusDamage;
}

/** One round's scores. The world counts by hero, and this shares that out to whoever was steering. */
export class Scoreboard {
  private readonly scores = new WeakMap<Person, Score>();
  private readonly seconds = new WeakMap<Person, number>();
  private readonly botScores: Score[] = [];
  private readonly accounts: Account[] = [];

  /** Call for each hero once a tick. Its row shows the score of the person in its seat, or else its bot's. */
  record(hero: Hero, person: Person | undefined, time: number, row: HeroState): void {
    const steerer = person?.isPresent ? person : hero.id;
    this.accounts[hero.id] ??= { credited: noScore(), scorer: steerer, steeredAt: time, recordedAt: time };
    const account = this.accounts[hero.id];
    if (person?.isPresent) this.seconds.set(person, this.secondsPlayedBy(person) + time - account.recordedAt);
    account.recordedAt = time;
    if (time - account.steeredAt > HANDOVER_SECONDS) account.scorer = steerer;
    if (account.scorer === steerer) account.steeredAt = time;
    if (totalOf(hero.score) !== totalOf(account.credited)) this.credit(account, hero.score);

    const shown = this.scoreOf(person ?? hero.id);
    if (shown === account.shown && totalOf(shown) === account.shownTotal) return;
    account.shown = shown;
    account.shownTotal = totalOf(shown);
    for (const figure of FIGURES) row[figure] = Math.round(shown[figure]);
  }

  secondsPlayedBy(person: Person): number {
    return this.seconds.get(person) ?? 0;
  }

  private credit({ scorer, credited }: Account, score: Score): void {
    const earned = this.scoreOf(scorer);
    for (const figure of FIGURES) {
      earned[figure] += score[figure] - credited[figure];
      credited[figure] = score[figure];
    }
  }

  private scoreOf(scorer: Scorer): Score {
    if (typeof scorer === "number") {
      this.botScores[scorer] ??= noScore();
      return this.botScores[scorer];
    }
    if (!this.scores.has(scorer)) this.scores.set(scorer, noScore());
    return this.scores.get(scorer) as Score;
  }
}
