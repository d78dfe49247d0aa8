import type { BossPhase } from "@nexusfall/shared/content/boss";
import type { BossStage } from "@nexusfall/shared/content/bosses/boss-kind";
import type { BossName } from "@nexusfall/shared/content/bosses/kinds";
import { NOBODY } from "@nexusfall/shared/content/events";
import { TEAM_NAMES, type TeamName } from "@nexusfall/shared/content/teams";
import type { PropSite } from "@nexusfall/shared/content/terrain";
import { UNIT_KINDS, UNIT_STATE_NAMES, type UnitKindName } from "@nexusfall/shared/content/units";
import { type Circle, circleAt } from "@nexusfall/shared/math/shapes";
import type { Vec } from "@nexusfall/shared/math/vec";
import { bulletsOf, isUnderWay } from "@nexusfall/shared/motion/hazards";
import type { TargetName } from "../sim/armies/targets.ts";
import { targetName } from "../sim/armies/targets.ts";
import type { World } from "../sim/world.ts";

interface TracedUnit extends Vec {
  id: number;
  team: TeamName;
  kind: UnitKindName;
  radius: number;
  state: (typeof UNIT_STATE_NAMES)[number];
  target: TargetName;
  fallback: number;
  health: number;
}

interface TracedBoss extends Vec {
  kind: BossName;
  phase: BossPhase;
  stage: BossStage;
  target: number | null;
  health: number;
  parts: Circle[];
}

export interface TraceLine {
  tick: number;
  time: number;
  units: TracedUnit[];
  heroes: (Vec & { id: number; team: TeamName; health: number })[];
  boss: TracedBoss | null;
  props: (PropSite & { id: number })[];
  bullets: number;
}

/** The world as it stands, under the trace's public names. */
export function traceLine(world: World): TraceLine {
  const { tick, time, boss } = world;
  return {
    tick,
    time,
    units: traceUnits(world),
    heroes: world.heroes.map(({ id, team, x, y, health }) => ({ id, team: TEAM_NAMES[team], x, y, health })),
    boss: boss && {
      x: boss.x,
      y: boss.y,
      phase: boss.phase,
      stage: boss.stage,
      target: boss.targetId === NOBODY ? null : boss.targetId,
      health: boss.health,
      kind: boss.kind.name,
      parts: boss.parts.map((part) => circleAt(part, part.radius)),
    },
    props: world.props.all.map(({ id, kind, x, y }) => ({ id, kind: kind.name, x, y })),
    bullets: world.hazards
      .filter((hazard) => isUnderWay(hazard, time))
      .flatMap(bulletsOf)
      .reduce((sum, { bullets }) => sum + bullets, 0),
  };
}

function traceUnits(world: World): TracedUnit[] {
  const { slots, alive, team, kind, x, y, state, fallback, health } = world.units;
  const traced: TracedUnit[] = [];
  for (let id = 0; id < slots; id++) {
    if (!alive[id]) continue;
    traced.push({
      id,
      team: TEAM_NAMES[team[id]],
      kind: UNIT_KINDS[kind[id]].name,
      x: x[id],
      y: y[id],
      radius: UNIT_KINDS[kind[id]].radius,
      state: UNIT_STATE_NAMES[state[id]],
      target: targetName(world, id),
      fallback: fallback[id],
      health: health[id],
    });
  }
  return traced;
}
