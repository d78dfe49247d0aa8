import { SHOT } from "@nexusfall/shared/content/hero";
import { BLUE, enemyOf } from "@nexusfall/shared/content/teams";
import type { Random } from "@nexusfall/shared/math/random";
import { clamp } from "@nexusfall/shared/math/scalar";
import { add, distance, fromAngle, type Vec } from "@nexusfall/shared/math/vec";
import type { Hero } from "../sim/entities.ts";
import type { Front, LaneFront } from "../sim/modes/front.ts";
import type { World } from "../sim/world.ts";

/** What a bot has set out to do. `side` is where across its lane or its nexus it stands, from -1 to 1. */
export interface Errand {
  kind: "recover" | "defend" | "hunt" | "fight";
  lane: number;
  side: number;
}

/** Shares of its health at which a bot falls back, and at which it returns. */
const NERVE = { breaks: 0.3, returns: 0.7 };
/** Every `perDefender` units this near the nexus call one defender home. So does each hero in range of it. */
const SIEGE = { radius: 11, perDefender: 5, guardRadius: 4.5 };
/** The chances that a bot takes up the hunt when it plans, and that it keeps to it. */
const HUNT = { begins: 0.45, goesOn: 0.8 };
/** How far behind the front a bot stands to fight, and to recover. */
const STAND_OFF = { fight: 7, recover: 20 };
/** What draws a bot to a lane, in units of walking that each is worth. */
const LANE_PULL = { outnumbered: 25, pushedBack: 0.5, perFriend: -22, present: 8 };

export function chooseErrand(world: World, front: Front, hero: Hero, last: Errand, random: Random): Errand {
  const lane = neediestLane(world, front, hero, last.lane);
  return { kind: chooseKind(world, hero, last, random), lane, side: random.between(-1, 1) };
}

export function hasLostNerve(hero: Hero, errand: Errand): boolean {
  return hero.health < hero.maxHealth * (errand.kind === "recover" ? NERVE.returns : NERVE.breaks);
}

function chooseKind(world: World, hero: Hero, last: Errand, random: Random): Errand["kind"] {
  if (hasLostNerve(hero, last)) return "recover";
  if (isCalledHome(world, hero)) return "defend";
  const keen = random.next() < (last.kind === "hunt" ? HUNT.goesOn : HUNT.begins);
  return world.boss && keen ? "hunt" : "fight";
}

/** The heroes nearest to a besieged nexus go, and the rest stay at their work. */
function isCalledHome(world: World, hero: Hero): boolean {
  const nexus = world.nexuses[hero.team];
  const units = world.crowd.countIn({ ...nexus, radius: SIEGE.radius }, enemyOf(hero.team));
  const raiders = world.heroes.filter(
    (other) =>
      other.team !== hero.team && other.health > 0 && distance(other, nexus) < SHOT.range + nexus.radius,
  );
  const nearer = friendsOf(world, hero).filter((friend) => distance(friend, nexus) < distance(hero, nexus));
  return units / SIEGE.perDefender + raiders.length >= nearer.length + 1;
}

function neediestLane(world: World, front: Front, hero: Hero, present: number): number {
  const friends = friendsOf(world, hero);
  const pull = (lane: LaneFront, index: number): number => {
    const [ours, theirs] = [lane.strength[hero.team], lane.strength[enemyOf(hero.team)]];
    const there = friends.filter(({ y }) => front.laneAt(y) === index).length;
    return (
      (LANE_PULL.outnumbered * (theirs - ours)) / (theirs + ours + 1) -
      LANE_PULL.pushedBack * distance(lane, hero.home) +
      LANE_PULL.perFriend * there +
      (index === present ? LANE_PULL.present : 0) -
      Math.abs(lane.y - hero.y) / 2
    );
  };
  const pulls = front.lanes.map(pull);
  return pulls.indexOf(Math.max(...pulls));
}

function friendsOf(world: World, hero: Hero): Hero[] {
  return world.heroes.filter((other) => other !== hero && other.team === hero.team && other.health > 0);
}

/** Where an errand takes a bot just now. */
export function postOf(world: World, front: Front, hero: Hero, errand: Errand): Vec {
  const forwards = hero.team === BLUE ? 1 : -1;
  const nexus = world.nexuses[hero.team];
  if (errand.kind === "defend")
    return add(nexus, fromAngle((Math.PI / 2) * (1 - forwards + errand.side), SIEGE.guardRadius));
  // The middle of the boss's circle is where it is always in range.
  const quarry = errand.kind === "hunt" ? world.heroes[world.boss?.targetId ?? -1] : undefined;
  if (quarry && quarry !== hero) {
    const behind = quarry.team === hero.team ? 2 : STAND_OFF.fight + 2;
    return withinArena(world, { x: quarry.x - behind * forwards, y: quarry.y + 4 * errand.side });
  }
  const { x, y } = front.lanes[errand.lane];
  const behind = errand.kind === "recover" ? STAND_OFF.recover : STAND_OFF.fight;
  const across = (world.terrain.lanes[errand.lane].height / 2 - 1) * errand.side;
  return withinArena(world, { x: x - behind * forwards, y: y + across });
}

function withinArena({ terrain }: World, { x, y }: Vec): Vec {
  return { x: clamp(x, 2, terrain.width - 2), y: clamp(y, 2, terrain.height - 2) };
}
