import { CLASS_NAMES } from "@nexusfall/shared/content/heroes/classes";
import { DEPLOYABLE_KINDS } from "@nexusfall/shared/content/heroes/deployables";
import type { Team } from "@nexusfall/shared/content/teams";
import type { Terrain } from "@nexusfall/shared/content/terrain";
import type { Rect } from "@nexusfall/shared/math/shapes";
import type { Hazard } from "@nexusfall/shared/motion/hazards";
import { readHazard } from "@nexusfall/shared/protocol/hazard-state";
import type { HeroState } from "@nexusfall/shared/protocol/hero-state";
import { readStones, type StoneFlight } from "@nexusfall/shared/protocol/stone-news";
import type { PropState, WallState, WorldState } from "@nexusfall/shared/protocol/world-state";
import { type BossSnapshot, bossSnapshot } from "./boss-view.ts";
import { LIVE_RULES, type Rules } from "./rules.ts";
import type { DeployableView, HeroView, NexusView, OutpostView, PropView } from "./scene.ts";

/** One tick, copied out of the schema before the next patch overwrites it. */
export interface Snapshot {
  tick: number;
  time: number;
  nexuses: NexusView[];
  heroes: HeroView[];
  boss: BossSnapshot | null;
  deployables: DeployableView[];
  props: Map<string, PropView>;
  outposts: OutpostView[];
  /** Those thrown in this tick. */
  stones: StoneFlight[];
  /** By their key in the state. */
  hazards: Map<string, Hazard>;
}

export function takeSnapshot(state: WorldState, rules = LIVE_RULES): Snapshot {
  return {
    tick: state.tick,
    time: state.time,
    nexuses: nexusViews(state),
    heroes: state.heroes.map((hero, id) => heroView(hero, id, rules)),
    boss: state.boss ? bossSnapshot(state.boss, rules.bosses) : null,
    deployables: deployableViews(state),
    props: new Map([...state.props].map(([key, prop]) => [key, propView(key, prop, rules)])),
    outposts: state.outposts.map(({ x, y, radius, team, control }) => ({
      x,
      y,
      radius,
      team,
      control: control / 100,
    })),
    stones: readStones(state.stones, state.time),
    hazards: new Map([...state.hazards].map(([key, hazard]) => [key, readHazard(hazard, rules.hazards)])),
  };
}

export function terrainOf(state: WorldState): Terrain {
  const { arena, width, height } = state;
  return {
    arena,
    width,
    height,
    walls: state.walls.map(rect),
    timedWalls: state.timedWalls.map((wall) => ({
      ...rect(wall),
      from: wall.from,
      until: wall.until,
      period: wall.period,
    })),
    waters: state.waters.map(rect),
    lanes: state.lanes.map(rect),
    nexuses: nexusViews(state),
  };
}

function rect({ x, y, width, height }: WallState): Rect {
  return { x, y, width, height };
}

function propView(key: string, { kind, x, y, angle, until }: PropState, { props }: Rules): PropView {
  return { key, kind: props[kind].name, radius: props[kind].radius, x, y, angle, until };
}

function nexusViews(state: WorldState): NexusView[] {
  return state.nexuses.map(({ x, y, radius, team, health, shielded }) => ({
    x,
    y,
    radius,
    team: team as Team,
    health,
    shielded,
  }));
}

export function heroView(hero: HeroState, id: number, rules = LIVE_RULES): HeroView {
  return {
    id,
    className: CLASS_NAMES[hero.classId],
    team: hero.team as Team,
    x: hero.x,
    y: hero.y,
    aim: hero.aim,
    health: hero.health,
    dashing: hero.dashLeft > 0,
    dashCooldown: hero.dashCooldown,
    leapLeft: hero.leapLeft,
    shieldLeft: hero.shieldLeft,
    isRevived: hero.isRevived,
    retinue: hero.retinue,
    ...rules.loadoutIn(hero),
  };
}

export function deployableViews(state: WorldState): DeployableView[] {
  return [...state.deployables].map(
    ([key, { kind, hero, team, x, y, radius, angle, from, until, health }]) => ({
      key,
      kind: DEPLOYABLE_KINDS[kind],
      hero,
      team,
      x,
      y,
      radius,
      angle,
      from,
      until,
      health,
    }),
  );
}
