import { REVIVE } from "@nexusfall/shared/content/hero";
import { BLUE, enemyOf } from "@nexusfall/shared/content/teams";
import { clampToArena } from "@nexusfall/shared/content/terrain";
import type { Random } from "@nexusfall/shared/math/random";
import { type Circle, circleAt } from "@nexusfall/shared/math/shapes";
import {
  add,
  distance,
  fromAngle,
  length,
  normalize,
  scale,
  subtract,
  type Vec,
} from "@nexusfall/shared/math/vec";
import type { Boss } from "../sim/bosses/entities.ts";
import { isOpen } from "../sim/bosses/openings.ts";
import type { Hero } from "../sim/entities.ts";
import type { Front, LaneFront } from "../sim/modes/front.ts";
import { isMelee, nearestOfBoss } from "./targets.ts";
import type { BotGoal, BotView } from "./view.ts";

/** Shares of its health at which a bot falls back, and at which it returns. */
const RETREAT = { below: 0.3, until: 0.7 };
/** Every `perDefender` units this near the nexus call one defender home. So does each hero in range of it. */
const DEFENCE = { radius: 11, perDefender: 5, guardRadius: 4.5 };
/** The chances that a bot takes up the hunt when it plans, and that it keeps to it. An opening draws all this near. */
const HUNT = { begins: 0.45, goesOn: 0.8, drawnFrom: 35 };
/** How far behind the front a bot stands to fight, and to recover. */
const STAND_OFF = { melee: 0, fight: 7, recover: 20 };
/** It goes to a fallen ally whom it can reach with this many seconds of the fall to spare. */
const REVIVE_WORTH_SECONDS = 3;
/** A boss this fast cannot be kept up with. A hunter keeps this share of its range from a slower one. */
const HUNTING = { outruns: 8, range: 0.6 };
const EDGE_MARGIN = 2;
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
  if (allyToRevive(world, hero)) return "revive";
  if (world.boss && isWorthHunting(world.boss) && distance(hero, world.boss) < HUNT.drawnFrom) return "hunt";
  if (isCalledHome(world, hero)) return "defend";
  const keen = random.next() < (last.kind === "hunt" ? HUNT.goesOn : HUNT.begins);
  return world.boss && keen ? "hunt" : "fight";
}

/** It is open, or is doing something that damage will stop. */
export function isWorthHunting(boss: Boss): boolean {
  return isOpen(boss) || boss.phase === "loom" || boss.phase === "squeeze";
}

/** Only the nearest goes. */
function allyToRevive(world: BotView, hero: Hero): Hero | undefined {
  return world.heroes.find(
    (fallen) =>
      fallen.team === hero.team &&
      fallen.health <= 0 &&
      (distance(fallen, hero) < REVIVE.radius ||
        fallen.respawnIn - distance(fallen, hero) / hero.stats.speed > REVIVE_WORTH_SECONDS) &&
      friendsOf(world, hero).every((friend) => distance(friend, fallen) > distance(hero, fallen)),
  );
}

/** The heroes nearest to a besieged nexus go, and the rest stay at their work. */
function isCalledHome(world: BotView, hero: Hero): boolean {
  const nexus = world.nexuses[hero.team];
  const units = world.crowd.agentsIn(circleAt(nexus, DEFENCE.radius), enemyOf(hero.team)).length;
  const raiders = world.heroes.filter(
    (other) =>
      other.team !== hero.team &&
      other.health > 0 &&
      distance(other, nexus) < other.abilities.weapon.range + nexus.radius,
  );
  const nearer = friendsOf(world, hero).filter((friend) => distance(friend, nexus) < distance(hero, nexus));
  return units / DEFENCE.perDefender + raiders.length >= nearer.length + 1;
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

/** Where a goal takes a bot just now. `unit` is the nearest enemy unit. */
export function destinationOf(
  world: BotView,
  front: Front,
  hero: Hero,
  goal: BotGoal,
  unit: Vec | null,
): Vec {
  const forwards = hero.team === BLUE ? 1 : -1;
  const nexus = world.nexuses[hero.team];
  const fallen = goal.kind === "revive" && allyToRevive(world, hero);
  if (fallen) return fallen;
  if (goal.kind === "rush") return within(hero, world.nexuses[enemyOf(hero.team)]);
  const post = goal.kind === "hunt" && huntingPost(world, hero, goal);
  if (post) return clampToArena(world.terrain, post, EDGE_MARGIN);
  const isOnDuty = goal.kind !== "defend" || (unit && distance(unit, nexus) < DEFENCE.radius);
  if (unit && isMelee(hero) && goal.kind !== "recover" && isOnDuty) return within(hero, circleAt(unit, 0));
  if (goal.kind === "defend")
    return add(nexus, fromAngle((Math.PI / 2) * (1 - forwards + goal.side), DEFENCE.guardRadius));
  const { x, y } = front.lanes[goal.lane];
  const behind = STAND_OFF[goal.kind === "recover" ? "recover" : isMelee(hero) ? "melee" : "fight"];
  const across = (world.terrain.lanes[goal.lane].height / 2 - 1) * goal.side;
  return clampToArena(world.terrain, { x: x - behind * forwards, y: y + across }, EDGE_MARGIN);
}

/** A fast boss is always in range from beside the hero that it is after. A slow one is walked up to. */
function huntingPost(world: BotView, hero: Hero, goal: BotGoal): Vec | null {
  const disc = nearestOfBoss(world, hero);
  if (!world.boss || !disc) return null;
  const hunted: Hero | undefined = world.heroes[world.boss.targetId];
  const isFast = length(world.boss.velocity) > HUNTING.outruns;
  if (!isFast || !hunted) return within(hero, disc);
  if (hunted === hero) return null;
  if (isMelee(hero) && distance(hero, hunted) < STAND_OFF.fight) return within(hero, disc);
  const behind = hunted.team === hero.team ? 2 : STAND_OFF.fight + 2;
  return { x: hunted.x - behind * (hero.team === BLUE ? 1 : -1), y: hunted.y + 4 * goal.side };
}

/** The nearest place from which a body is well in range. */
function within(hero: Hero, body: Circle): Vec {
  const gap = body.radius + HUNTING.range * hero.abilities.weapon.range;
  return add(body, scale(normalize(subtract(hero, body)), gap));
}
