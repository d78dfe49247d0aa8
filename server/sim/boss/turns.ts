import { NOBODY } from "@nexusfall/shared/content/events";
import type { Hero } from "../entities.ts";

/** Gives each hero a turn in the order of their ids, passing over those who are not there to take it. */
export class Turns {
  private lastId: number = NOBODY;

  next(heroes: readonly Hero[]): Hero | undefined {
    const hero: Hero | undefined = heroes.find(({ id }) => id > this.lastId) ?? heroes[0];
    if (hero) this.lastId = hero.id;
    return hero;
  }
}
