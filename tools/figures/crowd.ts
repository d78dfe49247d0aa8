// Draws the pictures of docs/crowd.md from real runs: npx tsx tools/figures/crowd.ts

import { writeFileSync } from "node:fs";
import { BLUE } from "@nexusfall/shared/content/teams";
import type { Vec } from "@nexusfall/shared/math/vec";
import { add, distance, scale } from "@nexusfall/shared/math/vec";
import { PROBE_LENGTH } from "../../server/crowd/steering/probes.ts";
import { buildWorld } from "../../server/scenario/build.ts";
import type { Scenario } from "../../server/scenario/parse.ts";
import type { World } from "../../server/sim/world.ts";
import { type Contender, nexusfall } from "../bench/crowd/contender.ts";
import { detourCrowd } from "../bench/crowd/peers/detour.ts";
import { literal } from "../bench/crowd/peers/literal.ts";
import { published } from "../bench/crowd/published.ts";
import { Recording } from "../bench/crowd/recording.ts";
import { scenarioOf } from "../bench/crowd/trials.ts";
import { disc, INK, label, line, type Panel, scenery, sheet, TEAM_INK } from "./crowd-sheet.ts";

const MAX_PATHS = 30;

function pathsPanel(contender: Contender, scenario: Scenario): Panel {
  const run = new Recording(contender, scenario);
  const walkers = run.ids.filter((id) => !run.units.hold[id]);
  const paths = walkers
    .filter((_, index) => index % Math.ceil(walkers.length / MAX_PATHS) === 0)
    .map((id) => {
      const points = [run.at(0, id)];
      for (let tick = 1; tick <= run.lastTick; tick++) {
        if (distance(run.at(tick, id), points[points.length - 1]) > (walkers.length > 1 ? 0.6 : 0.1))
          points.push(run.at(tick, id));
      }
      return line(points, INK.path, walkers.length > 1 ? 0.6 : 2);
    });
  const bodies = run.ids.map((id) =>
    disc(run.at(run.lastTick, id), run.units.radius[id], run.units.hold[id] ? INK.held : TEAM_INK[BLUE][1]),
  );
  return {
    title: `${contender.name}, ${scenario.seconds} s`,
    shapes: [...scenery(scenario), ...paths, ...bodies],
  };
}

function worldAt(scenario: Scenario, seconds: number): World {
  const world = buildWorld(scenario);
  world.crowd.keepDecisions();
  while (world.time < seconds) world.step();
  return world;
}

function bodiesOf({ units }: World): string[] {
  return Array.from({ length: units.slots }, (_, id) => id)
    .filter((id) => units.alive[id])
    .map((id) =>
      disc(
        units.positionOf(id),
        units.radius[id],
        units.hold[id] ? INK.held : TEAM_INK[units.team[id]][units.state[id]],
      ),
    );
}

function momentPanel(scenario: Scenario, seconds: number): Panel {
  return {
    title: `${scenario.steering}, ${seconds} s`,
    shapes: [...scenery(scenario), ...bodiesOf(worldAt(scenario, seconds))],
  };
}

function probesPanel(): Panel {
  const allies = [
    { x: 11.5, y: 10.2 },
    { x: 10.9, y: 11.3 },
  ].map((at) => ({ team: "blue", ...at, hold: true }));
  const scenario = scenarioOf({
    nexuses: [{ team: "red", x: 40, y: 10 }],
    units: [{ team: "blue", x: 10, y: 10 }, ...allies],
  });
  const world = worldAt(scenario, 0.1);
  const { probes, chosen, desired } = world.crowd.inspect(0);
  const from = world.units.positionOf(0);
  const out = (direction: Vec, length: number): Vec => add(from, scale(direction, length));
  const rays = probes.flatMap(({ direction, free, weight }, probe) => [
    line(
      [from, out(direction, PROBE_LENGTH)],
      probe === chosen ? INK.chosen : free ? INK.held : TEAM_INK[1][1],
      probe === chosen ? 6 : 3,
    ),
    label(add(out(direction, 2.2), { x: 0, y: -0.15 }), weight.toFixed(2)),
  ]);
  const wish = [line([from, out(desired, 2.9)], INK.path, 1), label(out(desired, 3.3), "desired")];
  return { title: "Blocked in red, chosen in green", shapes: [...bodiesOf(world), ...wish, ...rays] };
}

function fieldPanel(): Panel {
  const scenario = published("pocket");
  const world = worldAt(scenario, 0.3);
  const arrows = Array.from({ length: 24 * 16 }, (_, index) => {
    const cell = { x: 39.5 + (index % 24), y: 19.5 + Math.floor(index / 24) };
    return (
      disc(cell, 0.07, INK.path) +
      line([cell, add(cell, scale(world.crowd.flowAt(BLUE, cell), 0.6))], INK.path, 1)
    );
  });
  return {
    title: "Each line points downhill from its dot",
    shapes: [...arrows, ...scenery(scenario), ...bodiesOf(world)],
  };
}

function save(name: string, view: [number, number, number, number], columns: number, panels: Panel[]): void {
  writeFileSync(
    new URL(`../../docs/images/crowd-${name}.svg`, import.meta.url),
    sheet(view, columns, panels),
  );
}

const compared = (name: string, contenders: Contender[], seconds: number): Panel[] =>
  contenders.map((contender) => pathsPanel(contender, { ...published(name), seconds }));
const three = [nexusfall(), detourCrowd, literal];

save("probes", [4.5, 7.2, 11, 5.6], 1, [probesPanel()]);
save("field", [36, 19, 30, 16], 1, [fieldPanel()]);
save("detours", [41, 19, 20, 16], 3, [...compared("detour", three, 15), ...compared("pocket", three, 15)]);
save("surround", [50, 19, 18, 16], 3, compared("surround", three, 10));
save("walls", [0, 0, 96, 54], 2, [
  ...compared("choke", three.slice(0, 2), 16),
  ...compared("s-bend", three.slice(0, 2), 36),
]);
save(
  "clash",
  [28, 0, 40, 54],
  3,
  (["basic", "flocking", "context"] as const).map((steering) =>
    momentPanel({ ...published("clash-1000"), steering }, 12),
  ),
);
