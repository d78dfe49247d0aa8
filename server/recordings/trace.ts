import { NOBODY } from "@nexusfall/shared/content/events";
import { TEAM_NAMES } from "@nexusfall/shared/content/teams";
import { UNIT_STATE_NAMES } from "@nexusfall/shared/content/units";
import { readPath } from "@nexusfall/shared/protocol/boss-path";
import type { DecodedUnits } from "@nexusfall/shared/protocol/crowd-codec/decoded-units";
import { type Figures, overlay } from "@nexusfall/shared/recording/figures";
import type { Header, RecordedRules } from "@nexusfall/shared/recording/header";
import { ringOf, type Segment, type Tables } from "@nexusfall/shared/recording/segment";
import { crowdOf } from "@nexusfall/shared/recording/segment-crowd";

/** A line for each frame of the crowd, in the form of `sim`'s trace, less what no spectator is sent. */
export function* traceLines(header: Header, segment: Segment): Generator<object> {
  const { rules, tickRate } = header;
  for (const { tick, units } of crowdOf(header, segment)) {
    const tables = segment.tablesAt(tick);
    yield {
      tick,
      time: tick / tickRate,
      units: traceUnits(rules, units),
      heroes: [...tables.heroes].map(([id, { team, x, y, health, figures, class: className }]) => {
        const { stats } = overlay(rules.classes[className] ?? {}, figures);
        return {
          id: Number(id),
          team: TEAM_NAMES[team],
          x,
          y,
          health: health * Number((stats as Figures)?.health),
        };
      }),
      boss: traceBoss(rules, tables),
      props: [...tables.props].map(([key, { kind, x, y }]) => ({ id: Number.parseInt(key, 36), kind, x, y })),
    };
  }
}

function traceUnits(rules: RecordedRules, units: DecodedUnits): object[] {
  const traced: object[] = [];
  for (let id = 0; id < units.slots; id++) {
    if (!units.alive[id]) continue;
    const { name, radius, health } = rules.units[units.kind[id]];
    traced.push({
      id,
      team: TEAM_NAMES[units.team[id]],
      kind: name,
      x: units.x[id],
      y: units.y[id],
      radius,
      state: UNIT_STATE_NAMES[units.state[id]],
      health: Math.round(100 * health * units.health[id]) / 100,
    });
  }
  return traced;
}

function traceBoss(rules: RecordedRules, tables: Tables): object | null {
  const [boss] = tables.boss.values();
  if (!boss) return null;
  const { x, y, phase, stage, targetId, health, maxHealth, kind, travelled } = boss;
  const ring = ringOf(tables);
  const segments = rules.bosses.find(({ name }) => name === kind)?.segments ?? [];
  const parts = segments.map(({ behind, radius }) => {
    const point = readPath(ring, travelled - behind);
    return { x: point.x, y: point.y, radius };
  });
  return {
    x,
    y,
    phase,
    stage,
    target: targetId === NOBODY ? null : targetId,
    health: health * maxHealth,
    kind,
    parts,
  };
}
