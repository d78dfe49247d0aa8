import { Agents, Crowd, MARCH } from "../index.ts";

/** A game with no fighting in it: everyone walks to the layout's first objective. */
export function march(layout, kinds, spawns, tickRate = 30, otherOrders = {}) {
  const agents = new Agents(spawns.length, kinds, 0);
  const [{ x, y, radius }] = layout.objectives;
  const orders = {
    goalOf: (_, target) => Object.assign(target, { x, y, radius }) && MARCH,
    objectiveOf: () => 0,
    rallyPointOf: () => null,
    mayTouchOpponent: () => false,
    isObjectiveOpen: () => true,
    movingBodies: () => [],
    ...otherOrders,
  };
  const crowd = new Crowd(agents, orders, { layout, tickRate, steering: "context", sightRange: 6 });
  for (const spawn of spawns) crowd.add({ team: 0, ...spawn });
  let tick = 0;
  const run = (seconds, afterTick = (_time) => {}) => {
    for (let left = Math.round(seconds * tickRate); left > 0; left--) {
      crowd.beginTick(++tick);
      crowd.move();
      afterTick(tick / tickRate);
    }
  };
  return { agents, crowd, run };
}
