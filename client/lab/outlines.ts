import { type BossName, bossNamed } from "@nexusfall/shared/content/bosses/kinds";
import { HERO } from "@nexusfall/shared/content/hero";
import { PROP_KIND_NAMES, PROP_KINDS } from "@nexusfall/shared/content/props";
import type { PropSite } from "@nexusfall/shared/content/terrain";
import { UNIT_KINDS, type UnitKindName, unitKindId } from "@nexusfall/shared/content/units";
import type { Rect } from "@nexusfall/shared/math/shapes";
import type { Vec } from "@nexusfall/shared/math/vec";
import type { Scenario, UnitBlock } from "@nexusfall/shared/protocol/scenario";

export const outlineOf = {
  block(block: UnitBlock): Rect {
    const side = (count: number): number => (count - 1) * block.spacing + 2 * radiusOf(block);
    return { x: block.x, y: block.y, width: side(block.columns), height: side(block.rows) };
  },
  nexus: (nexus: Vec & { radius: number }): Rect => square(nexus, nexus.radius),
  hero: (hero: Vec): Rect => square(hero, HERO.radius),
  prop: (prop: PropSite): Rect => square(prop, PROP_KINDS[PROP_KIND_NAMES.indexOf(prop.kind)].radius),
  boss: (boss: Vec & { kind?: BossName }): Rect => square(boss, bossNamed(boss.kind).radius),
};

/** Where everything in a scenario starts. */
export function outlinesOf({ walls, units, nexuses, heroes, props = [], boss }: Scenario): Rect[] {
  return [
    ...walls,
    ...units.map(outlineOf.block),
    ...nexuses.map(outlineOf.nexus),
    ...heroes.map(outlineOf.hero),
    ...props.map(outlineOf.prop),
    ...(boss ? [outlineOf.boss(boss)] : []),
  ];
}

export function radiusOf({ kind }: { kind: UnitKindName }): number {
  return UNIT_KINDS[unitKindId(kind)].radius;
}

function square({ x, y }: Vec, radius: number): Rect {
  return { x, y, width: 2 * radius, height: 2 * radius };
}
