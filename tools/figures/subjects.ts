// What the docs' pictures show. Each subject says what is worth seeing in a tick, so it outlasts any change of balance.
import type { BossPhase } from "@nexusfall/shared/content/boss";
import type { EventKind } from "@nexusfall/shared/content/events";
import { ARENA_NAMES, DEFAULT_SETUP, type MatchSetup } from "@nexusfall/shared/content/match";
import { TEAMS } from "@nexusfall/shared/content/teams";
import { UNIT_KINDS } from "@nexusfall/shared/content/units";
import { circleAt } from "@nexusfall/shared/math/shapes";
import { add, distance, fromAngle, type Vec } from "@nexusfall/shared/math/vec";
import type { World } from "../../server/sim/world.ts";

export interface Subject {
  caption: string;
  setup: MatchSetup;
  /** How much of the match is searched. */
  seconds: number;
  /** The world units across the picture. */
  span: number;
  /** Where to look in this tick, and how much there is to see. The picture is of `delay` seconds after the best. */
  spot(world: World): { at: Vec; worth: number } | null;
  delay: number;
}

const VERSUS: MatchSetup = { ...DEFAULT_SETUP, mode: "versus" };
/** A hero in view is worth this many units. */
const HERO_WORTH = 25;

function unitsNear({ crowd }: World, at: Vec, radius: number): number[] {
  return TEAMS.map((team) => crowd.agentsIn(circleAt(at, radius), team).length);
}

/** Both armies and some heroes, away from the arena's edge. */
function spectacle(world: World, at: Vec, span: number): ReturnType<Subject["spot"]> {
  const { width, height } = world.terrain;
  if (Math.min(at.x, width - at.x) < span / 2 || Math.min(at.y, height - at.y) < span / 4) return null;
  const [blue, red] = unitsNear(world, at, span / 3);
  const heroes = world.heroes.filter((hero) => hero.health > 0 && distance(hero, at) < span / 3).length;
  return { at: { x: at.x, y: at.y }, worth: blue + red + 2 * Math.min(blue, red) + HERO_WORTH * heroes };
}

/** A boss as it enters a phase. The picture is of the middle of the way that its blow will take. */
function blow(
  caption: string,
  setup: Partial<MatchSetup>,
  phase: BossPhase,
  delay: number,
  span = 40,
): Subject {
  let lastPhase: BossPhase | undefined;
  function spot(world: World): ReturnType<Subject["spot"]> {
    const { boss } = world;
    const begins = boss?.phase === phase && lastPhase !== phase;
    lastPhase = boss?.phase;
    if (!begins) return null;
    const hazard = world.hazards.at(-1);
    const reach = hazard?.time === world.time ? Math.min(hazard.distance / 2, span / 4) : 0;
    const { x, y } = hazard?.direction ?? boss;
    // A picture is wider than it is tall.
    if (reach > 0 && Math.abs(x) < 0.75) return null;
    return spectacle(world, { x: boss.x + x * reach, y: boss.y + y * reach }, span);
  }
  return { caption, setup: { ...DEFAULT_SETUP, ...setup }, seconds: 150, span, spot, delay };
}

/** The picture is of a place `ahead` of the event, along the hero's aim. */
function deed(caption: string, kind: EventKind, delay: number, ahead = 0): Subject {
  const span = 26;
  function spot(world: World): ReturnType<Subject["spot"]> {
    const event = world.events.find((event) => event.kind === kind);
    const isClear = event && (!world.boss || distance(world.boss, event) > span);
    return isClear
      ? spectacle(world, add(event, fromAngle(world.heroes[event.hero].aim, ahead)), span)
      : null;
  }
  return { caption, setup: DEFAULT_SETUP, seconds: 100, span, spot, delay };
}

/** One on open road, far from heroes' effects, among as many of its own kind and as few others as may be. */
function unitKind(kind: number): Subject {
  function spot(world: World): ReturnType<Subject["spot"]> {
    const { units, crowd, heroes, terrain, tick, tickRate } = world;
    let best = null;
    for (let id = 0; tick % tickRate === 0 && id < units.slots; id++) {
      if (!units.alive[id] || units.kind[id] !== kind || units.team[id] !== kind % 2) continue;
      const at = units.positionOf(id);
      const isOnOpenRoad =
        Math.abs(Math.abs(at.x - terrain.width / 2) - 26) < 4 && Math.abs(at.y - terrain.height / 2) < 22;
      if (!isOnOpenRoad || heroes.some((hero) => distance(hero, at) < 14)) continue;
      const near = TEAMS.flatMap((team) => crowd.agentsIn(circleAt(at, 2.5), team));
      const alike = near.filter((other) => units.kind[other] === kind).length;
      const worth = Math.min(alike, 9) - (near.length - alike) / 2;
      if (worth > (best?.worth ?? -Infinity)) best = { at, worth };
    }
    return best;
  }
  const { name } = UNIT_KINDS[kind];
  return { caption: capitalised(name), setup: VERSUS, seconds: 140, span: 8, spot, delay: 0 };
}

function wholeArena(caption: string, setup: Partial<MatchSetup>, seconds: number, span: number): Subject {
  const spot = ({ terrain, time }: World): ReturnType<Subject["spot"]> => ({
    at: { x: terrain.width / 2, y: terrain.height / 2 },
    worth: time,
  });
  return { caption, setup: { ...VERSUS, ...setup }, seconds, span, spot, delay: 0 };
}

function capitalised(name: string): string {
  return name[0].toUpperCase() + name.slice(1);
}

const DRAGON = { boss: "dragon", arena: "riverlands" } as const;
const WYRM = { boss: "wyrm", arena: "caldera" } as const;
const COLOSSUS = { boss: "colossus", arena: "citadel" } as const;

/** By the name of the file. `tile` is the size of one subject's picture. */
export const SHEETS = {
  bosses: {
    tile: { width: 720, height: 405 },
    columns: 2,
    subjects: [
      blow("The dragon's run of fire", DRAGON, "inhale", 2.1),
      blow("The wyrm's rush", WYRM, "rear", 2),
      blow("The colossus's stamp", COLOSSUS, "stamp", 1.7, 32),
      blow("The colossus's gaze", COLOSSUS, "beam", 2.3),
    ],
  },
  classes: {
    tile: { width: 720, height: 405 },
    columns: 2,
    subjects: [
      deed("A ranger's banner", "bannerPlanted", 1.2, -3),
      deed("A knight's leap", "leapLanded", 0.15),
      deed("A mage's wall", "wallRaised", 1, -2),
      deed("A marshal's cavalry", "cavalryCharged", 0.4, 5),
    ],
  },
  units: {
    tile: { width: 440, height: 280 },
    columns: 3,
    subjects: UNIT_KINDS.map((_, kind) => unitKind(kind)),
  },
  arenas: {
    tile: { width: 800, height: 450 },
    columns: 2,
    subjects: ARENA_NAMES.map((arena) => wholeArena(capitalised(arena), { arena }, 20, 102)),
  },
  legion: {
    tile: { width: 1440, height: 1016 },
    columns: 1,
    subjects: [wholeArena("", { size: "legion" }, 30, 246)],
  },
};

/** The README's animation: each subject for `seconds`. */
export const ANIMATION = {
  tile: { width: 640, height: 360 },
  framesASecond: 15,
  seconds: 2,
  subjects: [
    blow("", { ...DRAGON, size: "war" }, "inhale", 1.1, 44),
    blow("", { ...WYRM, size: "war" }, "rear", 0.8, 42),
    blow("", { ...COLOSSUS, size: "war" }, "stamp", 0.4, 36),
  ],
};
