import { SEATS } from "@nexusfall/shared/content/match";
import type { Round } from "../../server/rooms/round.ts";

/** About what a hero has reached after eight minutes. */
const LATE_LEVEL = 10;

/** Fills every seat with a hero of a late level. Their bots pick the upgrades in the first 20 s. */
export function seatLateHeroes(round: Round): void {
  while (round.world.heroes.length < SEATS) round.addHero();
  for (const hero of round.world.heroes) hero.level = LATE_LEVEL;
}
