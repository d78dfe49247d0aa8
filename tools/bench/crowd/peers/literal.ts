import { add, distance, normalize, scale, subtract, type Vec, ZERO } from "@nexusfall/shared/math/vec";
import Matter from "matter-js";
import { PROBE_LENGTH, PROBES, probeWeight } from "../../../../server/crowd/steering/probes.ts";
import type { Scenario } from "../../../../server/scenario/parse.ts";
import type { Contender, Run } from "../contender.ts";
import { Orders, SOLDIER } from "./orders.ts";

const PIXELS = 50;
const PROBE_RADIUS = 0.3;
/** matter-js wants steps of 1/60 s, and counts velocity by them. */
const MATTER_RATE = 60;

/** The heaviest free probe, or for a stuck unit one further down: eight physics casts and a sort. */
function chooseDirection(body: Matter.Body, allies: Matter.Body[], goal: Vec, fallback: number): Vec {
  const others = allies.filter((ally) => ally !== body);
  const desired = normalize(subtract(scale(goal, PIXELS), body.position));
  const isFree = (probe: Vec): boolean => {
    const end = add(body.position, scale(probe, PROBE_LENGTH * PIXELS));
    return Matter.Query.ray(others, body.position, end, 2 * PROBE_RADIUS * PIXELS).length === 0;
  };
  const ranking = PROBES.map((probe, index) => ({ probe, weight: probeWeight(index, 0, desired) }))
    .filter(({ probe }) => isFree(probe))
    .sort((a, b) => b.weight - a.weight);
  return ranking[Math.min(fallback, ranking.length - 1)]?.probe ?? ZERO;
}

/** Context steering and stuck detection done to the letter, with a matter-js body a unit. */
export const literal: Contender = {
  name: "Literal, on matter-js",
  findsPaths: false,
  isSlow: true,
  start(scenario: Scenario): Run {
    const orders = new Orders(scenario);
    const { units, ids } = orders;
    const engine = Matter.Engine.create({ gravity: { x: 0, y: 0 } });
    const bodies = ids.map((id) =>
      Matter.Bodies.circle(units.x[id] * PIXELS, units.y[id] * PIXELS, SOLDIER.radius * PIXELS, {
        friction: 0,
        frictionAir: 0,
      }),
    );
    const teams = [0, 1].map((team) => bodies.filter((_, id) => units.team[id] === team));
    const checkpoints = ids.map((id) => units.positionOf(id));
    Matter.Composite.add(engine.world, bodies);
    let tick = 0;
    return {
      positions: () => units,
      step(): void {
        const checksProgress = ++tick % Math.round(0.3 * scenario.tickRate) === 0;
        for (const id of ids.filter((id) => !bodies[id].isStatic)) {
          if (checksProgress) {
            const isStuck = distance(checkpoints[id], units.positionOf(id)) < 0.1;
            units.fallback[id] = isStuck ? Math.min(units.fallback[id] + 1, 3) : 0;
            checkpoints[id] = units.positionOf(id);
          }
          const direction = chooseDirection(
            bodies[id],
            teams[units.team[id]],
            orders.goalOf(id),
            units.fallback[id],
          );
          Matter.Body.setVelocity(bodies[id], scale(direction, (SOLDIER.speed * PIXELS) / MATTER_RATE));
        }
        for (let step = 0; step < MATTER_RATE / scenario.tickRate; step++)
          Matter.Engine.update(engine, 1000 / MATTER_RATE);
      },
      giveOrders(): void {
        orders.update((id) => scale(bodies[id].position, 1 / PIXELS));
        for (const id of ids) {
          if (bodies[id].isStatic !== orders.stands(id))
            Matter.Body.setStatic(bodies[id], !bodies[id].isStatic);
        }
      },
    };
  },
};
