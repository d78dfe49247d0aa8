import { BLUE, enemyOf } from "@nexusfall/shared/content/teams";
import type { Random } from "@nexusfall/shared/math/random";
import { clamp } from "@nexusfall/shared/math/scalar";
import { circleAt } from "@nexusfall/shared/math/shapes";
import { add, distance, fromAngle, type Vec } from "@nexusfall/shared/math/vec";
import type { Hero } from "../sim/entities.ts";
import type { Front, LaneFront } from "../sim/modes/front.ts";
import type { BotView } from "./view.ts";

/** What a bot has set out to do. `side` is where across its lane or its nexus it stands, from -1 to 1. */
export interface BotGoal {
  kind: "recover" | "defend" | "hunt" | "fight";
  lane: number;
  side: number;
}

/** Shares of its health at which a bot falls back, and at which it returns. */
const RETREAT = { below: 0.3, until: 0.7 };
/** Every `perDefender` units this near the nexus call one defender home. So does each hero in range of it. */
const SIEGE = { radius: 11, perDefender: 5, guardRadius: 4.5 };
/** The chances that a bot takes up the hunt when it plans, and that it keeps to it. */
const HUNT = { begins: 0.45, goesOn: 0.8 };
/** How far behind the front a bot stands to fight, and to recover. */
const STAND_OFF = { fight: 7, recover: 20 };
/** What draws a bot to a lane, in units of walking that each is worth. */
const LANE_PULL = { outnumbered: 25, pushedBack: 0.5, perFriend: -22, present: 8 };

export function chooseGoal(world: BotView, front: Front, hero: Hero, last: BotGoal, random: Random): BotGoal {
  const lane = neediestLane(world, front, hero, last.lane);
  return { kind: chooseKind(world, hero, last, random), lane, side: random.between(-1, 1) };
}

export function needsToRecover(hero: Hero, goal: BotGoal): boolean {
  return hero.health < hero.maxHealth * (goal.kind === "recover" ? RETREAT.until : RETREAT.below);
}

function chooseKind(world: BotView, hero: Hero, last: BotGoal, random: Random): BotGoal["kind"] {
  if (needsToRecover(hero, last)) return "recover";
  if (isCalledHome(world, hero)) return "defend";
  const keen = random.next() < (last.kind === "hunt" ? HUNT.goesOn : HUNT.begins);
  return world.boss && keen ? "hunt" : "fight";
}

/** The heroes nearest to a besieged nexus go, and the rest stay at their work. */
function isCalledHome(world: BotView, hero: Hero): boolean {
  const nexus = world.nexuses[hero.team];
  const units = world.crowd.agentsIn(circleAt(nexus, SIEGE.radius), enemyOf(hero.team)).length;
  const raiders = world.heroes.filter(
    (other) =>
      other.team !== hero.team &&
      other.health > 0 &&
      distance(other, nexus) < other.abilities.weapon.range + nexus.radius,
  );
  const nearer = friendsOf(world, hero).filter((friend) => distance(friend, nexus) < distance(hero, nexus));
  return units / SIEGE.perDefender + raiders.length >= nearer.length + 1;
}

function neediestLane(world: BotView, front: Front, hero: Hero, present: number): number {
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

function friendsOf(world: BotView, hero: Hero): Hero[] {
  return world.heroes.filter((other) => other !== hero && other.team === hero.team && other.health > 0);
}

/** Where a goal takes a bot just now. */
export function destinationOf(world: BotView, front: Front, hero: Hero, goal: BotGoal): Vec {
  const forwards = hero.team === BLUE ? 1 : -1;
  const nexus = world.nexuses[hero.team];
  if (goal.kind === "defend")
    return add(nexus, fromAngle((Math.PI / 2) * (1 - forwards + goal.side), SIEGE.guardRadius));
  // The middle of the boss's circle is where it is always in range.
  const hunted = goal.kind === "hunt" ? world.heroes[world.boss?.targetId ?? -1] : undefined;
  if (hunted && hunted !== hero) {
    const behind = hunted.team === hero.team ? 2 : STAND_OFF.fight + 2;
    return withinArena(world, { x: hunted.x - behind * forwards, y: hunted.y + 4 * goal.side });
  }
  const { x, y } = front.lanes[goal.lane];
  const behind = goal.kind === "recover" ? STAND_OFF.recover : STAND_OFF.fight;
  const across = (world.terrain.lanes[goal.lane].height / 2 - 1) * goal.side;
  return withinArena(world, { x: x - behind * forwards, y: y + across });
}

function withinArena({ terrain }: BotView, { x, y }: Vec): Vec {
  return { x: clamp(x, 2, terrain.width - 2), y: clamp(y, 2, terrain.height - 2) };
}
