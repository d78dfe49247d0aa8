import { BOSS_NAMES } from "@nexusfall/shared/content/bosses/kinds";
import { BOT_SKILLS } from "@nexusfall/shared/content/bots";
import { CLASS_NAMES, type ClassName } from "@nexusfall/shared/content/heroes/classes";
import type { Upgrade } from "@nexusfall/shared/content/heroes/upgrade";
import { UPGRADES } from "@nexusfall/shared/content/heroes/upgrades";
import { type ModeName, SEATS } from "@nexusfall/shared/content/match";
import { TEAMS } from "@nexusfall/shared/content/teams";
import { add, angleOf, clampLength, fromAngle, subtract, type Vec, ZERO } from "@nexusfall/shared/math/vec";
import type { BotStyle } from "../../server/bots/bot.ts";
import type { Hero } from "../../server/sim/entities.ts";

export interface Lineup {
  mode: ModeName;
  /** How blue's bots play. Red's are always ordinary. */
  style?: BotStyle;
  /** How the first of them plays, if not as the rest. */
  firstStyle?: BotStyle;
  /** Where a blue hero walks, in place of its bot's choice. It never dashes. */
  walk?(hero: Hero): Vec;
  /** Each side's classes, for the match with this seed. By default, one of each. */
  classes?(seed: number): [blue: readonly ClassName[], red: readonly ClassName[]];
  /** How many of the first seats belong to players who do nothing. */
  idle?: number;
  /** Whether every seat enters at the start. */
  full?: boolean;
}

const EXPERT: BotStyle = { skill: BOT_SKILLS.expert };
/** A first match: it never dodges, aims badly and forgets its abilities. */
const NOVICE: BotStyle = {
  skill: { reaction: 0.6, lapse: 1, aimError: 0.4, lead: 0, glance: 0.5 },
  spares: ["skill", "ultimate"],
};
const FAMILIES = [...new Set(UPGRADES.map(({ family }) => family))];
/** The heroes of one side in versus. */
const SIDE = SEATS / TEAMS.length;
const LAP = { radius: 7, ahead: 12 };

/** Takes an upgrade of one family whenever it is offered one. */
function favouring(family: Upgrade["family"]): BotStyle["pick"] {
  return (offer, random) => {
    const choice = offer.findIndex((id) => UPGRADES[id].family === family);
    return choice >= 0 ? choice : random.below(offer.length);
  };
}

/** Round and round, in front of the nexus. */
function circle(hero: Hero): Vec {
  const centre = add(hero.home, { x: LAP.ahead, y: 0 });
  const next = add(centre, fromAngle(angleOf(subtract(hero, centre)) + 0.4, LAP.radius));
  return clampLength(subtract(next, hero), 1);
}

/** Blue gives something up, against a side of the same class that does not. */
const HANDICAPS: Record<string, BotStyle> = {
  "no-e": { spares: ["skill"] },
  "no-q": { spares: ["ultimate"] },
  "no-upgrades": { pick: () => null },
};

/**
 * Red has one of the class, and others in the rest of its seats. Blue has a second in place of one of those. Each
 * takes its turn at that against every boss.
 */
export function twoOf<Name>(name: Name, classes: readonly Name[]): (seed: number) => [Name[], Name[]] {
  const others = classes.filter((other) => other !== name);
  return (seed) => {
    const turn = Math.floor(seed / BOSS_NAMES.length);
    const seated = Array.from({ length: SIDE - 1 }, (_, place) => others[(turn + place) % others.length]);
    const red = classes.filter((other) => other === name || seated.includes(other));
    return [red.map((other) => (other === seated[0] ? name : other)), red];
  };
}

export const LINEUPS: Record<string, Lineup> = {
  raid: { mode: "raid" },
  versus: { mode: "versus" },
  "raid-idle": { mode: "raid", idle: SEATS },
  "raid-still": { mode: "raid", style: EXPERT, walk: () => ZERO },
  "raid-expert": { mode: "raid", style: EXPERT },
  "raid-boss-only": { mode: "raid", style: { ...EXPERT, goal: "hunt", ignoresUnits: true } },
  "raid-camp": { mode: "raid", style: { ...EXPERT, goal: "defend" } },
  "raid-circle": { mode: "raid", style: EXPERT, walk: circle },
  "raid-rush": { mode: "raid", style: { ...EXPERT, goal: "rush" } },
  "raid-rush-guarded": {
    mode: "raid",
    style: { ...EXPERT, goal: "rush" },
    firstStyle: { ...EXPERT, goal: "defend" },
  },
  "raid-one-idle": { mode: "raid", idle: 1 },
  "raid-one-novice": { mode: "raid", firstStyle: NOVICE },
  "raid-of-eight": { mode: "raid", full: true },
  siege: { mode: "siege" },
  "siege-still": { mode: "siege", style: EXPERT, walk: () => ZERO },
  "siege-expert": { mode: "siege", style: EXPERT },
  "siege-camp": { mode: "siege", style: { ...EXPERT, goal: "defend" } },
  "siege-of-eight": { mode: "siege", full: true },
  "versus-expert": { mode: "versus", style: EXPERT },
  "versus-camp": { mode: "versus", style: { goal: "defend" } },
  "versus-rush": { mode: "versus", style: { goal: "rush" } },
  "versus-one-idle": { mode: "versus", idle: 1 },
};
for (const family of FAMILIES) {
  LINEUPS[`raid-always-${family}`] = { mode: "raid", style: { pick: favouring(family) } };
  LINEUPS[`versus-always-${family}`] = { mode: "versus", style: { pick: favouring(family) } };
}
for (const name of CLASS_NAMES) {
  const alike = CLASS_NAMES.map(() => name);
  LINEUPS[`raid-all-${name}`] = { mode: "raid", classes: () => [alike, alike] };
  LINEUPS[`versus-two-${name}`] = { mode: "versus", classes: twoOf(name, CLASS_NAMES) };
  for (const [handicap, style] of Object.entries(HANDICAPS))
    LINEUPS[`versus-${handicap}-${name}`] = { mode: "versus", style, classes: () => [alike, alike] };
}
