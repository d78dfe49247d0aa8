// From the room's state to the format's columns. The state's ids shift between versions, so they are stored as names.
import { BOSS_PHASES } from "@nexusfall/shared/content/boss";
import { BOSS_NAMES } from "@nexusfall/shared/content/bosses/kinds";
import { EVENT_KINDS } from "@nexusfall/shared/content/events";
import { CLASS_NAMES } from "@nexusfall/shared/content/heroes/classes";
import { DEPLOYABLE_KINDS } from "@nexusfall/shared/content/heroes/deployables";
import { loadoutOf } from "@nexusfall/shared/content/heroes/loadout";
import { MISSILES } from "@nexusfall/shared/content/heroes/missiles";
import { UPGRADES } from "@nexusfall/shared/content/heroes/upgrades";
import { PROP_KIND_NAMES } from "@nexusfall/shared/content/props";
import { BossState } from "@nexusfall/shared/protocol/boss-state";
import { HazardState } from "@nexusfall/shared/protocol/hazard-state";
import { DeployableState, HeroState } from "@nexusfall/shared/protocol/hero-state";
import type { MatchState, PlayerState } from "@nexusfall/shared/protocol/match-state";
import type { SentShot } from "@nexusfall/shared/protocol/shot-news";
import type { StoneFlight } from "@nexusfall/shared/protocol/stone-news";
import { type EventState, NexusState, OutpostState, PropState } from "@nexusfall/shared/protocol/world-state";
import { changesTo, MAX_NAME_UNITS } from "@nexusfall/shared/recording/figures";
import { type Item, LISTS, type Measure, NEVER, type Row, TABLES } from "@nexusfall/shared/recording/tables";
import { Layout } from "./table-writer.ts";

const MISSILE_NAMES = Object.keys(MISSILES);

/** Rounded up, so that the living never read 0. */
function healthIn({ health: { scale } }: { health: Measure }): (source: { health: number }) => number {
  return ({ health }) => Math.ceil(health * scale) / scale;
}

function untilOf({ until }: { until: number }): number {
  return until === Infinity ? NEVER : until;
}

interface Outfit extends Pick<Row<"heroes">, "build" | "figures"> {
  classId: number;
}
const outfits = new WeakMap<HeroState, Outfit>();

/** A build only grows, until the class changes. */
export function outfitOf(hero: HeroState): Outfit {
  const { classId, build } = hero;
  const known = outfits.get(hero);
  if (known?.classId === classId && known.build.length === build.length) return known;
  const figures = changesTo(loadoutOf(classId), loadoutOf(classId, [...build]));
  const outfit = { classId, build: Array.from(build, (id) => UPGRADES[id].name), figures };
  outfits.set(hero, outfit);
  return outfit;
}

export interface RecordedShot extends SentShot {
  shooter: HeroState;
  /** The shooter's as it fired. */
  outfit: Outfit;
}

/** The shooter has taken an upgrade or another class since. */
function isOutdated({ shooter, outfit }: RecordedShot): boolean {
  return outfit !== outfitOf(shooter);
}

export const TABLE_LAYOUTS = {
  match: Layout.of<MatchState>()(TABLES.match, {}),
  armies: Layout.of<Row<"armies">>()(TABLES.armies, {}),
  players: Layout.of<PlayerState>()(TABLES.players, { name: ({ name }) => name.slice(0, MAX_NAME_UNITS) }),
  heroes: Layout.of<HeroState>()(
    TABLES.heroes,
    {
      class: ({ classId }) => CLASS_NAMES[classId],
      build: (hero) => outfitOf(hero).build,
      figures: (hero) => outfitOf(hero).figures,
      health: healthIn(TABLES.heroes),
      dashing: ({ dashLeft }) => dashLeft > 0,
    },
    { like: new HeroState(), fields: { class: "classId", figures: "classId", dashing: "dashLeft" } },
  ),
  boss: Layout.of<BossState>()(
    TABLES.boss,
    {
      kind: ({ kind }) => BOSS_NAMES[kind],
      phase: ({ phase }) => BOSS_PHASES[phase],
      health: healthIn(TABLES.boss),
    },
    { like: new BossState() },
  ),
  knots: Layout.of<Row<"knots">>()(TABLES.knots, {}),
  nexuses: Layout.of<NexusState>()(
    TABLES.nexuses,
    { health: healthIn(TABLES.nexuses) },
    { like: new NexusState() },
  ),
  outposts: Layout.of<OutpostState>()(TABLES.outposts, {}, { like: new OutpostState() }),
  hazards: Layout.of<HazardState>()(TABLES.hazards, {}, { like: new HazardState() }),
  deployables: Layout.of<DeployableState>()(
    TABLES.deployables,
    { kind: ({ kind }) => DEPLOYABLE_KINDS[kind], until: untilOf },
    { like: new DeployableState() },
  ),
  props: Layout.of<PropState>()(
    TABLES.props,
    { kind: ({ kind }) => PROP_KIND_NAMES[kind], until: untilOf },
    { like: new PropState() },
  ),
} satisfies Record<keyof typeof TABLES, unknown>;

export const LIST_LAYOUTS = {
  shots: Layout.of<RecordedShot>()(LISTS.shots, {
    missile: ({ missileId }) => MISSILE_NAMES[missileId] ?? "",
    class: (shot) => (isOutdated(shot) ? CLASS_NAMES[shot.outfit.classId] : ""),
    figures: (shot) => (isOutdated(shot) ? shot.outfit.figures : LISTS.shots.figures),
    seconds: ({ time, endTime }) => endTime - time,
  }),
  stones: Layout.of<StoneFlight>()(LISTS.stones, {
    fromX: ({ from }) => from.x,
    fromY: ({ from }) => from.y,
    x: ({ to }) => to.x,
    y: ({ to }) => to.y,
  }),
  events: Layout.of<EventState>()(LISTS.events, { kind: ({ kind }) => EVENT_KINDS[kind] }),
  phrases: Layout.of<Item<"phrases">>()(LISTS.phrases, {}),
  frames: Layout.of<Item<"frames">>()(LISTS.frames, {}),
} satisfies Record<keyof typeof LISTS, unknown>;
