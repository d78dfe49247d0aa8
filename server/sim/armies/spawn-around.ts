import type { Team } from "@nexusfall/shared/content/teams";
import { type UnitKindName, unitKindId } from "@nexusfall/shared/content/units";
import { GOLDEN_ANGLE } from "@nexusfall/shared/math/angle";
import { fromAngle, type Vec } from "@nexusfall/shared/math/vec";
import { NONE } from "../../crowd/index.ts";
import type { WorldParts } from "../state.ts";

/** They stand like a sunflower's seeds, which packs any number of units evenly round a point. */
const SPACING = 0.65;

/** Sets units round a hero, on its side of any wall, repeating `pattern`. Says how many there was room for. */
export function spawnAround(
  { crowd, obstacles }: WorldParts<"crowd" | "obstacles">,
  hero: Vec & { team: Team },
  pattern: readonly UnitKindName[],
  count: number,
): number {
  let added = 0;
  for (; added < count; added++) {
    const { x, y } = obstacles.slide(hero, fromAngle(added * GOLDEN_ANGLE, SPACING * Math.sqrt(added + 2)));
    const kind = unitKindId(pattern[added % pattern.length]);
    if (crowd.add({ x, y, team: hero.team, kind }) === NONE) break;
  }
  return added;
}
