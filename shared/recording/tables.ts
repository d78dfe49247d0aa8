// Everything that a segment holds but the crowd. These names are the format's: add to them, and never change one.
import type { Figures } from "./figures.ts";
import { LIMITS } from "./limits.ts";

/** A column of numbers. It is stored in steps of `1 / scale`, and read as no less than `least` nor more than `most`. */
export interface Measure {
  scale: number;
  least: number;
  most: number;
}

function measure(scale: number, most: number, least = -most): Measure {
  return { scale, least, most };
}

const PLACE = measure(128, 2048);
/** The boss's speed is drawn from its places, so they are finer. */
const FINE_PLACE = measure(1024, 2048);
const SIZE = measure(1024, 200, 0);
const ANGLE = measure(256, 1000);
const DIRECTION = measure(8192, 1);
const SHARE = measure(1024, 1, 0);
/** A tick is a whole number of steps, and so is a step of `shot-news.ts`. `NEVER` is the only time before 0. */
const TIME = measure(30_720, 2 * LIMITS.seconds, -1);
const COUNT = measure(1, 2 ** 32, 0);
const SMALL = measure(1, 255, -128);
const TEAM = measure(1, 1, -1);
const SIDE = measure(1, 1, 0);

export const NEVER = -1;

/** The other kinds of column, each given as the value that it has where a file lacks it. */
const NAME = "" as string;
const FLAG = false as boolean;
const NAMES: string[] = [];
const FIGURES: Figures = {};

export type Column = Measure | string | boolean | string[] | Figures;
export type Columns = Record<string, Column>;

/** A table's row is one thing, with a value in each column at each tick of its life. */
export const TABLES = {
  match: {
    phase: NAME,
    winner: TEAM,
    suddenDeath: FLAG,
    bossName: NAME,
    bossWakesAt: TIME,
    daily: NAME,
    twist: NAME,
    wave: COUNT,
    bossesSlain: COUNT,
  },
  /** By team. */
  armies: { units: COUNT, might: COUNT },
  /** By the id of their hero. */
  players: { name: NAME, connected: FLAG },
  heroes: {
    class: NAME,
    build: NAMES,
    /** Those that differ from its class's. */
    figures: FIGURES,
    team: SIDE,
    x: PLACE,
    y: PLACE,
    aim: measure(64, 1000),
    health: SHARE,
    dashing: FLAG,
    dashCooldown: measure(30, 60, 0),
    leapLeft: TIME,
    shieldLeft: TIME,
    respawnIn: SMALL,
    isRevived: FLAG,
    level: SMALL,
    retinue: COUNT,
    kills: COUNT,
    deaths: COUNT,
    bossDamage: COUNT,
    nexusDamage: COUNT,
  },
  boss: {
    kind: NAME,
    team: TEAM,
    x: FINE_PLACE,
    y: FINE_PLACE,
    health: measure(16_384, 1, 0),
    maxHealth: COUNT,
    phase: NAME,
    stage: measure(1, 2, 0),
    targetId: SMALL,
    exposure: COUNT,
    strain: SMALL,
    travelled: measure(1024, 1e7, 0),
    depth: SMALL,
  },
  /** A long boss's path, by place in the ring of `boss-path.ts`. */
  knots: { x: FINE_PLACE, y: FINE_PLACE, depth: SHARE },
  nexuses: { team: SIDE, x: PLACE, y: PLACE, radius: SIZE, health: measure(16_384, 1, 0), shielded: FLAG },
  outposts: { team: TEAM, x: PLACE, y: PLACE, radius: SIZE, control: SMALL },
  hazards: {
    /** An index into the header's hazards. */
    kind: measure(1, 255, 0),
    x: PLACE,
    y: PLACE,
    time: TIME,
    seconds: TIME,
    directionX: DIRECTION,
    directionY: DIRECTION,
    distance: measure(128, 500),
    driftX: measure(128, 500),
    driftY: measure(128, 500),
    driftSeconds: TIME,
    turned: COUNT,
  },
  deployables: {
    kind: NAME,
    hero: SMALL,
    team: TEAM,
    x: PLACE,
    y: PLACE,
    radius: SIZE,
    angle: ANGLE,
    from: TIME,
    until: TIME,
    health: SHARE,
  },
  props: { kind: NAME, x: PLACE, y: PLACE, angle: ANGLE, until: TIME },
} satisfies Record<string, Columns>;

/** A list's item is something that happened once, or flew from one moment to another. */
export const LISTS = {
  /** `missile` is empty for the hero's own weapon. If that has changed since, `class` and `figures` say what it was. */
  shots: {
    hero: SMALL,
    missile: NAME,
    class: NAME,
    figures: FIGURES,
    x: PLACE,
    y: PLACE,
    angle: measure(1024, 7),
    time: TIME,
    seconds: TIME,
  },
  stones: { unit: COUNT, team: SIDE, fromX: PLACE, fromY: PLACE, x: PLACE, y: PLACE, time: TIME },
  events: { kind: NAME, team: TEAM, hero: SMALL, x: PLACE, y: PLACE, time: TIME },
  phrases: { hero: SMALL, phrase: NAME, time: TIME },
  /** The crowd's frames, in the order of their bytes. */
  frames: { tick: COUNT, bytes: COUNT },
} satisfies Record<string, Columns>;

export type TableName = keyof typeof TABLES;
export type ListName = keyof typeof LISTS;

export type ValuesOf<Of> = { [Name in keyof Of]: Of[Name] extends Measure ? number : Of[Name] };
export type Row<Name extends TableName> = ValuesOf<(typeof TABLES)[Name]>;
export type Item<Name extends ListName> = ValuesOf<(typeof LISTS)[Name]>;

export function isMeasure(column: Column): column is Measure {
  return typeof column === "object" && "scale" in column;
}

/** For the header, so that a later version may store a column more finely. */
export function scales(): Record<string, Record<string, number>> {
  const scalesIn = (columns: Columns): Record<string, number> =>
    Object.fromEntries(
      Object.entries(columns).flatMap(([name, column]) => (isMeasure(column) ? [[name, column.scale]] : [])),
    );
  return Object.fromEntries(
    Object.entries({ ...TABLES, ...LISTS }).map(([name, columns]) => [name, scalesIn(columns)]),
  );
}
