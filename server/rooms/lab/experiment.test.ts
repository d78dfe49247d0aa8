import { readFileSync } from "node:fs";
import { MOVING, STEERING_NAMES } from "@nexusfall/shared/content/units";
import { radians } from "@nexusfall/shared/math/angle";
import { chargeCurve } from "@nexusfall/shared/math/charge-curve";
import { expect, test } from "vitest";
import { buildWorld } from "../../scenario/build.ts";
import { parseScenario } from "../../scenario/parse.ts";
import { traceLine } from "../../scenario/trace.ts";
import { Experiment } from "./experiment.ts";

const WATCH_ALL = { view: { x: 48, y: 27, width: 96, height: 54 }, unit: null, allUnits: true, flow: true };

function sample(name: string) {
  return parseScenario(readFileSync(new URL(`../../../scenarios/${name}.json`, import.meta.url), "utf8"));
}

function after(name: string, seconds: number): Experiment {
  const experiment = new Experiment(sample(name));
  while (!experiment.isBuilt) experiment.buildNext();
  experiment.show("context");
  while (experiment.world.time < seconds) experiment.step();
  return experiment;
}

test("each trial, gizmos and all, is the run that the command line gives", () => {
  const experiment = after("choke", 0);
  const worlds = STEERING_NAMES.map((steering) => buildWorld({ ...sample("choke"), steering }));
  for (let tick = 0; tick < 200; tick++) {
    experiment.step();
    for (const world of worlds) world.step();
    if (tick % 20 === 0) experiment.report(WATCH_ALL);
  }
  STEERING_NAMES.forEach((steering, index) => {
    experiment.show(steering);
    expect(traceLine(experiment.world)).toEqual(traceLine(worlds[index]));
  });
});

test("in ten seconds of the opening scenario, context steering is plainly ahead", () => {
  const [basic, flocking, context] = after("blocked-front", 10).report(WATCH_ALL).trials;
  for (const other of [basic, flocking]) {
    expect(context.attackers).toBeGreaterThan(other.attackers + 10);
    expect(context.stuck).toBeLessThan(other.stuck);
  }
});

test("a gizmo shows the probe that the unit really took", () => {
  const experiment = after("pocket", 0);
  let sidesteps = 0;
  while (experiment.world.time < 4) {
    experiment.step();
    const [[, , weights, chosen, , target]] = experiment.report({
      ...WATCH_ALL,
      allUnits: false,
      unit: 0,
    }).units;
    if (chosen < 0) continue;
    sidesteps++;
    const { aimX, aimY } = experiment.world.units;
    expect(aimX[0] * Math.cos(radians(45 * chosen)) + aimY[0] * Math.sin(radians(45 * chosen))).toBeCloseTo(
      1,
      5,
    );
    expect([weights.length, weights[chosen] >= 0, target]).toEqual([8, true, [580, 270]]);
  }
  expect(sidesteps).toBeGreaterThan(0);
});

test("the flow field bends towards the gap in a wall", () => {
  const { origin, spacing, columns, degrees } = after("choke", 1).report(WATCH_ALL).flow;
  const at = (x, y) =>
    degrees[Math.round((y - origin.y) / spacing) * columns + Math.round((x - origin.x) / spacing)];
  expect(at(42, 10)).toBeGreaterThan(45);
  expect(at(42, 44)).toBeLessThan(-45);
});

test("the flight has every tick once, and a charge lies on the curve", () => {
  const experiment = after("boss-finale", 3);
  const { flight } = experiment.report(WATCH_ALL);
  const inCharge = flight.flatMap(({ charge }) => charge ?? []);
  expect([flight.length, inCharge.length, experiment.report(WATCH_ALL).flight]).toEqual([90, 30, []]);
  for (const { x, y } of inCharge) expect(y).toBeCloseTo(chargeCurve(x), 6);
});

test("a marching unit's gizmo says that it moves, however long the world stands still", () => {
  const experiment = after("choke", 1);
  const stateOfFirst = () => experiment.report({ ...WATCH_ALL, allUnits: false, unit: 0 }).units[0][6];
  expect([stateOfFirst(), stateOfFirst()]).toEqual([MOVING, MOVING]);
});
