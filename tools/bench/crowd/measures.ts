import { UNIT_KINDS } from "@nexusfall/shared/content/units";
import { TAU, turnBetween } from "@nexusfall/shared/math/angle";
import { distanceToSegment } from "@nexusfall/shared/math/shapes";
import {
  add,
  angleOf,
  distance,
  dot,
  fromAngle,
  length,
  subtract,
  type Vec,
  ZERO,
} from "@nexusfall/shared/math/vec";
import type { Recording } from "./recording.ts";

const { radius: BODY, reach: REACH, speed: SPEED } = UNIT_KINDS[0];
/** A step shorter than this has no direction to speak of. */
const STILL = 1e-4;

function isAtNexus(run: Recording, tick: number, id: number): boolean {
  const [nexus] = run.scenario.nexuses;
  return distance(run.at(tick, id), nexus) <= nexus.radius + BODY + REACH + 1e-3;
}

/** The time that unit 0 takes to reach the nexus, over the least possible. */
export function detourRatio(run: Recording): number {
  return run.secondsUntil((tick) => isAtNexus(run, tick, 0)) / (shortestWay(run) / SPEED);
}

/** Dijkstra's search over points round the held allies, joined where a soldier can walk straight. */
function shortestWay(run: Recording): number {
  const [nexus] = run.scenario.nexuses;
  const allies = run.ids.slice(1).map((id) => run.at(0, id));
  const isClear = (from: Vec, to: Vec): boolean =>
    allies.every((ally) => distanceToSegment(ally, from, to) > 1.9 * BODY);
  const ring = Array.from({ length: 12 }, (_, index) => fromAngle((TAU * index) / 12, 2 * BODY));
  const corners = allies
    .flatMap((ally) => ring.map((offset) => add(ally, offset)))
    .filter((at) => isClear(at, at));
  const open = [run.at(0, 0), nexus, ...corners].map((at, index) => ({
    at,
    cost: index === 0 ? 0 : Infinity,
  }));
  for (;;) {
    const [{ at, cost }] = open.sort((a, b) => a.cost - b.cost).splice(0, 1);
    if (at === nexus) return cost - nexus.radius - BODY - REACH;
    for (const next of open) {
      const through = cost + distance(at, next.at);
      if (through < next.cost && isClear(at, next.at)) next.cost = through;
    }
  }
}

/** The share of the slots round the nexus that hold an attacker after 10 s. */
export function slotsFilled(run: Recording): number {
  const slots = Math.floor(Math.PI / Math.asin(BODY / (run.scenario.nexuses[0].radius + BODY + REACH)));
  return run.ids.filter((id) => isAtNexus(run, 10 * run.scenario.tickRate, id)).length / slots;
}

/** When the last unit is past the last wall. */
export function secondsToPass(run: Recording): number {
  const { walls, nexuses, arena } = run.scenario;
  const wall = walls[walls.length - 1];
  const [axis, thickness] =
    arena.width > arena.height ? (["x", wall.width] as const) : (["y", wall.height] as const);
  const onward = Math.sign(nexuses[0][axis] - wall[axis]);
  return run.secondsUntil((tick) =>
    run.ids.every((id) => onward * (run.at(tick, id)[axis] - wall[axis]) > thickness / 2 + BODY),
  );
}

/** Turns of over 90 degrees from one tick to the next, a unit a second. */
export function reversalRate(run: Recording): number {
  let reversals = 0;
  for (const id of run.ids) {
    let before: Vec = ZERO;
    for (let tick = 1; tick <= run.lastTick; tick++) {
      const step = subtract(run.at(tick, id), run.at(tick - 1, id));
      if (dot(step, before) < 0 && length(step) > STILL) reversals++;
      // A tick's pause does not excuse a reversal.
      if (length(step) > STILL) before = step;
      else if (tick > 2 && distance(run.at(tick, id), run.at(tick - 3, id)) < STILL) before = ZERO;
    }
  }
  return reversals / run.ids.length / run.scenario.seconds;
}

/** Units that, in some 3 s, walk over 3 u and turn a full circle, yet end within 1 u of where they began. */
export function circlers(run: Recording): number {
  const { tickRate } = run.scenario;
  const circles = (id: number, from: number, to: number): boolean => {
    if (distance(run.at(from, id), run.at(to, id)) > 1 || run.walked(id, from, to) < 3) return false;
    const steps = Array.from({ length: to - from }, (_, index) =>
      subtract(run.at(from + index + 1, id), run.at(from + index, id)),
    );
    const headings = steps.filter((step) => length(step) > STILL).map(angleOf);
    return (
      Math.abs(
        headings.slice(1).reduce((sum, heading, index) => sum + turnBetween(headings[index], heading), 0),
      ) >= TAU
    );
  };
  const starts = Array.from(
    { length: Math.floor(run.scenario.seconds) - 2 },
    (_, second) => second * tickRate,
  );
  return run.ids.filter((id) => starts.some((from) => circles(id, from, from + 3 * tickRate))).length;
}

/** The ground gained towards the nexus from a standing start, over what full speed would gain. */
export function marchingPace(run: Recording): number {
  const [nexus] = run.scenario.nexuses;
  const gained = run.ids.reduce(
    (sum, id) => sum + distance(run.at(0, id), nexus) - distance(run.at(run.lastTick, id), nexus),
    0,
  );
  return gained / run.ids.length / (SPEED * run.scenario.seconds);
}
