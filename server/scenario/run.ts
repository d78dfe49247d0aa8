import type { Scenario } from "@nexusfall/shared/protocol/scenario";
import { tickCount } from "./build.ts";
import { ScenarioRun } from "./scenario-run.ts";
import { traceLine } from "./trace.ts";

/** Runs a scenario as it is read: a JSON line a tick if `traced`, then the summary. */
export function* runScenario(scenario: Scenario, traced: boolean): Generator<string> {
  const run = new ScenarioRun(scenario);
  const { world } = run;
  const tickMs = new Float64Array(tickCount(scenario));
  if (traced) yield jsonLine(traceLine(world));
  for (let i = 0; i < tickMs.length; i++) {
    const began = performance.now();
    run.step();
    tickMs[i] = performance.now() - began;
    if (traced) yield jsonLine(traceLine(world));
  }
  const [blue, red] = world.crowd.alive;
  yield jsonLine({ summary: { ticks: world.tick, unitsAlive: blue + red, tickMs: summarise(tickMs) } });
}

function jsonLine(value: object): string {
  return `${JSON.stringify(value)}\n`;
}

function summarise(samples: Float64Array): { mean: number; p99: number } {
  if (samples.length === 0) return { mean: 0, p99: 0 };
  return {
    mean: samples.reduce((sum, sample) => sum + sample) / samples.length,
    p99: samples.toSorted()[Math.ceil(samples.length * 0.99) - 1],
  };
}
