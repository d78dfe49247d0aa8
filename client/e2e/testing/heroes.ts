import type { Page } from "playwright-core";
import { until } from "./harness.ts";

/** Nothing comes near a hero at its nexus in the first seconds of this match, and it is cheap to draw. */
export const QUIET_MATCH = "/#/create?mode=versus&size=skirmish";

/** The page's own hero, as the server last told it. */
export function ownHero(page: Page) {
  return page.evaluate(() => {
    const { state, heroId } = window.nexusfall.link;
    return { id: heroId, ...state.heroes[heroId].toJSON() };
  });
}

/** Waits for the server's world to run on by this much. */
export async function worldSeconds(page: Page, seconds: number) {
  const start = await page.evaluate(() => window.nexusfall.link.state.time);
  await until(page, (end) => window.nexusfall.link.state.time >= end, start + seconds);
}

/** From now on, notes each thing that the server lets the page's hero do. Gives a reader of the notes. */
export async function recordDeeds(page: Page) {
  const deeds = await page.evaluateHandle(() => {
    const seen = new Set();
    const { link } = window.nexusfall;
    link.room.onStateChange((state) => {
      const hero = state.heroes[link.heroId];
      if (hero.fireCooldown > 0) seen.add("fire");
      if (hero.dashCooldown > 0) seen.add("dash");
      if (hero.skillCooldown > 0) seen.add("skill");
      if (hero.ultimateCooldown > 0) seen.add("ultimate");
    });
    return seen;
  });
  return () => deeds.evaluate((seen) => [...seen].sort());
}
