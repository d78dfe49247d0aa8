import { HERO_CLASSES } from "@nexusfall/shared/content/heroes/classes";
import { LINE, WEDGE, wheel } from "@nexusfall/shared/content/heroes/formations";
import { SOLDIER, UNIT_KINDS } from "@nexusfall/shared/content/units";
import { circleAt } from "@nexusfall/shared/math/shapes";
import { distance } from "@nexusfall/shared/math/vec";
import { NONE } from "../../crowd/index.ts";
import { beatSeconds, isBeat } from "../beat.ts";
import type { Hero, Retinue } from "../entities.ts";
import type { WorldParts } from "../state.ts";
import { assignPosts } from "./formation.ts";

type RetinueWorld = WorldParts<"heroes" | "units" | "crowd" | "terrain" | "squadSize">;

/** Units join from within `joins` of their anchor, and drop out past `strays`. A line ends when its marshal does. */
const RANGE = { joins: 9, strays: 24 };
/** Each move of a beacon costs a flow field, so it lags by up to this much. Its field reaches four times as far. */
const BEACON_RADIUS = 6;

/** How strong a retinue is, where 1 is as many as its class starts with. */
export function retinueShare({ squadSize }: WorldParts<"squadSize">, hero: Hero): number {
  return hero.retinue.members.length / (HERO_CLASSES[hero.classId].stats.retinue * squadSize);
}

export function leaveLine(retinue: Retinue): void {
  if (retinue.line) retinue.line.health = 0;
  retinue.line = null;
}

/** Allied units near a marshal fall in with it, and keep their posts in a wedge or a line. */
export function leadRetinues(world: RetinueWorld): void {
  for (const hero of world.heroes) {
    const { retinue } = hero;
    const places = hero.health > 0 ? Math.round(hero.stats.retinue * world.squadSize) : 0;
    if ((places === 0 && retinue.members.length === 0) || !isBeat(world, hero.id)) continue;
    if (retinue.line && distance(hero, retinue.line) > RANGE.strays) leaveLine(retinue);
    dismiss(world, hero, places);
    recruit(world, hero, places);
    if (retinue.members.length === 0) leaveLine(retinue);
    else formUp(world, hero);
  }
}

function dismiss({ units, crowd }: RetinueWorld, hero: Hero, places: number): void {
  const { retinue } = hero;
  const anchor = retinue.line ?? hero;
  retinue.members = retinue.members.filter((id, place) => {
    if (!units.alive[id] || units.leader[id] !== hero.id) return false;
    if (place < places && distance(units.positionOf(id), anchor) <= RANGE.strays) return true;
    units.leader[id] = NONE;
    crowd.rejoinLane(id);
    return false;
  });
}

/** Only those who fit a post. */
function recruit({ units, crowd }: RetinueWorld, hero: Hero, places: number): void {
  const { members, line } = hero.retinue;
  if (members.length === 0) hero.retinue.facing = hero.aim;
  if (members.length >= places) return;
  for (const id of crowd.agentsIn(circleAt(line ?? hero, RANGE.joins), hero.team)) {
    if (units.leader[id] !== NONE || units.hold[id] || units.radius[id] > UNIT_KINDS[SOLDIER].radius)
      continue;
    units.leader[id] = hero.id;
    units.lane[id] = NONE;
    if (members.push(id) === places) return;
  }
}

function formUp(world: RetinueWorld, hero: Hero): void {
  const { retinue } = hero;
  const { line, members, beacon } = retinue;
  const anchor = line ?? hero;
  retinue.facing = line?.angle ?? wheel(retinue.facing, hero.aim, beatSeconds(world));
  if (distance(beacon, anchor) > beacon.radius) retinue.beacon = circleAt(anchor, BEACON_RADIUS);
  const reach = assignPosts(world, members, line ? LINE : WEDGE, anchor, retinue.facing);
  if (line) line.radius = Math.round(reach);
}
